import { api, Refusal, type Setup, type Snapshot } from "./api";
import { messageOf } from "./dom";
import { type Base, type Draft, draftOf, isEdited, nameOf, open } from "./draft";
import type { Editor } from "./editor";
import type { Actions, Notice } from "./notice";
import { rebase, rebaseAsking, settleEncoding } from "./rebase";
import { NoServer, say } from "./words";

/** How often, in milliseconds, the file is looked at. */
const pollEvery = 500;

/** How the file on disk stands to the base of its draft. */
type Standing =
  { is: "same" | "removed" | "another" } | { is: "conflict"; theirs: Base } | { is: "unreadable"; why: string };

/** Returns what the file is opened as. If it is new or empty, that is an example in its format. */
export async function openServed({ file = "", format, page, encoding }: Setup, disk: Snapshot): Promise<Base> {
  const original = { name: file, format, page, encoding };
  const { data } = disk.data ? disk : await api.starter(original);
  const base = await open(disk.data ? { ...original, data } : { name: file, format, data });
  return { ...base, file: { id: disk.id, version: disk.version }, example: !disk.data };
}

/** What a served file needs of the page. */
export interface Page {
  editor: Editor;
  notice: Notice;
  /** Is told when the file's standing has changed. */
  changed(): void;
  download(draft: Draft): void;
}

/** Keeps a draft and the file on disk together: it takes in changes from outside, and saves. */
export class ServedFile {
  private standing: Standing = { is: "same" };
  /** Looking and saving take turns, so that neither sees the other half done. */
  private turn: Promise<void> = Promise.resolve();

  constructor(
    public draft: Draft,
    private readonly setup: Setup,
    private readonly page: Page,
  ) {}

  /** Whether the page has work that the disk lacks. */
  get unsaved(): boolean {
    return isEdited(this.draft) || this.standing.is === "removed";
  }

  /** Looks at the file now, and from then on. */
  async follow(): Promise<void> {
    await this.inTurn(() =>
      this.look().catch((error) => {
        if (error instanceof NoServer) this.page.notice.failed(error);
        else this.stand({ is: "unreadable", why: messageOf(error) });
      }),
    );
    setTimeout(() => this.follow(), pollEvery);
  }

  save(): void {
    const { notice, download } = this.page;
    const failed = (error: unknown) => {
      if (error instanceof NoServer) notice.failed(error);
      const message = error instanceof NoServer ? () => say("file.notSaved") : () => messageOf(error);
      notice.show("save", message, { "file.download": () => download(this.draft) });
    };
    this.inTurn(() => this.write().catch(failed));
  }

  /** Goes to another sheet of a workbook. It reports whether it did, which it does not with unsaved changes. */
  async turnTo(page: number): Promise<boolean> {
    const { base } = this.draft;
    const turned = await open({ ...base.original, page });
    if (this.unsaved || this.draft.base !== base) return false;
    this.draft = draftOf({ ...base, ...turned });
    return true;
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    this.turn = this.turn.then(work);
    return this.turn;
  }

  private async look(): Promise<void> {
    const disk = await api.readFile();
    const { standing, draft } = this;
    if (disk.id !== draft.base.file?.id) return this.stand({ is: "another" });
    if (disk.version === draft.base.file.version) return this.stand({ is: "same" });
    if (disk.version === "") return this.stand({ is: "removed" });
    const known = standing.is === "conflict" && standing.theirs.file?.version === disk.version;
    const theirs = known ? standing.theirs : await this.openLikeDraft(disk);
    if (draft !== this.draft) return;
    this.stand(rebase(this.page.editor, draft, theirs) ? { is: "same" } : { is: "conflict", theirs });
  }

  /** Opens a newer version of the file at the draft's sheet, and if need be in the encoding that was chosen for it. */
  private async openLikeDraft({ data, id, version }: Snapshot): Promise<Base> {
    const { original, opened } = this.draft.base;
    let base = await open({ ...original, data, encoding: this.setup.encoding, page: opened.book ? 0 : original.page });
    const { sheets = [], page: first } = base.opened.book ?? {};
    const page = sheets.indexOf(opened.book?.sheets[opened.book.page - 1] ?? "") + 1 || first;
    if (page !== first) base = await open({ ...base.original, page });
    if (base.opened.assumed && original.encoding) base = await open({ ...original, data });
    return { ...base, file: { id, version } };
  }

  private async write(tries = 3): Promise<void> {
    const { editor, notice } = this.page;
    await this.look();
    if (this.standing.is === "conflict" && !(await this.resolve())) return;
    if (this.standing.is === "another") return this.tell();
    const { draft } = this;
    if (!draft.base.file || !(await settleEncoding(editor, draft))) return;
    const { base, text: source } = draft;
    const { id, version } = { ...draft.base.file, ...(this.standing.is === "removed" && { version: "" }) };
    try {
      const saved = await api.saveFile({ source, id, version, data: base.original.data, page: base.opened.book?.page });
      draft.base = {
        original: { ...base.original, data: saved.data },
        opened: { ...draft.base.opened, source },
        file: { id, version: saved.version },
      };
    } catch (error) {
      // The file changed between the look and the save.
      if (error instanceof Refusal && error.status === 409 && tries > 1) return this.write(tries - 1);
      throw error;
    }
    notice.hide("save", "opened");
    this.stand({ is: "same" });
    this.page.changed();
  }

  /** Asks about the conflicts, and reports whether they are gone. */
  private async resolve(): Promise<boolean> {
    const { standing } = this;
    if (standing.is !== "conflict") return true;
    const resolved = await rebaseAsking(this.page.editor, this.draft, standing.theirs);
    if (resolved) this.stand({ is: "same" });
    else this.tell();
    return resolved;
  }

  private stand(standing: Standing): void {
    const gist = (s: Standing) => [s.is, "why" in s && s.why, "theirs" in s && s.theirs.file?.version].join();
    const isNews = gist(standing) !== gist(this.standing);
    this.standing = standing;
    if (!isNews) return;
    this.tell();
    this.page.changed();
  }

  private tell(): void {
    const { standing, page } = this;
    const name = nameOf(this.draft);
    const show = (message: () => string, actions?: Actions) => page.notice.show("file", message, actions);
    const compare = () => this.inTurn(async () => void (await this.resolve()));
    const download = () => page.download(this.draft);
    if (standing.is === "unreadable") show(() => standing.why);
    else if (standing.is === "removed") show(() => say("file.removed", name), { "file.saveAgain": () => this.save() });
    else if (standing.is === "another") show(() => say("file.another", name), { "file.download": download });
    else if (standing.is === "conflict") show(() => say("file.conflict", name), { "file.compare": compare });
    else page.notice.hide("file");
  }
}
