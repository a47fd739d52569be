import { api, type Document } from "./api";
import { fill, messageOf, part, prose } from "./dom";
import { Latest } from "./latest";
import { capitalised, say } from "./words";

/** Sets up the dialogue that generates a level. Its fields are named as the API names them. */
export function setUpGenerator(made: (level: Document) => void): void {
  const dialog = part("generator", HTMLDialogElement);
  const form = part("generator-form", HTMLFormElement);
  const style = part("generator-style", HTMLSelectElement);
  const status = part("generator-status", HTMLElement);
  const work = new Latest((error) => fill(status, prose("", capitalised(messageOf(error)))));
  const showStyle = () => {
    for (const group of form.querySelectorAll("fieldset")) group.disabled = group.dataset.style !== style.value;
  };
  style.onchange = showStyle;
  part("generate", HTMLButtonElement).onclick = () => {
    status.textContent = "";
    showStyle();
    dialog.showModal();
  };
  part("generator-cancel", HTMLButtonElement).onclick = () => dialog.close();
  dialog.onclose = () => work.cancel();
  form.onsubmit = (event) => {
    event.preventDefault();
    const options: Record<string, string | number> = { seed: Math.floor(Math.random() * 1e6) };
    for (const [name, value] of new FormData(form)) {
      if (value !== "") options[name] = Number.isNaN(Number(value)) ? `${value}` : Number(value);
    }
    status.textContent = say("generate.working");
    work.run(async (signal) => {
      const level = await api.generate(options, signal);
      dialog.close();
      made(level);
    });
  };
}
