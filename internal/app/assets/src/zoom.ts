// Zooming and panning a picture, for the workbench and for a page of its own.

const zoomStep = 1.25;
const largestFit = 1.3;
/** The least scales at which text can be made out, and read with ease. Package draw has the second too. */
const legible = 0.65;
export const readable = 0.85;

/** How a picture is looked at. With no `scale`, it has the one that suits it. */
export interface Viewpoint {
  scale?: number | "whole";
  left?: number;
  top?: number;
}

interface Point {
  x: number;
  y: number;
}

export type ZoomButtons = Record<"zoomIn" | "zoomOut" | "fit", HTMLElement>;

/** Sets the size of the picture in a frame that scrolls, as the buttons, the keys and the mouse ask. */
export class Zoom {
  private wanted: Viewpoint["scale"];
  private dragged = 0;

  /** A picture is scrolled sooner than it is shrunk below the `least` scale. The frame may grow to `height`. */
  constructor(
    private readonly frame: HTMLElement,
    { zoomIn, zoomOut, fit }: ZoomButtons,
    private readonly least = legible,
    private readonly height = () => frame.offsetHeight,
  ) {
    zoomIn.onclick = () => this.zoomBy(zoomStep);
    zoomOut.onclick = () => this.zoomBy(1 / zoomStep);
    fit.onclick = () => this.look({ scale: "whole" });
    const keys: Record<string, HTMLElement> = { "+": zoomIn, "=": zoomIn, "-": zoomOut, 0: fit };
    frame.onkeydown = ({ key, ctrlKey, metaKey }) => ctrlKey || metaKey || keys[key]?.click();
    frame.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    frame.ondblclick = (event) => {
      if (event.target instanceof Element && !event.target.closest(".body > [class]")) this.zoomBy(2, event);
    };
    frame.onpointerdown = () => {
      this.dragged = 0;
    };
    frame.onpointermove = ({ buttons, pointerType, movementX, movementY }) => {
      if (buttons !== 1 || pointerType !== "mouse") return;
      this.dragged += Math.abs(movementX) + Math.abs(movementY);
      frame.scrollBy(-movementX, -movementY);
    };
    frame.addEventListener("click", (event) => this.dragged > 4 && event.stopImmediatePropagation(), true); // the end of a drag is no click
  }

  get svg(): SVGSVGElement | null {
    return this.frame.querySelector("svg");
  }

  get viewpoint(): Viewpoint {
    return { scale: this.wanted, left: this.frame.scrollLeft, top: this.frame.scrollTop };
  }

  look({ scale, left = 0, top = 0 }: Viewpoint): void {
    this.wanted = scale;
    this.resize();
    this.frame.scrollTo(left, top);
  }

  resize(): void {
    const { svg } = this;
    if (svg) svg.style.width = `${svg.viewBox.baseVal.width * this.scale(svg)}px`;
  }

  /** Zooms in, if the picture is too small to read. */
  makeLegible(): void {
    if (this.svg && this.scale(this.svg) < this.least) this.look({ scale: readable });
  }

  /** Scrolls a piece to the middle of the frame, unless all of it can be seen. */
  reveal(piece: Element): void {
    const [frame, { x, y, width, height }] = [this.frame.getBoundingClientRect(), piece.getBoundingClientRect()];
    const [spareX, spareY] = [this.frame.clientWidth - width, this.frame.clientHeight - height];
    const [left, top] = [x - frame.x, y - frame.y];
    if (left < 0 || top < 0 || left > spareX || top > spareY) this.frame.scrollBy(left - spareX / 2, top - spareY / 2);
  }

  private scale(svg: SVGSVGElement): number {
    if (typeof this.wanted === "number") return this.wanted;
    const { width, height } = svg.viewBox.baseVal;
    const fits = [(this.frame.offsetWidth - 2) / width, (this.height() - 2) / height];
    const whole = Math.min(largestFit, ...fits);
    const scrolling = Math.max(this.least, Math.min(readable, 0.95 * Math.max(...fits)));
    return this.wanted !== "whole" && whole < this.least ? scrolling : whole;
  }

  /** Zooms around a point of the window; by default the middle of the frame. */
  private zoomBy(factor: number, around?: Point): void {
    const { svg } = this;
    if (!svg) return;
    const frame = this.frame.getBoundingClientRect();
    const { x, y } = around ?? { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
    const before = svg.getBoundingClientRect();
    this.wanted = Math.min(4, Math.max(0.02, this.scale(svg) * factor));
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
