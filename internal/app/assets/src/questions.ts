// The questions that must be answered before a text is replaced or saved.
import type { Original } from "./api";
import { fill, make, part } from "./dom";
import { type Base, open } from "./draft";
import { Latest } from "./latest";
import type { Conflict } from "./merge";
import { capitalised, type Label, say } from "./words";

/** Shows a dialogue, and returns whether it was answered rather than cancelled. */
function ask(id: string): Promise<boolean> {
  const dialog = part(id, HTMLDialogElement);
  if (dialog.open) return Promise.resolve(false);
  // The page may send no form anywhere, so its buttons close the dialogue themselves.
  for (const choice of dialog.querySelectorAll<HTMLButtonElement>(".strip button")) {
    choice.onclick = () => dialog.close(choice.value);
  }
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "yes");
  });
}

/** Shows both sides of each conflict, and returns the lines that were chosen for each. */
export async function askWhichLines(
  conflicts: Conflict[],
  canAddLines: boolean,
): Promise<Map<Conflict, string[]> | undefined> {
  const chosen = new Map<Conflict, string[]>();
  const accept = part("conflicts-accept", HTMLButtonElement);
  const groups = conflicts.map((conflict, i) => {
    const choice = (label: Label, lines: string[], shown = true) => {
      const radio = Object.assign(make("input", ""), { type: "radio", name: `conflict-${i}` });
      radio.onchange = () => {
        accept.disabled = chosen.set(conflict, lines).size < conflicts.length;
      };
      const text = lines.length > 0 ? make("pre", "", lines.join("\n")) : make("em", "", say("conflict.removed"));
      return make("label", "", radio, say(label), shown && text);
    };
    const { line, mine, theirs } = conflict;
    return make(
      "fieldset",
      "",
      make("legend", "", capitalised(say("findings.line", line))),
      choice("conflict.mine", mine),
      choice("conflict.theirs", theirs),
      canAddLines && mine.length > 0 && theirs.length > 0 && choice("conflict.both", [...mine, ...theirs], false),
    );
  });
  fill(part("conflict-list", HTMLElement), ...groups);
  accept.disabled = true;
  return (await ask("conflicts")) ? chosen : undefined;
}

/** The encodings that spreadsheets and editors save in, by their WHATWG labels. */
const encodings: [label: string, Label][] = [
  ["gb18030", "encoding.simplified"],
  ["big5", "encoding.traditional"],
  ["shift_jis", "encoding.japanese"],
  ["euc-kr", "encoding.korean"],
  ["windows-1252", "encoding.western"],
  ["windows-1250", "encoding.central"],
  ["windows-1251", "encoding.cyrillic"],
  ["macintosh", "encoding.mac"],
  ["utf-16le", "encoding.unicode"],
];

/** Shows how a file reads in each encoding, and returns it as opened in the one that was chosen. */
export async function askEncoding(original: Original): Promise<Base | undefined> {
  const [list, sample] = [part("encoding-list", HTMLSelectElement), part("encoding-sample", HTMLElement)];
  const accept = part("encoding-accept", HTMLButtonElement);
  let base: Base | undefined;
  const trying = new Latest(() => fill(sample, say("encoding.unreadable")));
  const tryChosen = () => {
    accept.disabled = true;
    trying.run(async (signal) => {
      base = await open({ ...original, encoding: list.value }, signal);
      const lines = base.opened.source.split("\n");
      const telling = lines.filter((line) => /\P{ASCII}/u.test(line));
      fill(sample, (telling.length > 0 ? telling : lines).slice(0, 8).join("\n"));
      accept.disabled = false;
    });
  };
  fill(list, ...encodings.map(([label, name]) => new Option(`${say(name)} (${label})`, label)));
  list.onchange = tryChosen;
  tryChosen();
  return (await ask("encoding")) ? base : undefined;
}
