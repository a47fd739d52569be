import { api, type Drawing, type Level, type Marks, type Place, Refusal, type View } from "./api";
import { Canvas } from "./canvas";
import { messageOf, part } from "./dom";
import { Latest } from "./latest";
import type { Layouts } from "./layouts";
import type { Target } from "./pieces";
import { place } from "./place";
import { enableRegions, showTrail } from "./regions";
import { Tabs } from "./tabs";
import { capitalised, say, Trouble } from "./words";

/** What the stage needs of the studio. */
interface Director {
  /** Returns what to draw, or nothing while that is being worked out. The stage is then asked to draw again. */
  scene(): (Level & Marks) | undefined;
  /** Likewise returns the plot of the forecast, or throws why there is none. */
  plot(): Drawing | undefined;
  clicked(target: Target): void;
}

/** A picture that matches the text. */
export interface Shown {
  svg: SVGSVGElement;
  view: View;
  /** The other formats that it can be drawn in, and the request for it. */
  formats: string[];
  request: Level & Marks & { view: View; region: string };
}

/** The picture: which view and region it shows, and which place it follows. */
export class Stage {
  private readonly views = new Tabs<View>("views", () => this.viewChanged());
  private readonly canvas = new Canvas((target) => this.clicked(target));
  private readonly trail = part("trail", HTMLElement);
  private readonly drawing = new Latest((error) => this.undrawn(error));
  /** The path of the region that the map shows; "" is the whole level. */
  private region = "";
  /** The view that suits the level, once a check has told or the designer has chosen. */
  private home?: View;
  private followed?: Place;
  /** Set until that place has been brought into sight. */
  private seeking?: { closely: boolean };
  shown?: Shown;

  constructor(
    private readonly director: Director,
    private readonly layouts: Layouts,
  ) {}

  /** Forgets the level that was open before, and starts on a view. With none, `suggest` may choose it. */
  reset(view?: View): void {
    this.views.select(view ?? "map");
    this.outdate();
    this.home = view && "map";
    this.region = "";
    this.followed = undefined;
    this.trail.replaceChildren();
    this.canvas.reset();
  }

  /** Opens the view that suits a level which has just been opened. */
  suggest(view: View): void {
    if (!this.home) this.views.select(view);
    this.home = view;
  }

  select(view: View): void {
    this.views.select(view);
  }

  /** Drops the work on a text that has changed. */
  outdate(): void {
    this.drawing.cancel();
    this.shown = undefined;
  }

  /** Shows that the text has no picture. */
  fade(): void {
    this.outdate();
    this.canvas.fade();
  }

  /** Removes a picture that would go on showing in the old language. */
  reword(): void {
    if (!this.shown) this.canvas.showMessage("");
  }

  /** Marks a place and brings it into sight. One that is asked for `closely` may change the view and the zoom. */
  follow(place: Place | undefined, closely: boolean): void {
    this.followed = place;
    this.seeking = place && { closely };
    if (this.shown || !place) this.seek();
  }

  draw(): void {
    this.shown = undefined;
    this.drawing.run(async (signal) => {
      const [scene, view] = [this.director.scene(), this.views.current];
      if (!scene) return;
      const request = { ...scene, view, region: view === "map" ? this.region : "" };
      const drawing = view === "plot" ? this.director.plot() : await api.draw(request, signal);
      if (!drawing) return this.canvas.fade(say("forecast.working"));
      const svg = new DOMParser().parseFromString(drawing.content, "image/svg+xml").querySelector("svg");
      if (!svg) throw new Trouble(() => say("picture.unreadable"));
      if (drawing.layout) place(svg, await this.layouts.of(drawing.layout, signal));
      this.show({ svg, view, formats: drawing.formats ?? [], request });
    });
  }

  /** Draws the plot again, if that is the view. */
  replot(): void {
    if (this.views.current === "plot") this.draw();
  }

  private show(shown: Shown): void {
    const { svg, view, request } = shown;
    const open = (region: string) => this.openRegion(region);
    const words = { wholeMap: say("picture.wholeMap"), howToOpen: say("picture.howToOpen") };
    enableRegions(svg, open);
    showTrail(this.trail, request.region, svg, words, open); // first, as it takes room from the picture
    this.canvas.show(document.adoptNode(svg), `${view} ${request.region}`);
    this.shown = shown;
    this.seek();
  }

  /** Looks for the followed place in this picture, then in its region, and then in the other views that have places. */
  private seek(): void {
    const { followed, seeking, home = "map" } = this;
    const [piece, view] = [this.canvas.mark(followed), this.views.current];
    const region = followed?.room ? (followed.region ?? "") : this.region;
    if (!seeking) return;
    if (!piece && view === "map" && region !== this.region) this.openRegion(region);
    else if (!piece && view !== "map" && seeking.closely) this.select(view === home ? "map" : home);
    else {
      this.seeking = undefined;
      if (piece) this.canvas.reveal(piece, seeking.closely);
    }
  }

  private undrawn(error: unknown): void {
    if (error instanceof Refusal && error.mistakes) this.canvas.fade();
    else if (error instanceof Refusal && this.views.current === "map" && this.region) {
      this.seeking = undefined;
      this.openRegion(""); // an edit may have removed it
    } else this.canvas.showMessage(capitalised(messageOf(error)));
  }

  private openRegion(region: string): void {
    this.region = region;
    this.draw();
  }

  private viewChanged(): void {
    this.home ??= "map";
    this.trail.replaceChildren();
    this.draw();
  }

  private clicked(target: Target): void {
    this.director.clicked(target);
    if (target.region) this.openRegion(target.region);
  }
}
