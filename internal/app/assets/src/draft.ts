// The state of a document. It is plain data, so that it can be kept across a reload.
import { api, type Document, type Opened, type Original } from "./api";

/** A file as it was opened or last saved. */
export interface Base {
  original: Original;
  opened: Opened;
  /** Which served file it is, and which version of that. */
  file?: { id: string; version: string };
  /** It is only something to start from, which can be had again. */
  example?: boolean;
  /** It is a workbook with edits to another of its sheets. */
  altered?: boolean;
}

/** A level that is being worked on: its text now, and the file that this began as. */
export interface Draft {
  base: Base;
  text: string;
  /** Its place on the shelf, and when it was last put there. */
  key?: string;
  time?: number;
}

export const draftOf = (base: Base): Draft => ({ base, text: base.opened.source });

export const nameOf = (draft: Draft): string => draft.base.original.name;

export const isEdited = (draft: Draft): boolean => draft.text !== draft.base.opened.source;

/** Whether a draft has anything that its file, as it was brought, lacks. */
export const holdsWork = (draft: Draft): boolean => isEdited(draft) || draft.base.altered === true;

/** Has Go turn a file into a text. */
export async function open(original: Original, signal?: AbortSignal): Promise<Base> {
  return { original, opened: await api.open(original, signal) };
}

/** Returns the base of a level that is text already, and was never a file. */
export function baseOf({ name, source }: Document, formats: Record<string, string>): Base {
  const format = formats[name.slice(name.lastIndexOf("."))] ?? "";
  return { original: { name }, opened: { source, format } };
}

/** Has Go put a draft's text back into its file. The result is in base64. */
export async function pack({ base: { original, opened }, text }: Draft): Promise<string> {
  return (await api.pack({ ...original, page: opened.book?.page, source: text })).data;
}
