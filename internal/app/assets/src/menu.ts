import { button, fill, make, part } from "./dom";

export interface MenuItem {
  label: string;
  about?: string;
  /** Whether a rule sets it apart from the items before it. */
  apart?: boolean;
  act: () => void;
}

/** Hangs a pop-up, which the browser opens and closes, under its button. `opening` is told each time it opens. */
export function setUpPopUp(id: string, opening = (_: HTMLElement) => {}): void {
  const popUp = part(id, HTMLElement);
  popUp.onbeforetoggle = ({ newState }) => {
    const opener = document.querySelector(`[popovertarget="${id}"]`)?.getBoundingClientRect();
    if (newState !== "open" || !opener) return;
    popUp.style.inset = `${opener.bottom + 4}px ${innerWidth - opener.right}px auto auto`;
    opening(popUp);
  };
}

/** Sets up a menu that the arrow keys move in. It asks for its items each time it opens. */
export function setUpMenu(id: string, items: () => MenuItem[]): void {
  setUpPopUp(id, (menu) => {
    const entries = items().map(({ label, about, apart, act }) => {
      const click = () => {
        menu.hidePopover();
        act();
      };
      return button(apart ? "apart" : "", click, label, about && make("small", "", about));
    });
    fill(menu, ...entries);
    entries[0]?.setAttribute("autofocus", "");
    for (const [i, entry] of entries.entries()) {
      entry.onkeydown = ({ key }) => {
        if (key === "ArrowDown") entries.at((i + 1) % entries.length)?.focus();
        if (key === "ArrowUp") entries.at(i - 1)?.focus();
      };
    }
  });
}
