// Runs Graphviz away from the editor's thread. Each message is a graph, and gets one Answer.
import { startGraphviz } from "./graphviz";
import type { Layout } from "./place";

export type Answer = { layout: Layout } | { error: string };

declare function importScripts(url: string): void;

if (!("Viz" in self)) importScripts("graphviz.js"); // the single page puts it before this script
const started = startGraphviz();

addEventListener("message", async ({ data }: MessageEvent<string>) => {
  try {
    postMessage({ layout: (await started)(data) } satisfies Answer);
  } catch (error) {
    postMessage({ error: `${error}` } satisfies Answer);
  }
});
