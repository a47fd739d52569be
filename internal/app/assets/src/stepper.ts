import type { Line, Route, Stop } from "./api";
import { button, fill, make, markCurrent, part } from "./dom";
import { clock, say } from "./words";

/** A route longer than this is stepped through with the slider alone. */
const longestList = 1000;

/** Returns a route up to the end of one of its steps, or to the start of the next if that is sooner. */
export function upTo(route: Route, count: number): Route {
  const steps = route.steps.slice(0, count);
  const next = route.steps[count];
  return { steps, time: next ? Math.min(steps.at(-1)?.until ?? 0, next.at) : route.time };
}

export function lineParts({ who, text, notes = [] }: Line): HTMLElement {
  return make("span", "told", who && make("b", "who", who), text, ...notes.map((note) => make("em", "", note)));
}

/** The steps of the route that is shown: as a slider under the picture, and as a list of them or of its stops. */
export class Stepper {
  private readonly slider = part("step", HTMLInputElement);
  private readonly caption = part("step-text", HTMLElement);
  private readonly list = part("steps", HTMLElement);
  private lines: Line[] = [];
  /** For each entry of the list, how many steps have been played at its end. */
  private ends: number[] = [];

  /** `moved` is told how many steps have been played, or of none to show the whole route. */
  constructor(private readonly moved: (count?: number) => void) {
    this.slider.oninput = () => this.go(this.slider.valueAsNumber);
    part("step-back", HTMLButtonElement).onclick = () => this.go(this.slider.valueAsNumber - 1);
    part("step-on", HTMLButtonElement).onclick = () => this.go(this.slider.valueAsNumber + 1);
    part("step-all", HTMLButtonElement).onclick = () => this.go(undefined);
  }

  show(route: Route | undefined, lines: Line[], stops?: Stop[], unit?: string): void {
    this.lines = lines;
    this.slider.max = `${lines.length}`;
    part("stepper", HTMLFieldSetElement).disabled = lines.length === 0;
    const listed =
      stops?.map((stop) => ({
        ...stop,
        time: stop.until,
        notes: [...(stop.way ? [stop.way] : []), ...(stop.notes ?? [])],
      })) ?? lines.map((line, i) => ({ ...line, time: route?.steps[i]?.at ?? 0, step: i + 1, region: "" }));
    this.ends = listed.map(({ step }) => step);
    let freeAt = 0; // when all the steps so far have ended
    const entries = listed.slice(0, longestList).flatMap((line, i) => {
      const time = make("span", "place", say("route.at", clock(line.time, unit)));
      const entry = button("step", () => this.go(line.step), make("span", "number", `${i + 1}`), lineParts(line), time);
      const heads = line.region !== (listed[i - 1]?.region ?? "");
      const begins = route?.steps[this.ends[i - 1] ?? 0]?.at ?? 0;
      const wait = begins > freeAt && make("li", "wait", say("route.wait", clock(begins, unit)));
      for (const step of route?.steps.slice(this.ends[i - 1] ?? 0, line.step) ?? [])
        freeAt = Math.max(freeAt, step.until);
      return [wait, heads && make("li", "heading", line.region), make("li", "", entry)];
    });
    const more = listed.length - longestList;
    fill(this.list, ...entries, more > 0 && make("li", "empty", say("route.more", more)));
    if (lines.length === 0) fill(this.list, make("li", "empty", say("route.none")));
    this.paint(undefined);
  }

  private go(wanted: number | undefined): void {
    const count = wanted === undefined ? undefined : Math.max(0, Math.min(wanted, this.lines.length));
    this.paint(count);
    this.moved(count);
  }

  private paint(count: number | undefined): void {
    const line = this.lines[(count ?? 0) - 1];
    const whole = this.lines.length > 0 ? say("route.length", this.lines.length) : "";
    const told = line && `${count}. ${line.who ? say("text.labelled", line.who, line.text) : line.text}`;
    this.slider.value = `${count ?? 0}`;
    this.caption.textContent = told ?? (count === 0 ? say("route.start") : whole);
    this.slider.setAttribute("aria-valuetext", this.caption.textContent);
    markCurrent(this.list.querySelectorAll("button"), count ? this.ends.findIndex((end) => end >= count) : -1);
    this.list.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }
}
