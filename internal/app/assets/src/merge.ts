// How texts differ, and how two edits of one text come together.
import { diffArrays } from "diff";

/** Some pieces that take the place of those from one index up to another. */
interface Hunk {
  from: number;
  to: number;
  pieces: string[];
}

/** Texts that differ in more pieces than this count as different from the first to the last of them. */
const mostDifferences = 2000;

function hunksBetween(old: string[], edited: string[]): Hunk[] {
  const shorter = Math.min(old.length, edited.length);
  let [at, end] = [0, 0];
  while (at < shorter && old[at] === edited[at]) at++;
  while (end < shorter - at && old.at(-1 - end) === edited.at(-1 - end)) end++;
  const [before, after] = [old.slice(at, old.length - end), edited.slice(at, edited.length - end)];
  const runs = diffArrays(before, after, { maxEditLength: mostDifferences });
  if (!runs) return [{ from: at, to: old.length - end, pieces: after }];
  const hunks: Hunk[] = [];
  for (const { added, removed, value } of runs) {
    const to = added ? at : at + value.length;
    if (added || removed) {
      const last = hunks.at(-1)?.to === at ? hunks.pop() : undefined;
      hunks.push({ from: last?.from ?? at, to, pieces: [...(last?.pieces ?? []), ...(added ? value : [])] });
    }
    at = to;
  }
  return hunks;
}

export interface Change {
  from: number;
  to: number;
  insert: string;
}

function changesBy(split: (text: string) => string[], old: string, edited: string): Change[] {
  const pieces = split(old);
  const starts = [0];
  for (const piece of pieces) starts.push((starts.at(-1) ?? 0) + piece.length);
  return hunksBetween(pieces, split(edited)).map(({ from, to, pieces }) => ({
    from: starts[from] ?? 0,
    to: starts[to] ?? 0,
    insert: pieces.join(""),
  }));
}

/** Returns changes that turn one text into another, and touch no word that stays. So a selection survives them. */
export function changesBetween(old: string, edited: string): Change[] {
  const lines = (text: string) => text.match(/[^\n]*\n|[^\n]+/g) ?? [];
  const words = (text: string) => text.match(/\w+|\W/gu) ?? [];
  return changesBy(lines, old, edited).flatMap(({ from, to, insert }) =>
    changesBy(words, old.slice(from, to), insert).map((c) => ({ ...c, from: from + c.from, to: from + c.to })),
  );
}

/** Lines that two edits have changed differently. `line` is where they begin in mine, from 1. */
export interface Conflict {
  line: number;
  mine: string[];
  theirs: string[];
}

export interface Merge {
  conflicts: Conflict[];
  /** Returns the text with both edits, and with the chosen lines for each conflict. */
  text(choose: (conflict: Conflict) => string[]): string;
}

/** Lines that were changed one for one are a hunk each, so that one of them does not draw the rest into a conflict. */
function lineHunks(base: string[], edited: string): Hunk[] {
  return hunksBetween(base, edited.split("\n")).flatMap((hunk) =>
    hunk.pieces.length === hunk.to - hunk.from
      ? hunk.pieces.map((line, i) => ({ from: hunk.from + i, to: hunk.from + i + 1, pieces: [line] }))
      : hunk,
  );
}

/**
 * Merges two edits of a text by lines. They conflict only where they change the same line, or add
 * different lines at the same place. Unlike in diff3, changes to neighbouring lines do not.
 */
export function merge(baseText: string, mineText: string, theirsText: string): Merge {
  const base = baseText.split("\n");
  const myHunks = new Set(lineHunks(base, mineText));
  const all = [...myHunks, ...lineHunks(base, theirsText)].sort((a, b) => a.from - b.from || a.to - b.to);
  const groups: { from: number; to: number; hunks: Hunk[] }[] = [];
  for (const hunk of all) {
    const last = groups.at(-1);
    if (last && (hunk.from < last.to || hunk.to === last.from)) {
      last.to = Math.max(last.to, hunk.to);
      last.hunks.push(hunk);
    } else groups.push({ from: hunk.from, to: hunk.to, hunks: [hunk] });
  }

  const parts: (string[] | Conflict)[] = [];
  let [at, grown] = [0, 0]; // in the base; and how many more lines mine has up to there
  for (const { from, to, hunks } of groups) {
    const edited = (some: Hunk[]) => [
      ...some.flatMap((hunk, i) => [...base.slice(some[i - 1]?.to ?? from, hunk.from), ...hunk.pieces]),
      ...base.slice(some.at(-1)?.to ?? from, to),
    ];
    const mine = edited(hunks.filter((hunk) => myHunks.has(hunk)));
    const theirs = edited(hunks.filter((hunk) => !myHunks.has(hunk)));
    const agree = JSON.stringify(mine) === JSON.stringify(theirs);
    const alone = hunks.length === 1;
    parts.push(base.slice(at, from), alone ? edited(hunks) : agree ? mine : { line: from + grown + 1, mine, theirs });
    [at, grown] = [to, grown + mine.length - (to - from)];
  }
  parts.push(base.slice(at));
  return {
    conflicts: parts.filter((part) => "line" in part),
    text: (choose) => parts.flatMap((part) => ("line" in part ? choose(part) : part)).join("\n"),
  };
}
