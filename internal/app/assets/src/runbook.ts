// The game master's pages, to print or to keep.
import { api, type GameLog, type Level } from "./api";
import { make } from "./dom";
import type { Layouts } from "./layouts";
import { place } from "./place";

/**
 * Returns the runbook with its chart laid out. It then needs no script of its own,
 * and the workbench's security policy would not let one run.
 */
export async function runbook(
  request: Level & { log?: GameLog },
  layouts: Layouts,
  signal: AbortSignal,
): Promise<string> {
  const { content } = await api.runbook(request, signal);
  const page = new DOMParser().parseFromString(content, "text/html");
  for (const figure of page.querySelectorAll("figure")) {
    const svg = figure.querySelector("svg");
    if (svg && figure.dataset.layout) place(svg, await layouts.of(figure.dataset.layout, signal));
    figure.removeAttribute("data-layout");
  }
  for (const needless of page.querySelectorAll("script, noscript, template")) needless.remove();
  return `<!doctype html>\n${page.documentElement.outerHTML}\n`;
}

/** Opens a page in the browser's preview for printing. */
export function print(page: string): void {
  document.getElementById("printed")?.remove();
  const frame = make("iframe", "");
  frame.id = "printed";
  frame.srcdoc = page;
  frame.onload = () => frame.contentWindow?.print();
  document.body.append(frame);
}
