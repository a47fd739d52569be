import { part } from "./dom";

/** A row of tabs that the arrow keys move through. Each button has its name in `value`. */
export class Tabs<Name extends string> {
  private readonly buttons: HTMLButtonElement[];
  current: Name;

  constructor(
    id: string,
    private readonly changed: (name: Name) => void,
  ) {
    this.buttons = [...part(id, HTMLElement).querySelectorAll("button")];
    this.current = this.buttons[0]?.value as Name;
    for (const [i, tab] of this.buttons.entries()) {
      tab.onclick = () => this.select(tab.value as Name);
      tab.onkeydown = (event) => {
        const to = { ArrowLeft: i - 1, ArrowRight: (i + 1) % this.buttons.length, Home: 0, End: -1 }[event.key];
        const next = to === undefined ? undefined : this.buttons.at(to);
        next?.focus();
        next?.click();
      };
    }
    this.paint();
  }

  select(name: Name): void {
    if (name === this.current) return;
    this.current = name;
    this.paint();
    this.changed(name);
  }

  private paint(): void {
    for (const tab of this.buttons) {
      const selected = tab.value === this.current;
      tab.setAttribute("aria-selected", `${selected}`);
      tab.tabIndex = selected ? 0 : -1;
      document.getElementById(`${tab.value}-panel`)?.toggleAttribute("hidden", !selected);
    }
  }
}
