// Puts the pieces of a picture where Graphviz says. It is the browser's half of
// package draw: see LayoutDOT, parseLayout and sheet.arrange there.

/** A layout in Graphviz's format json0. */
export interface Layout {
  bb: string;
  objects?: { name: string; pos?: string; bb?: string; lp?: string }[];
  edges?: { id: string; pos?: string }[];
}

type Point = readonly [x: number, y: number];

const origin: Point = [0, 0];

function parsePoints(list: string | undefined, height: number): Point[] {
  const pairs = list?.match(/[^ ,]+,[^ ,]+/g) ?? [];
  return pairs.map((pair) => pair.split(",").map(Number)).map(([x = 0, y = 0]) => [x, height - y]);
}

/** Returns the point half way through the segments of a Bézier curve. */
function middle(curve: Point[]): Point {
  const segments = Math.floor(curve.length / 3);
  const [a = origin, b = a, c = a, d = a] = curve.slice(Math.floor(segments / 2) * 3);
  const halfway = (i: 0 | 1) => (a[i] + 3 * b[i] + 3 * c[i] + d[i]) / 8;
  return segments % 2 === 0 ? a : [halfway(0), halfway(1)];
}

/** Returns the transform of an arrowhead at the first point of a curve. */
function tip([[x, y] = origin, ...rest]: Point[]): string {
  const [fromX, fromY] = rest.find((p) => Math.hypot(x - p[0], y - p[1]) > 2) ?? [x, y];
  return `translate(${x} ${y}) rotate(${(Math.atan2(y - fromY, x - fromX) * 180) / Math.PI})`;
}

/** Returns the path of a box with round corners. */
function frame([left, bottom]: Point, [right, top]: Point): string {
  const r = 12;
  const upper = `M${left} ${top + r}q0 ${-r} ${r} ${-r}H${right - r}q${r} 0 ${r} ${r}`;
  return `${upper}V${bottom - r}q0 ${r} ${-r} ${r}H${left + r}q${-r} 0 ${-r} ${-r}Z`;
}

function placePiece(piece: SVGElement, places: Map<string, Point[]>): void {
  const [kind, index] = piece.dataset.slot?.split(" ") ?? [];
  const first = places.get(`a${index}`) ?? [];
  const rest = places.get(`b${index}`) ?? [];
  const bridge = rest.length > 0 ? [...first.slice(-1), ...rest.slice(0, 1)] : [];
  const line = [...first, ...bridge, ...rest];
  const [corner = origin, opposite = origin, title = origin] = places.get(`cluster${index}`) ?? [];
  if (kind === "frame") {
    piece.querySelector("path")?.setAttribute("d", frame(corner, opposite));
  } else if (kind === "title") {
    piece.setAttribute("transform", `translate(${title})`);
  } else if (kind === "line") {
    piece.querySelector("path")?.setAttribute("d", line.length > 0 ? `M${line[0]}C${line.slice(1).join(" ")}` : "");
  } else if (kind === "head" || kind === "tail") {
    piece.setAttribute("transform", tip(kind === "head" ? line.reverse() : line));
  } else {
    const at = places.get(`${kind === "node" ? "n" : "m"}${index}`)?.[0] ?? middle(line);
    piece.setAttribute("transform", `translate(${at})`);
  }
}

export function place(svg: SVGSVGElement, layout: Layout): void {
  const [, , bodyWidth = 0, bodyHeight = 0] = layout.bb.split(",").map(Number);
  const places = new Map<string, Point[]>();
  for (const { name, pos, bb, lp } of layout.objects ?? [])
    places.set(name, parsePoints(pos ?? `${bb} ${lp}`, bodyHeight));
  for (const { id, pos } of layout.edges ?? []) places.set(id, parsePoints(pos, bodyHeight));
  for (const piece of svg.querySelectorAll<SVGElement>("[data-slot]")) placePiece(piece, places);

  const [leastWidth = 0, top = 0, foot = 0, margin = 0] = svg.dataset.sheet?.split(" ").map(Number) ?? [];
  const width = Math.max(leastWidth, bodyWidth + 2 * margin);
  const height = top + bodyHeight + foot;
  svg.querySelector(".body")?.setAttribute("transform", `translate(${(width - bodyWidth) / 2} ${top})`);
  svg.querySelector(".legend")?.setAttribute("transform", `translate(0 ${top + bodyHeight})`);
  svg.setAttribute("width", `${width}`);
  svg.setAttribute("height", `${height}`);
  svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
  svg.removeAttribute("data-sheet");
}
