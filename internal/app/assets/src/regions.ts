// Going into the regions of a map and back out, for the workbench and for a page of its own.
import { button, type Child, fill, make } from "./dom";

export interface TrailWords {
  wholeMap: string;
  howToOpen: string;
}

/** Shows the map of the region with a path. That of the whole level is "". */
type Open = (region: string) => void;

/** Lets the keyboard reach and open the boxes of a map that lead to a region which `exists`. */
export function enableRegions(svg: SVGSVGElement, open: Open, exists = (_: string) => true): void {
  for (const box of svg.querySelectorAll<SVGElement>("[data-region]")) {
    const { region = "" } = box.dataset;
    if (!exists(region)) continue;
    box.tabIndex = 0;
    box.onkeydown = ({ key }) => {
      if (key === "Enter") open(region);
    };
  }
}

/**
 * Fills `nav` with the way back from a region: a button for each one around it that `exists`.
 * It stays empty for a whole map that has nothing to open.
 */
export function showTrail(
  nav: HTMLElement,
  region: string,
  svg: SVGSVGElement,
  words: TrailWords,
  open: Open,
  exists = (_: string) => true,
): void {
  const names = [words.wholeMap, ...(region ? region.split("/") : [])];
  const trail = names.flatMap((name, depth): Child[] => {
    const path = names.slice(1, depth + 1).join("/");
    if (path === region) return [make("b", "", name)];
    return exists(path) ? [button("", () => open(path), name), " › "] : [];
  });
  const opens = svg.querySelector(".region") !== null;
  fill(nav, ...(region || opens ? trail : []), opens && make("small", "", words.howToOpen));
}
