import { fill, make, part } from "./dom";
import { say } from "./words";

/** What was clicked in a picture. */
export interface Target {
  room?: string;
  region?: string;
  door?: number;
  line?: number;
}

const pieces = "[data-room],[data-region],[data-door],[data-line]";
const zoomStep = 1.25;
const largestFit = 1.3;
const readable = 0.85;
const legible = 0.65;

/** Shows one picture, and zooms and pans it. */
export class Canvas {
  private readonly frame = part("picture", HTMLElement);
  /** The scale that was asked for, if any. */
  private zoom?: number | "whole";
  private dragged = 0;

  constructor(clicked: (target: Target) => void) {
    new ResizeObserver(() => this.resize()).observe(this.frame);
    part("zoom-in", HTMLButtonElement).onclick = () => this.zoomBy(zoomStep);
    part("zoom-out", HTMLButtonElement).onclick = () => this.zoomBy(1 / zoomStep);
    part("zoom-fit", HTMLButtonElement).onclick = () => this.fit("whole");
    this.frame.onkeydown = (event) => {
      if (event.ctrlKey || event.metaKey) return;
      if (event.key === "+" || event.key === "=") this.zoomBy(zoomStep);
      if (event.key === "-") this.zoomBy(1 / zoomStep);
      if (event.key === "0") this.fit("whole");
    };
    this.frame.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    this.frame.ondblclick = (event) =>
      event.target instanceof Element && !event.target.closest(pieces) && this.zoomBy(2, event);
    this.frame.onpointerdown = () => {
      this.dragged = 0;
    };
    this.frame.onpointermove = ({ buttons, pointerType, movementX, movementY }) => {
      if (buttons !== 1 || pointerType !== "mouse") return;
      this.dragged += Math.abs(movementX) + Math.abs(movementY);
      this.frame.scrollBy(-movementX, -movementY);
    };
    this.frame.onclick = ({ target }) => {
      const piece = target instanceof Element && target.closest<SVGElement>(pieces);
      if (!piece || this.dragged > 4) return;
      const { room, region, door, line } = piece.dataset;
      clicked({ room, region, door: Number(door) || undefined, line: Number(line) || undefined });
    };
  }

  get svg(): SVGSVGElement | null {
    return this.frame.querySelector("svg");
  }

  show(svg: SVGSVGElement): void {
    const { scrollLeft, scrollTop } = this.frame;
    const newTrap = !this.svg?.querySelector(".fatal") && svg.querySelector(".fatal");
    this.frame.classList.remove("stale");
    fill(this.frame, svg);
    this.resize();
    this.frame.scrollTo(scrollLeft, scrollTop);
    (newTrap || svg.querySelector(".here"))?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** Shows a message in place of a picture. */
  showMessage(message: string): void {
    this.frame.classList.remove("stale");
    fill(this.frame, make("p", "empty", message));
  }

  /** Fades the picture, which no longer matches the text. */
  fade(): void {
    if (this.svg) this.frame.classList.add("stale");
    else this.showMessage(say("picture.awaited"));
  }

  /** Goes back to the scale that suits the picture, or to the one that shows all of it. */
  fit(how?: "whole"): void {
    this.zoom = how;
    this.resize();
  }

  /** A picture that could not be read whole is left to scroll. */
  private scale(svg: SVGSVGElement): number {
    if (typeof this.zoom === "number") return this.zoom;
    const { width, height } = svg.viewBox.baseVal;
    const fits = [(this.frame.offsetWidth - 2) / width, (this.frame.offsetHeight - 2) / height];
    const whole = Math.min(largestFit, ...fits);
    const scrolling = Math.max(legible, Math.min(readable, 0.95 * Math.max(...fits)));
    return this.zoom !== "whole" && whole < legible ? scrolling : whole;
  }

  private resize(): void {
    const { svg } = this;
    if (svg) svg.style.width = `${svg.viewBox.baseVal.width * this.scale(svg)}px`;
  }

  /** Zooms around a point of the window; by default the middle of the frame. */
  private zoomBy(factor: number, around?: { x: number; y: number }): void {
    const { svg } = this;
    if (!svg) return;
    const frame = this.frame.getBoundingClientRect();
    const { x, y } = around ?? { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
    const before = svg.getBoundingClientRect();
    this.zoom = Math.min(4, Math.max(0.02, this.scale(svg) * factor));
    this.resize();
    const after = svg.getBoundingClientRect();
    const grown = after.width / before.width;
    this.frame.scrollBy(after.x + (x - before.x) * grown - x, after.y + (y - before.y) * grown - y);
  }

  private wheel(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    this.zoomBy(Math.exp(-Math.max(-40, Math.min(40, event.deltaY)) / 160), event);
  }
}
