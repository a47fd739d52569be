import { api, type Level, type Position, type Route, type Status } from "./api";
import { button, fill, make, part, prose } from "./dom";
import { Latest } from "./latest";
import type { Target } from "./pieces";
import { lineParts } from "./stepper";
import { capitalised, type Label, paragraph, say } from "./words";

const beginning: Route = { time: 0, steps: [] };

const outlooks: Record<Status, [tone: string, text: Label]> = {
  solved: ["good", "play.winnable"],
  out_of_time: ["bad", "play.outOfTime"],
  unsolvable: ["bad", "play.unsolvable"],
  unknown: ["doubt", "play.unknown"],
};

/** Whether a route is of an earlier moment of the same game than another. */
function precedes(route: Route, other: Route): boolean {
  return (route.steps.length - other.steps.length || route.time - other.time) < 0;
}

/** Returns the index of the choice that a click on the picture means, or -1. */
function choiceAt({ choices }: Position, { room, door, action, pile, here }: Target): number {
  const first = (wanted: string | number | undefined, field: "door" | "action" | "room", kind: string) =>
    wanted ? choices.findIndex((choice) => choice.do === kind && choice[field] === wanted) : -1;
  const named = Math.max(first(door, "door", "move"), first(action, "action", "act"), first(pile, "room", "take"));
  if (named >= 0 || (here && (action || pile))) return named;
  const goThere = first(room, "room", "move");
  return goThere >= 0 ? goThere : first(room, "room", "take");
}

/** Playing the level. The route so far is the whole state of the game. */
export class Game {
  private readonly panel = part("play-panel", HTMLElement);
  private readonly choices = part("choices", HTMLElement);
  private readonly outlook = part("outlook", HTMLElement);
  private readonly undo = part("undo", HTMLButtonElement);
  private readonly moving: Latest;
  private readonly looking: Latest;
  /** The game after each choice. An edit that cuts it short leaves this alone, so that undoing the edit brings it back. */
  private history = [beginning];
  /** Where the game is, if that is known for the text as it is now. */
  private position?: Position;
  /** Whether that has been asked for. */
  private asked = false;

  constructor(
    private readonly level: () => Level,
    private readonly moved: () => void,
    failed: (error: unknown) => void,
  ) {
    this.moving = new Latest(failed);
    this.looking = new Latest(failed);
    this.undo.onclick = () => this.goOn(this.earlier());
    part("restart", HTMLButtonElement).onclick = () => this.goOn([beginning]);
    addEventListener("keydown", (event) => this.press(event));
  }

  /** The route so far, if it is known to fit the level. */
  get route(): Route | undefined {
    return this.position?.route;
  }

  /** Stops offering choices, which may not fit the level any more. */
  suspend(message = ""): void {
    this.moving.cancel();
    this.looking.cancel();
    this.position = undefined;
    this.asked = false;
    if (message) fill(this.choices, make("li", "empty", message));
  }

  /** Empties the panel until the game is resumed. */
  clear(): void {
    for (const shown of [this.outlook, part("position", HTMLElement), this.choices]) fill(shown);
  }

  forget(): void {
    this.history = [beginning];
  }

  /** Goes on with the game, unless that is done or under way. */
  resume(): void {
    if (!this.asked) this.goOn(this.history);
  }

  /** Goes on from some history, as far as the level allows it, and perhaps makes a choice there. */
  private goOn(history: Route[], choose?: number): void {
    const before = this.position;
    this.suspend();
    this.asked = true;
    this.moving.run(async (signal) => {
      const route = history.at(-1) ?? beginning;
      const position = await api.play({ ...this.level(), route, choose, carry_over: true }, signal).catch((error) => {
        if (!signal.aborted) this.fallBack(before);
        throw error;
      });
      if (position.cut) this.history = history;
      else this.history = [...(choose ? history : history.slice(0, -1)), position.route];
      this.arrive(position);
    });
  }

  /** Goes through a door or into a room, picks up items, or does an action. */
  click(target: Target): void {
    if (this.position) this.choose(choiceAt(this.position, target));
  }

  /** Returns the history of the moments before the present one. */
  private earlier(): Route[] {
    const now = this.route ?? this.history.at(-1) ?? beginning;
    return this.history.filter((route) => precedes(route, now));
  }

  private press({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
    const typing = target instanceof Element && target.closest("#editor, input, select, dialog");
    if (this.panel.hidden || typing || ctrlKey || metaKey || altKey) return;
    if (key === "u") this.undo.click();
    if (/^[1-9]$/.test(key)) this.choose(Number(key) - 1);
  }

  private choose(index: number): void {
    if (this.position?.choices[index]) this.goOn([...this.earlier(), this.position.route], index + 1);
  }

  /** After a request has failed, offers the old choices again if they still fit the level. */
  private fallBack(position: Position | undefined): void {
    this.position = position;
    if (position) return;
    this.asked = false;
    const retry = button("", () => this.resume(), say("play.goOn"));
    fill(this.choices, make("li", "empty", retry));
  }

  private arrive(position: Position): void {
    const hadFocus = this.choices.contains(document.activeElement);
    this.position = position;
    this.undo.disabled = this.earlier().length === 0;
    const { summary, cut, last, choices, locks = [] } = position;
    fill(
      part("position", HTMLElement),
      cut && prose("cut doubt", cut),
      last && lineParts(last),
      make("span", "told", summary),
    );
    const entries = choices.map((choice, i) =>
      button("step", () => this.choose(i), make("span", "number", `${i + 1}`), lineParts(choice)),
    );
    const locked = locks.map((why) => make("li", "locked", prose("", capitalised(why))));
    fill(this.choices, ...entries.map((entry) => make("li", "", entry)), ...locked);
    if (hadFocus) (entries[0] ?? this.undo).focus();
    this.lookAhead(position);
    this.moved();
  }

  private lookAhead({ route, clock, outcome, ending = "" }: Position): void {
    const announce = (tone: string, text: string) => {
      this.outlook.className = tone;
      this.outlook.textContent = paragraph(say("play.time", clock), text);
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
