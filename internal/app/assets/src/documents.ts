import { api, type Document, type Level, type Setup } from "./api";
import { blobOf } from "./bytes";
import { fill, part } from "./dom";
import { download } from "./download";
import { type Base, baseOf, type Draft, draftOf, holdsWork, isEdited, nameOf, open, pack } from "./draft";
import type { Editor } from "./editor";
import type { MenuItem } from "./menu";
import type { Notice } from "./notice";
import { settleEncoding } from "./rebase";
import { openServed, ServedFile } from "./served";
import { Shelf } from "./shelf";
import { recall, remember } from "./storage";
import { type Label, language, say } from "./words";

/** Under this key a tab remembers what it shows: a draft's key, an example's name, or "" for the served file. */
const shownKey = "wayout-shown";

/**
 * The drafts, of which the editor shows one. Opening one never replaces another: each that
 * holds work is on the shelf, until it is saved or discarded. Only the served file's can be saved.
 */
export class Documents {
  private readonly shelf = new Shelf();
  private served?: ServedFile;

  /** `opened` is told when the editor has gone on to another draft, and whether the tab showed that before a reload. */
  constructor(
    private readonly setup: Setup,
    private readonly editor: Editor,
    private readonly notice: Notice,
    private readonly opened: (again: boolean) => void,
  ) {
    part("save", HTMLButtonElement).onclick = () => this.save();
    part("sheets", HTMLSelectElement).onchange = () => this.turnToChosenSheet().catch(notice.failed);
    addEventListener("keydown", (event) => {
      if (event.key?.toLowerCase() !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      if (!event.repeat && !document.querySelector("dialog[open]")) this.save();
    });
    addEventListener("beforeunload", (event) => {
      this.keep(editor.draft); // another tab may have discarded it
      if (this.served?.unsaved || !this.shelf.safe) event.preventDefault();
    });
  }

  get level(): Level {
    const { text, base } = this.editor.draft;
    const { name, format, page, data } = base.original;
    const { book } = base.opened;
    return { source: text, name, format, page: book?.page ?? page, workbook: book && data };
  }

  /** Shows what the tab showed before a reload; or else the served file, the newest draft or an example. */
  async start(): Promise<void> {
    const [shown, kept] = [recall("session", shownKey), this.shelf.all()];
    const last = kept.find(({ key }) => key === shown);
    if (this.setup.file) await this.serve([...(last ? [last] : []), ...kept]).catch(this.notice.failed);
    const example = this.setup.examples.find(({ name }) => name === shown);
    const own = last?.base.file && this.served ? this.served.draft : last;
    const again = own ?? (example && this.draftOfExample(example)) ?? (shown === "" ? this.served?.draft : undefined);
    this.show(again ?? this.fallback(), again !== undefined);
    if (this.editor.draft === this.served?.draft && this.served.unsaved) {
      this.notice.show("opened", () => say("file.restored"), { "file.discard": () => this.discard() });
    }
  }

  /** Opens a file that was brought. */
  open(base: Base): void {
    this.show(draftOf(base));
    this.shelf.tidy();
  }

  openText(level: Document): void {
    this.open(baseOf(level, this.setup.extensions));
  }

  /** Returns the levels that can be opened: the served file, the drafts on the shelf and the examples. */
  menu(): MenuItem[] {
    const { draft: shown } = this.editor;
    const item = (draft: Draft, about: string) => ({ label: nameOf(draft), about, act: () => this.show(draft) });
    const when = ({ time }: Draft) =>
      new Intl.DateTimeFormat(language.lang, { dateStyle: "medium", timeStyle: "short" }).format(time);
    const kept = this.shelf.all().filter((draft) => draft !== this.served?.draft);
    const canDiscard = shown === this.served?.draft ? isEdited(shown) : kept.includes(shown);
    const own = [
      ...(this.served ? [item(this.served.draft, say("toolbar.yourFile"))] : []),
      ...kept.map((draft) => item(draft, say("open.draft", when(draft)))),
      ...(canDiscard ? [{ label: say("open.discard", nameOf(shown)), act: () => this.discard() }] : []),
    ];
    const examples = this.setup.examples.map((e) => ({
      label: e.name,
      about: language.examples[e.name],
      act: () => this.show(this.draftOfExample(e)),
    }));
    return [own, examples].flatMap((group) => group.map((item, i) => ({ ...item, apart: i === 0 })));
  }

  /** Puts a draft on the shelf if it holds work, and takes it off if not. */
  keep(draft: Draft): void {
    const isServed = draft === this.served?.draft;
    if (isServed ? this.served?.unsaved : isEdited(draft) || !draft.base.example) this.shelf.keep(draft);
    else this.shelf.drop(draft);
    if (draft === this.editor.draft) remember("session", shownKey, draft.key ?? (isServed ? "" : nameOf(draft)));
    if (isServed && !this.served?.unsaved) this.notice.hide("save");
    if (draft === this.editor.draft && !draft.base.opened.assumed) this.notice.hide("encoding");
    this.paint();
  }

  /** Shows the level's name, how far it is saved, and the sheets of its workbook. */
  paint(): void {
    const { draft } = this.editor;
    const { sheets = [], page = 1 } = draft.base.opened.book ?? {};
    const [saveButton, sheetList] = [part("save", HTMLButtonElement), part("sheets", HTMLSelectElement)];
    const status = this.status();
    part("name", HTMLElement).textContent = nameOf(draft);
    fill(part("unsaved", HTMLElement), status && say(status));
    document.title = `${this.served?.unsaved || !this.shelf.safe ? "• " : ""}${nameOf(draft)} – wayout`;
    saveButton.hidden = !this.served;
    saveButton.disabled = draft !== this.served?.draft;
    fill(sheetList, ...sheets.map((name, i) => new Option(name, "", false, i + 1 === page)));
    sheetList.hidden = sheets.length < 2;
  }

  /** Downloads a draft in the format that it came in. */
  download(draft = this.editor.draft): void {
    const save = async () => {
      if (!(await settleEncoding(this.editor, draft))) return;
      download(nameOf(draft), blobOf(await pack(draft)));
    };
    save().catch(this.notice.failed);
  }

  /** Starts on the served file, from the first of some drafts that is one of it. */
  private async serve(kept: Draft[]): Promise<void> {
    const { setup, editor, notice } = this;
    const disk = await api.readFile();
    const draft = kept.find(({ base }) => base.file?.id === disk.id) ?? draftOf(await openServed(setup, disk));
    const served: ServedFile = new ServedFile(draft, setup, {
      editor,
      notice,
      changed: () => this.keep(served.draft),
      download: (draft) => this.download(draft),
    });
    this.served = served;
    await served.follow();
  }

  private status(): Label | undefined {
    const { draft } = this.editor;
    if (draft === this.served?.draft) {
      if (this.served.unsaved) return "file.unsaved";
      return draft.base.example ? "file.new" : undefined;
    }
    if (!draft.key) return "file.example";
    return this.shelf.safe ? "file.inBrowser" : "file.nowhere";
  }

  private draftOfExample(example: Document): Draft {
    return draftOf({ ...baseOf(example, this.setup.extensions), example: true });
  }

  private fallback(): Draft {
    const first = this.setup.lang === "zh" ? "three-floors.yaml" : "dungeon.yaml";
    const example = this.setup.examples.find(({ name }) => name === first) ?? { name: first, source: "" };
    return this.served?.draft ?? this.shelf.all()[0] ?? this.draftOfExample(example);
  }

  private show(draft: Draft, again = false): void {
    const { editor, notice } = this;
    if (draft === editor.draft) return;
    if (nameOf(editor.draft)) notice.hide("opened", "encoding", "error"); // but not what went wrong at the start
    editor.open(draft);
    this.keep(draft);
    this.opened(again);
    editor.focus();
    if (draft.base.opened.assumed) {
      notice.show("encoding", () => say("encoding.assumed", nameOf(draft)), {
        "encoding.choose": () => settleEncoding(editor, draft),
      });
    } else if (draft === this.served?.draft && draft.base.example && draft.text && !isEdited(draft)) {
      const actions = draft.base.opened.book ? {} : { "file.startEmpty": () => editor.replace(draft, "") };
      notice.show("opened", () => say("file.starter", nameOf(draft)), actions);
    }
  }

  private save(): void {
    if (this.editor.draft === this.served?.draft) this.served.save();
    else if (!this.served) this.download();
    else this.notice.show("opened", () => say("file.none"), { "file.download": () => this.download() });
  }

  /** Takes the served file's text back to its base, which can be undone; or asks, and throws another draft away. */
  private discard(): void {
    const { draft } = this.editor;
    if (draft === this.served?.draft) this.editor.replace(draft, draft.base.opened.source);
    else if (!holdsWork(draft) || confirm(say("file.reallyDiscard", nameOf(draft)))) {
      this.shelf.drop(draft);
      this.show(this.fallback());
    }
  }

  /** A brought workbook takes the edits of one sheet along to the next. The served one must be saved first. */
  private async turnToChosenSheet(): Promise<void> {
    const [{ draft }, page] = [this.editor, part("sheets", HTMLSelectElement).selectedIndex + 1];
    this.paint(); // the list shows the old sheet until the new one is open
    if (draft !== this.served?.draft) {
      const [{ text }, altered] = [draft, holdsWork(draft)];
      const base = await open({ ...draft.base.original, data: await pack(draft), page });
      if (draft.text === text) this.shelf.drop(draft);
      this.open({ ...base, altered });
    } else if (await this.served.turnTo(page)) this.show(this.served.draft);
    else this.notice.show("opened", () => say("file.saveFirst"));
  }
}
