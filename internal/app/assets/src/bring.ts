// Bringing a level of one's own: by picking a file, by dropping it on the page, or by pasting cells.
import { Refusal } from "./api";
import { base64 } from "./bytes";
import type { Documents } from "./documents";
import { messageOf, part } from "./dom";
import { type Base, open } from "./draft";
import type { Editor } from "./editor";
import { Latest } from "./latest";
import type { MenuItem } from "./menu";
import type { Notice } from "./notice";
import { askEncoding } from "./questions";
import { copiedCells, Sheet } from "./sheet";
import { paragraph, say, Trouble } from "./words";

/** In MiB, as LargestLevel in package workbench. A larger file is not even read. */
const largest = 2;

/** Whether a text is rows of cells, rather than lines that are indented with tabs. */
function isTable(text: string): boolean {
  const rows = new Sheet(text.replace(/\r\n?/g, "\n"), "\t").texts();
  return rows.length > 1 && rows.every((row) => row.length > 1) && rows.some((row) => row.filter(Boolean).length > 1);
}

function sheetOf(clipboard: string): Base {
  const { source } = new Sheet("", ",").with(copiedCells(clipboard, { x: 0, y: 0 }));
  return { original: { name: say("open.sheetName") }, opened: { source, format: "csv", separator: "," } };
}

/** Listens for files and cells, and returns the items of the menu that ask for them. */
export function setUpBringing(documents: Documents, editor: Editor, notice: Notice): () => MenuItem[] {
  const picker = part("picker", HTMLInputElement);
  const work = new Latest(notice.failed);

  const bring = (file: File | undefined) =>
    file &&
    work.run(async (signal) => {
      if (file.size > largest << 20) throw new Trouble(() => say("open.tooLarge", file.name, largest));
      const original = { name: file.name, data: await base64(file) };
      try {
        documents.open(await open(original, signal));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const { line, message = messageOf(error), fix = "" } = error.mistakes?.[0] ?? {};
        const choose = () => askEncoding(original).then((base) => base && documents.open(base));
        // Only a text has lines, so a mistake in one is about its encoding.
        if (line) notice.show("error", () => say("open.unknownEncoding", file.name), { "encoding.choose": choose });
        else
          notice.show("error", () => say("open.failed", file.name, paragraph(message, fix && say("open.aside", fix))));
      }
    });

  picker.onchange = () => {
    bring(picker.files?.[0]);
    picker.value = ""; // so that the same file can be picked again
  };

  // These listen on the way down, before the editor would put the file or the cells into its text.
  const intercept = <K extends "dragover" | "drop" | "paste">(type: K, took: (e: WindowEventMap[K]) => boolean) => {
    const listener = (event: WindowEventMap[K]) => {
      if (!took(event)) return;
      event.preventDefault();
      event.stopPropagation();
    };
    addEventListener(type, listener, true);
  };
  const target = part("drop-target", HTMLElement);
  target.ondragleave = () => target.toggleAttribute("hidden", true);
  intercept("dragover", ({ dataTransfer }) => {
    target.hidden = !dataTransfer?.types.includes("Files");
    return !target.hidden;
  });
  intercept("drop", ({ dataTransfer }) => {
    target.hidden = true;
    return Boolean(bring(dataTransfer?.files[0]));
  });
  intercept("paste", ({ clipboardData, target }) => {
    const text = clipboardData?.getData("text/plain") ?? "";
    const inSheet = editor.draft.base.opened.separator && part("document", HTMLElement).contains(target as Node);
    if (!text) return Boolean(bring(clipboardData?.files[0]));
    if (inSheet || !isTable(text)) return false;
    documents.open(sheetOf(text));
    return true;
  });

  const startSheet = () => {
    documents.open({ ...sheetOf(""), example: true });
    notice.show("text", () => say("open.pasteNow"));
  };
  return () => [
    { label: say("open.file"), about: say("open.formats"), act: () => picker.click() },
    { label: say("open.cells"), about: say("open.cellsFrom"), act: startSheet },
  ];
}
