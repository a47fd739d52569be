import type { instance } from "@viz-js/viz";
import type { Layout } from "./place";

/** Defined by graphviz.js, which must have run. */
declare const Viz: { instance: typeof instance };

/** Starts Graphviz, and returns a function that lays out a graph. */
export async function startGraphviz(): Promise<(dot: string) => Layout> {
  const viz = await Viz.instance();
  return (dot) => JSON.parse(viz.renderString(dot, { format: "json0" }));
}
