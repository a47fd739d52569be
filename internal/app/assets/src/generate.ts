import { api, type Document } from "./api";
import { fill, messageOf, part, prose } from "./dom";
import { Latest } from "./latest";
import { capitalised, language, say } from "./words";

/** Sets up the dialogue that generates a level. Its fields are named as the API names them. */
export function setUpGenerator(made: (level: Document) => void): void {
  const dialog = part("generator", HTMLDialogElement);
  const form = part("generator-form", HTMLFormElement);
  const style = part("generator-style", HTMLSelectElement);
  const theme = part("generator-theme", HTMLSelectElement);
  const status = part("generator-status", HTMLElement);
  const work = new Latest((error) =>
    fill(
      status,
      ...messageOf(error)
        .split("\n")
        .map((line) => prose("told", capitalised(line))),
    ),
  );
  const showStyle = () => {
    for (const group of form.querySelectorAll("fieldset")) group.disabled = group.dataset.style !== style.value;
  };
  style.onchange = showStyle;
  part("generate", HTMLButtonElement).onclick = () => {
    status.textContent = "";
    const themes = Object.entries({ "": say("generate.usual"), ...language.themes });
    theme.replaceChildren(...themes.map(([name, title]) => new Option(title, name, false, name === theme.value)));
    showStyle();
    dialog.showModal();
  };
  part("generator-cancel", HTMLButtonElement).onclick = () => dialog.close();
  dialog.onclose = () => work.cancel();
  form.onsubmit = (event) => {
    event.preventDefault();
    const fields = new FormData(form);
    const options: Record<string, string | number | boolean> = {
      seed: Math.floor(Math.random() * 1e6),
      pick_theme: fields.get("seed") === "", // a seed that is given keeps its level
    };
    for (const [name, value] of fields) {
      if (value === "") continue;
      if (name === "seed")
        options[name] = `${BigInt(`${value}`)}`; // as a number it would be rounded
      else options[name] = Number.isNaN(Number(value)) ? `${value}` : Number(value);
    }
    status.textContent = say("generate.working");
    work.run(async (signal) => {
      const level = await api.generate(options, signal);
      dialog.close();
      made(level);
    });
  };
}
