import { api, type Level, type Place, type Sought } from "./api";
import { part } from "./dom";
import { Latest } from "./latest";
import { say } from "./words";

/** How long, in milliseconds, the cursor rests before the picture follows it. */
const rest = 200;

/** Finds the place to show: that of the cursor, of a finding, or of a name in the search box. */
export class Finder {
  private readonly box = part("find", HTMLInputElement);
  private readonly tally = part("find-tally", HTMLElement);
  private readonly finding = new Latest(() => this.found(undefined, false)); // the verdict says what is wrong
  private resting?: ReturnType<typeof setTimeout>;
  /** Which of the matches is shown. Enter counts on and Shift+Enter back, round and round. */
  private turn = 0;

  /** `found` is told of the place, and whether it was asked for outright. */
  constructor(
    private readonly level: () => Level,
    private readonly found: (place: Place | undefined, closely: boolean) => void,
  ) {
    const typed = (event: Event) => (event instanceof InputEvent && event.isComposing) || this.search(0);
    this.box.addEventListener("input", typed);
    this.box.addEventListener("compositionend", typed);
    this.box.onkeydown = ({ key, shiftKey, isComposing }) => {
      if (key === "Enter" && !isComposing) this.search(this.turn + (shiftKey ? -1 : 1));
    };
  }

  reset(): void {
    clearTimeout(this.resting);
    this.finding.cancel();
    this.box.value = "";
    this.tally.textContent = "";
  }

  cursorMoved(line: number, column: number): void {
    clearTimeout(this.resting);
    this.resting = setTimeout(() => this.find({ line, column }, ([place]) => this.found(place, false)), rest);
  }

  /** Goes to what a finding is about. */
  goTo({ door, action, room, line, column }: Sought): void {
    this.find({ door, action, room, line, column }, ([place]) => this.found(place, true));
  }

  private search(turn: number): void {
    const words = this.box.value.trim();
    this.turn = turn;
    this.find({ words }, (places) => {
      const index = ((turn % places.length) + places.length) % places.length;
      const tally = places.length > 0 ? `${index + 1}/${places.length}` : say("find.none");
      this.tally.textContent = words && tally;
      this.found(places[index], true);
    });
  }

  private find(sought: Sought, use: (places: Place[]) => void): void {
    clearTimeout(this.resting);
    this.tally.textContent = "";
    this.finding.run(async (signal) => use((await api.find({ ...this.level(), ...sought }, signal)).places));
  }
}
