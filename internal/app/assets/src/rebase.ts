// Moving a draft on to another base, such as a newer version of its file, without losing its edits.
import type { Base, Draft } from "./draft";
import type { Editor } from "./editor";
import { merge } from "./merge";
import { askEncoding, askWhichLines } from "./questions";

const mergeInto = (draft: Draft, base: Base) => merge(draft.base.opened.source, draft.text, base.opened.source);

/** Rebases a draft unless its edits conflict with the new base, and reports whether it did. */
export function rebase(editor: Editor, draft: Draft, base: Base): boolean {
  const merged = mergeInto(draft, base);
  if (merged.conflicts.length > 0) return false;
  editor.rebase(
    draft,
    base,
    merged.text(() => []),
  );
  return true;
}

/** Is `rebase`, but asks about any conflict. Lines of the draft that are given up come back with Undo. */
export async function rebaseAsking(editor: Editor, draft: Draft, base: Base): Promise<boolean> {
  if (rebase(editor, draft, base)) return true;
  const [merged, asked] = [mergeInto(draft, base), { ...draft }];
  const chosen = await askWhichLines(merged.conflicts, !base.opened.book);
  if (!chosen || draft.base !== asked.base || draft.text !== asked.text) return false;
  editor.rebase(
    draft,
    base,
    merged.text(({ mine }) => mine),
  );
  editor.replace(
    draft,
    merged.text((conflict) => chosen.get(conflict) ?? conflict.mine),
  );
  return true;
}

/** If a draft's encoding was only assumed, asks for it. It reports whether the encoding is now sure. */
export async function settleEncoding(editor: Editor, draft: Draft): Promise<boolean> {
  const old = draft.base;
  if (!old.opened.assumed) return true;
  const base = await askEncoding(old.original);
  return base !== undefined && draft.base === old && rebaseAsking(editor, draft, { ...old, ...base });
}
