import { api, type Level, type Position, Refusal, type Route, type Status } from "./api";
import type { Target } from "./canvas";
import { button, fill, make, part, prose } from "./dom";
import { Latest } from "./latest";
import { lineParts } from "./stepper";
import { capitalised, type Label, paragraph, say } from "./words";

const beginning: Route = { time: 0, steps: [] };

const outlooks: Record<Status, [tone: string, text: Label]> = {
  solved: ["good", "play.winnable"],
  out_of_time: ["bad", "play.outOfTime"],
  unsolvable: ["bad", "play.unsolvable"],
  unknown: ["doubt", "play.unknown"],
};

/** Playing the level. The route so far is the whole state of the game. */
export class Game {
  private readonly panel = part("play-panel", HTMLElement);
  private readonly choices = part("choices", HTMLElement);
  private readonly outlook = part("outlook", HTMLElement);
  private readonly undo = part("undo", HTMLButtonElement);
  private readonly moving: Latest;
  private readonly looking: Latest;
  private history = [beginning];
  private position?: Position;

  constructor(
    private readonly level: () => Level,
    private readonly moved: () => void,
    failed: (error: unknown) => void,
  ) {
    this.moving = new Latest(failed);
    this.looking = new Latest(failed);
    this.undo.onclick = () => this.resume(this.history.slice(0, -1));
    part("restart", HTMLButtonElement).onclick = () => this.resume([beginning]);
    addEventListener("keydown", (event) => this.press(event));
  }

  get route(): Route {
    return this.history.at(-1) ?? beginning;
  }

  /** Whether the route is known to fit the level. */
  get ready(): boolean {
    return this.position !== undefined;
  }

  /** Stops offering choices, which may not fit the level any more. */
  suspend(message = ""): void {
    this.moving.cancel();
    this.looking.cancel();
    this.position = undefined;
    if (message) fill(this.choices, make("li", "empty", message));
  }

  /** Empties the panel until the game is resumed. */
  clear(): void {
    for (const shown of [this.outlook, part("position", HTMLElement), this.choices]) fill(shown);
  }

  forget(): void {
    this.history = [beginning];
  }

  /** Goes on from some history, or starts again if the level no longer allows it. */
  resume(history = this.history): void {
    this.suspend();
    this.moving.run(async (signal) => {
      try {
        this.arrive(history, await api.play({ ...this.level(), route: history.at(-1) ?? beginning }, signal));
      } catch (error) {
        if (!(error instanceof Refusal) || history.length <= 1) throw error;
        this.resume([beginning]);
      }
    });
  }

  /** Makes the first choice that leads through a door, or into or within a room. */
  click({ room, door }: Target): void {
    const choices = this.position?.choices ?? [];
    this.choose(choices.findIndex((choice) => (door ? choice.door === door : room && choice.room === room)));
  }

  private press({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
    const typing = target instanceof Element && target.closest("#editor, input, select, dialog");
    if (this.panel.hidden || typing || ctrlKey || metaKey || altKey) return;
    if (key === "u") this.undo.click();
    if (/^[1-9]$/.test(key)) this.choose(Number(key) - 1);
  }

  private choose(index: number): void {
    if (!this.position?.choices[index]) return;
    this.suspend();
    this.moving.run(async (signal) => {
      const position = await api.play({ ...this.level(), route: this.route, choose: index + 1 }, signal);
      this.arrive([...this.history, position.route], position);
    });
  }

  private arrive(history: Route[], position: Position): void {
    const hadFocus = this.choices.contains(document.activeElement);
    this.history = history;
    this.position = position;
    this.undo.disabled = history.length <= 1;
    const { summary, last, choices, locks = [] } = position;
    fill(part("position", HTMLElement), last && lineParts(last), make("span", "told", summary));
    const entries = choices.map((choice, i) =>
      button("step", () => this.choose(i), make("span", "number", `${i + 1}`), lineParts(choice)),
    );
    const locked = locks.map((why) => make("li", "locked", prose("", capitalised(why))));
    fill(this.choices, ...entries.map((entry) => make("li", "", entry)), ...locked);
    if (hadFocus) (entries[0] ?? this.undo).focus();
    this.lookAhead(position);
    this.moved();
  }

  private lookAhead({ route, outcome, ending = "" }: Position): void {
    const announce = (tone: string, text: string) => {
      this.outlook.className = tone;
      this.outlook.textContent = paragraph(say("play.time", route.time), text);
    };
    announce("", "");
    this.looking.run(async (signal) => {
      const { status } = await api.outlook({ ...this.level(), route }, signal);
      const [tone, outlook] = outlooks[status];
      if (outcome === "lost") announce("bad", say("text.sentence", capitalised(ending)));
      else if (outcome === "playing") announce(tone, say(outlook));
      else if (status === "solved") announce("good", say("play.won"));
      else announce("bad", say("play.wonLate"));
    });
  }
}
