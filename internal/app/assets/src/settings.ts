import type { Level, Outline } from "./api";
import { fill, make, part } from "./dom";
import { setUpPopUp } from "./menu";
import { recall, remember } from "./storage";
import { say } from "./words";

type Overrides = Pick<Level, "players" | "time_limit" | "set">;

const key = "wayout-settings";

/** The controls that try a level with another team, time limit or options. They leave its text alone. */
export class Settings {
  private readonly players = part("players", HTMLInputElement);
  private readonly limit = part("time-limit", HTMLInputElement);
  overrides: Overrides = {};
  /** The level's own, as last described. */
  private own: Outline["settings"];

  constructor(private readonly changed: () => void) {
    const { players, limit } = this;
    players.oninput = () => this.change({ players: (players.validity.valid && players.valueAsNumber) || undefined });
    limit.oninput = () => this.change({ time_limit: limit.value.trim() || undefined });
    setUpPopUp("options-menu", (menu) => fill(menu, ...(this.own?.options ?? []).map((o) => this.control(o))));
  }

  /** Starts on a level: with no overrides, or with those that the tab had before a reload. */
  reset(restore: boolean): void {
    this.overrides = JSON.parse((restore && recall("session", key)) || "{}");
    this.players.value = `${this.overrides.players ?? ""}`;
    this.limit.value = this.overrides.time_limit ?? "";
    this.own = undefined;
    this.paint();
  }

  /** Shows the level's own values, and lets go of options that it no longer has. */
  describe(own: Outline["settings"]): void {
    this.own = own ?? this.own;
    const set = Object.entries(this.overrides.set ?? {});
    const kept = set.filter(([id]) => !own || own.options?.some((option) => option.id === id));
    if (kept.length < set.length) this.change({ set: Object.fromEntries(kept) });
    else this.paint();
  }

  private change(overrides: Overrides): void {
    Object.assign(this.overrides, overrides);
    this.paint();
    this.changed();
  }

  private paint(): void {
    const [{ own }, options] = [this, part("options", HTMLButtonElement)];
    remember("session", key, JSON.stringify(this.overrides));
    this.players.placeholder = `${own?.players ?? " "}`;
    this.limit.placeholder = own ? (own.time_limit ?? say("settings.noLimit")) : " ";
    options.hidden = !own?.options;
    options.classList.toggle("overridden", Object.keys(this.overrides.set ?? {}).length > 0);
  }

  private control({ id, value: own }: { id: string; value: string }): HTMLElement {
    const names = new Map([
      ["true", say("settings.on")],
      ["false", say("settings.off")],
    ]);
    const choices = [["", say("settings.own", names.get(own) ?? own)], ...names];
    const control = names.has(own)
      ? make("select", "", ...choices.map(([value, name]) => new Option(name, value)))
      : Object.assign(make("input", ""), { type: "number", min: "0", placeholder: own });
    control.value = new Map(Object.entries(this.overrides.set ?? {})).get(id) ?? "";
    control.oninput = () => {
      const all = Object.entries({ ...this.overrides.set, [id]: control.value });
      this.change({ set: Object.fromEntries(all.filter(([, value]) => value !== "")) });
    };
    return make("label", "", make("span", "", id), control);
  }
}
