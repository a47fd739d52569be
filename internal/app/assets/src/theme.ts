import { part } from "./dom";

/** Follows the system's light or dark, until the button is used. */
export function setUpTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const toggle = part("theme", HTMLButtonElement);
  const systemTheme = () => (system.matches ? "dark" : "light");
  const apply = () => {
    const theme = localStorage.getItem("theme") ?? systemTheme();
    document.documentElement.dataset.theme = theme;
    toggle.setAttribute("aria-pressed", `${theme === "dark"}`);
  };
  toggle.onclick = () => {
    const theme = document.documentElement.dataset.theme === "dark" ? "light" : "dark";
    if (theme === systemTheme()) localStorage.removeItem("theme");
    else localStorage.setItem("theme", theme);
    apply();
  };
  system.onchange = apply;
  apply();
}
