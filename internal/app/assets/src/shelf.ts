import { type Draft, holdsWork } from "./draft";
import { forget, keysOf, recall, remember } from "./storage";

const prefix = "wayout.draft.";

/** How many levels stay on the shelf that were brought or generated, and never changed. */
const mostUnedited = 8;

/** The drafts that the browser keeps. Every tab has the same shelf, and none writes over the work of another. */
export class Shelf {
  /** The drafts that this tab knows, each with what it last saw of it in the storage. */
  private readonly seen = new Map<Draft, string | undefined>();

  /** Returns the drafts, the newest first. Those that could not be stored are among them. */
  all(): Draft[] {
    const known = new Set([...this.seen.keys()].map(({ key }) => key));
    for (const key of keysOf(prefix).filter((key) => !known.has(key))) {
      const stored = recall("local", key);
      const draft = parse(stored);
      if (draft) this.seen.set(draft, stored);
    }
    return [...this.seen.keys()].sort((a, b) => (b.time ?? 0) - (a.time ?? 0));
  }

  /** Whether all the drafts would outlast the tab. */
  get safe(): boolean {
    return ![...this.seen.values()].includes(undefined);
  }

  keep(draft: Draft): void {
    const stored = draft.key && recall("local", draft.key);
    if (stored && this.seen.get(draft) === JSON.stringify(draft)) return;
    if (!draft.key || this.isAnothers(draft)) draft.key = prefix + Math.random().toString(36).slice(2);
    draft.time = Date.now();
    const json = JSON.stringify(draft);
    this.seen.set(draft, remember("local", draft.key, json) ? json : undefined);
  }

  drop(draft: Draft): void {
    if (draft.key && !this.isAnothers(draft)) forget("local", draft.key);
    this.seen.delete(draft);
    draft.key = undefined;
  }

  /** Makes room, by dropping old levels that hold no work. */
  tidy(): void {
    const unedited = this.all().filter((draft) => !holdsWork(draft) && !draft.base.file);
    for (const draft of unedited.slice(mostUnedited)) this.drop(draft);
  }

  /** Whether another tab has written in a draft's place since this one did. */
  private isAnothers(draft: Draft): boolean {
    const [stored, seen] = [draft.key && recall("local", draft.key), this.seen.get(draft)];
    return stored !== undefined && seen !== undefined && stored !== seen;
  }
}

function parse(stored = ""): Draft | undefined {
  try {
    const draft: Draft = JSON.parse(stored);
    return typeof draft.text === "string" && draft.base.original && draft.base.opened ? draft : undefined;
  } catch {
    return undefined;
  }
}
