import { button, fill, make, part } from "./dom";

export interface MenuItem {
  label: string;
  about?: string;
  act: () => void;
}

/** Fills a pop-up menu, which the browser opens and closes, and lets the arrow keys move in it. */
export function fillMenu(id: string, items: MenuItem[]): void {
  const menu = part(id, HTMLElement);
  const entries = items.map(({ label, about, act }) => {
    const click = () => {
      menu.hidePopover();
      act();
    };
    return button("", click, label, about && make("small", "", about));
  });
  fill(menu, ...entries);
  menu.onbeforetoggle = () => {
    const opener = document.querySelector(`[popovertarget="${id}"]`)?.getBoundingClientRect();
    if (opener) menu.style.inset = `${opener.bottom + 4}px ${innerWidth - opener.right}px auto auto`;
  };
  entries[0]?.setAttribute("autofocus", "");
  for (const [i, entry] of entries.entries()) {
    entry.onkeydown = ({ key }) => {
      if (key === "ArrowDown") entries.at((i + 1) % entries.length)?.focus();
      if (key === "ArrowUp") entries.at(i - 1)?.focus();
    };
  }
}
