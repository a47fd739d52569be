import type { Place } from "./api";
import { fill, make, part } from "./dom";
import { piecesOf, type Target, targetOf, widenDoors } from "./pieces";
import { say } from "./words";
import { type Viewpoint, Zoom } from "./zoom";

/** Shows one picture at a time, and remembers how each was looked at. */
export class Canvas {
  private readonly frame = part("picture", HTMLElement);
  private readonly zoom = new Zoom(this.frame, {
    zoomIn: part("zoom-in", HTMLElement),
    zoomOut: part("zoom-out", HTMLElement),
    fit: part("zoom-fit", HTMLElement),
  });
  private readonly viewpoints = new Map<string, Viewpoint>();
  /** The name of the picture that is shown. One that is drawn again keeps its name. */
  private name = "";

  constructor(clicked: (target: Target) => void) {
    new ResizeObserver(() => this.zoom.resize()).observe(this.frame);
    this.frame.onclick = (event) => {
      const target = targetOf(event);
      if (target) clicked(target);
    };
  }

  /** Empties the canvas, and forgets all its pictures. */
  reset(): void {
    this.showMessage("");
    this.viewpoints.clear();
  }

  show(svg: SVGSVGElement, name: string): void {
    const hadTrap = name === this.name ? this.zoom.svg?.querySelector(".fatal") : this.viewpoints.has(name);
    widenDoors(svg);
    this.replace(svg);
    this.name = name;
    this.zoom.look(this.viewpoints.get(name) ?? {});
    const striking = (!hadTrap && svg.querySelector(".fatal")) || svg.querySelector(".here");
    if (striking) this.zoom.reveal(striking);
  }

  /** Shows a message in place of a picture. */
  showMessage(message: string): void {
    this.replace(make("p", "empty", message));
  }

  /** Fades the picture, which no longer matches the text. If there is none, it shows a message. */
  fade(message = say("picture.awaited")): void {
    if (this.zoom.svg) this.frame.classList.add("stale");
    else this.showMessage(message);
  }

  /** Marks a place and no other, and returns its first piece if the picture shows it. */
  mark(place: Place | undefined): Element | undefined {
    const { svg } = this.zoom;
    const pieces = svg && place ? piecesOf(svg, place) : [];
    for (const piece of this.frame.querySelectorAll(".followed")) piece.classList.remove("followed");
    for (const piece of pieces) piece.classList.add("followed");
    return pieces[0];
  }

  /** Brings a piece into sight, and if `closely` makes it large enough to read. */
  reveal(piece: Element, closely: boolean): void {
    if (closely) this.zoom.makeLegible();
    this.zoom.reveal(piece);
  }

  private replace(content: Element): void {
    if (this.zoom.svg) this.viewpoints.set(this.name, this.zoom.viewpoint);
    this.frame.classList.remove("stale");
    fill(this.frame, content);
  }
}
