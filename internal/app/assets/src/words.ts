// The page's words. They all come from the Go catalogue (words_page.go), by way of the server.
import type { Arguments } from "./generated/keys";
import { wordsForSecond } from "./generated/units";

export type Key = keyof Arguments;

/** The key of words that take no arguments. */
export type Label = { [K in Key]: Arguments[K] extends [] ? K : never }[Key];

export interface Translation {
  lang: string;
  name: string;
  words: Record<Key, { other: string; one?: string }>;
  examples: Record<string, string>;
  themes: Record<string, string>;
}

/** The language that the page speaks. `speak` sets it before anything is said. */
export let language: Translation;

/** Returns some words in the page's language. They are formats of Go, in which %[2]s takes the second argument. */
export function say<K extends Key>(key: K, ...args: Arguments[K]): string {
  const values: (string | number)[] = args;
  const { other, one = other } = language.words[key];
  const format = values.find((value) => typeof value === "number") === 1 ? one : other;
  let next = 0;
  return format.replace(/%(?:\[(\d+)\])?[ds]/g, (_, place?: string) => {
    if (place) next = Number(place) - 1;
    return `${values[next++]}`;
  });
}

/**
 * Changes the language, and words the elements that name their words: `data-text` has the key of an
 * element's content, `data-title` that of its title, and so on.
 */
export function speak(translation: Translation): void {
  language = translation;
  document.documentElement.lang = language.lang;
  for (const target of ["text", "title", "aria-label", "placeholder"]) {
    for (const element of document.querySelectorAll(`[data-${target}]`)) {
      const words = say(element.getAttribute(`data-${target}`) as Label);
      if (target === "text") element.textContent = words;
      else element.setAttribute(target, words);
    }
  }
}

/** An error of the page's own. It is worded when it is shown, so it follows a change of language. */
export class Trouble extends Error {
  constructor(private readonly words: () => string) {
    super();
  }

  override get message(): string {
    return this.words();
  }
}

/** The error of a call that the server did not answer. */
export class NoServer extends Trouble {
  constructor() {
    super(() => say("notice.noServer"));
  }
}

const isSeconds = (unit = "") => wordsForSecond.includes(unit.normalize("NFKC").trim().toLowerCase());

/** Tells a time as `Unit.Clock` of package narrate does: "41", or "40:30" in seconds. */
export function clock(ticks: number, unit: string | undefined): string {
  return isSeconds(unit) ? `${Math.floor(ticks / 60)}:${`${ticks % 60}`.padStart(2, "0")}` : `${ticks}`;
}

/** Tells a length of time as `Unit.Span` does. */
export function duration(ticks: number, unit: string | undefined): string {
  if (!unit) return say("unit.ticks", ticks);
  if (unit === "min") return say("unit.minutes", ticks);
  if (isSeconds(unit)) return clock(ticks, unit);
  return `${ticks} ${unit}`;
}

/** Puts sentences one after another, and leaves out the empty ones. */
export function paragraph(...sentences: string[]): string {
  return sentences.filter((text) => text !== "").join(say("text.space"));
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
