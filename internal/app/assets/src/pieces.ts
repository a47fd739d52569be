// What the pieces of a picture stand for, by the attributes that package draw gives them.
import type { Place } from "./api";

/** What was clicked in a picture. */
export interface Target {
  room?: string;
  region?: string;
  door?: number;
  action?: string;
  /** The room whose items it is one of. */
  pile?: string;
  line?: number;
  /** Whether a player stands there. */
  here: boolean;
}

const pieces = "[data-room],[data-region],[data-door],[data-line],[data-action],[data-pile],.anywhere";
const rows = "text[data-action],text[data-pile]";

/** Returns what a click is on. A row of a box counts from edge to edge, so that its icon and margins do too. */
export function targetOf({ target, clientY }: MouseEvent): Target | undefined {
  const piece = target instanceof Element && target.closest("g")?.closest<SVGElement>(pieces);
  if (!piece) return undefined;
  const row = [...piece.querySelectorAll<SVGElement>(rows)].find((text) => {
    const { top, height } = text.getBoundingClientRect();
    return Math.abs(top + height / 2 - clientY) <= 0.65 * height; // rows are a little further apart than they are high
  });
  const { room, region, door, action, pile, line } = { ...piece.dataset, ...row?.dataset };
  const here = piece.classList.contains("here");
  return { room, region, action, pile, here, door: Number(door) || undefined, line: Number(line) || undefined };
}

/** Lays a wide, unseen line over that of each door, for the mouse to hit. */
export function widenDoors(svg: SVGSVGElement): void {
  for (const line of svg.querySelectorAll("[data-door] > path:only-child:not([fill])")) {
    const reach = line.cloneNode() as SVGElement;
    reach.classList.add("reach");
    line.after(reach);
  }
}

/** Returns the pieces that show a place: its own, or else its room. */
export function piecesOf(svg: SVGSVGElement, { action, door, room, line }: Place): Element[] {
  const having = (name: string, value?: string | number) =>
    value ? [...svg.querySelectorAll(`[data-${name}="${CSS.escape(`${value}`)}"]:not(.stub)`)] : [];
  const ways = [having("action", action), having("door", door), having("room", room), having("line", line)];
  return ways.find((found) => found.length > 0) ?? [];
}
