import { api, type Document, Refusal, type Setup, type Snapshot } from "./api";
import { messageOf, part } from "./dom";
import type { Editor } from "./editor";
import type { Notice } from "./notice";
import { say } from "./words";

/** How often, in milliseconds, the file is looked at. */
const pollEvery = 500;

/**
 * What the editor holds: the server's file, or a scratch level. Only the file
 * can be saved, so opening an example never puts the file at risk.
 */
export class Documents {
  private readonly saveButton = part("save", HTMLButtonElement);
  /** The level that is open in place of the file, as it was when opened. */
  private scratch?: Document;
  /** The file as the editor's text last agreed with it. */
  private base: Snapshot = { source: "", version: "" };
  /** The file's text while a scratch level is open. */
  private draft = "";
  /** The last version on disk, or trouble in reading it, that has been acted on. */
  private seen = "";
  private saves = 0;
  private saving = false;

  constructor(
    private readonly setup: Setup,
    private readonly editor: Editor,
    private readonly notice: Notice,
    private readonly opened: () => void,
  ) {
    this.saveButton.onclick = () => this.save();
    addEventListener("keydown", (event) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.save();
    });
    addEventListener("beforeunload", (event) => {
      if (this.edited || this.fileText !== this.base.source) event.preventDefault();
    });
  }

  get name(): string {
    return this.scratch?.name ?? this.setup.file ?? "";
  }

  get format(): string | undefined {
    return this.scratch ? undefined : this.setup.format;
  }

  get page(): number | undefined {
    return this.scratch ? undefined : this.setup.page;
  }

  /** Returns the format that the extension of a file's name stands for. */
  private formatOf(name: string): string | undefined {
    return this.setup.extensions[name.slice(name.lastIndexOf(".")).toLowerCase()];
  }

  private get edited(): boolean {
    return this.editor.text !== (this.scratch ?? this.base).source;
  }

  private get fileText(): string {
    return this.scratch ? this.draft : this.editor.text;
  }

  /** Opens the file, or else the first level to show. A new file in the same format starts as a copy of that. */
  async start(first: Document): Promise<void> {
    this.scratch = { name: "", source: "" };
    if (!this.setup.file) return this.open(first);
    this.base = await api.readFile();
    this.seen = this.base.version;
    const sameFormat = this.formatOf(this.setup.file) === this.formatOf(first.name);
    this.draft = this.base.version === "" && sameFormat ? first.source : this.base.source;
    this.open(undefined);
    this.follow();
  }

  /** Opens a scratch level, or goes back to the file. */
  open(scratch: Document | undefined): void {
    if (!scratch && !this.scratch) return;
    if (this.scratch && this.edited && !confirm(say("file.discard", this.name))) return;
    this.draft = this.fileText;
    this.scratch = scratch;
    this.opened();
    this.editor.open(this.format ?? this.formatOf(this.name), scratch?.source ?? this.draft);
  }

  /** Shows the level's name, and whether it has unsaved changes. */
  paint(): void {
    const unsaved = this.scratch ? say("file.nowhere") : this.edited ? say("file.unsaved") : "";
    part("name", HTMLElement).textContent = this.name;
    part("unsaved", HTMLElement).textContent = unsaved;
    document.title = `${this.edited ? "• " : ""}${this.name} – wayout`;
    this.saveButton.hidden = !this.setup.file;
    this.saveButton.disabled = this.scratch !== undefined;
  }

  private async save(version = this.base.version): Promise<void> {
    if (this.saving) return;
    if (this.scratch) return this.notice.show("file", () => say("file.none"));
    this.saving = true;
    this.saves++;
    try {
      this.base = await api.saveFile({ source: this.editor.text, version });
      this.seen = this.base.version;
      this.notice.hide("file");
    } catch (error) {
      if (!(error instanceof Refusal && error.status === 409)) return this.notice.failed(error);
      await api
        .readFile()
        .then((disk) => this.askWhichToKeep(disk, (why) => say("file.notSaved", why)), this.notice.failed);
    } finally {
      this.saving = false;
      this.paint();
    }
  }

  private async follow(): Promise<void> {
    const saves = this.saving ? -1 : this.saves;
    try {
      const disk = await api.readFile();
      this.notice.hide("disk");
      if (saves === this.saves && disk.version !== this.seen) this.changedOnDisk(disk);
    } catch (error) {
      if (this.seen !== messageOf(error)) this.notice.show("disk", () => messageOf(error));
      this.seen = messageOf(error);
    }
    setTimeout(() => this.follow(), pollEvery);
  }

  private changedOnDisk(disk: Snapshot): void {
    this.seen = disk.version;
    if (disk.version === this.base.version) this.notice.hide("file");
    else if (disk.version === "") this.askWhichToKeep(disk);
    else if ([this.base.source, disk.source].includes(this.fileText)) this.take(disk);
    else this.askWhichToKeep(disk);
  }

  private take(disk: Snapshot): void {
    this.notice.hide("file");
    this.base = disk;
    if (this.scratch) this.draft = disk.source;
    else this.editor.replace(disk.source);
    this.paint();
  }

  /** `frame` may put the reason for asking into a longer sentence. */
  private askWhichToKeep(disk: Snapshot, frame = (why: string) => why): void {
    const name = this.setup.file ?? "";
    const overwrite = () => {
      this.open(undefined);
      this.save(disk.version);
    };
    this.seen = disk.version;
    if (disk.version === "") {
      this.notice.show("file", () => frame(say("file.removed", name)), { "file.saveAgain": overwrite });
      return;
    }
    this.notice.show("file", () => frame(say("file.conflict", name)), {
      "file.loadTheirs": () => this.take(disk),
      "file.overwrite": overwrite,
    });
  }
}
