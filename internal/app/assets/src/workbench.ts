// The workbench's entry point: it joins the editor, the toolbar and the studio.
import { api, type Level, type Setup } from "./api";
import { Documents } from "./documents";
import { fill, part } from "./dom";
import { derivedDownloads, download } from "./download";
import { Editor } from "./editor";
import { setUpGenerator } from "./generate";
import { fillMenu, type MenuItem } from "./menu";
import { Notice } from "./notice";
import { Studio } from "./studio";
import { setUpTheme } from "./theme";
import { language, say, speak, type Translation } from "./words";

const notice = new Notice();

function downloads(studio: Studio, level: () => Level): MenuItem[] {
  return [
    { label: say("download.level"), act: () => download(level().name, level().source) },
    ...derivedDownloads(studio, level().name, notice),
  ];
}

function levelsToOpen({ file, examples }: Setup, documents: Documents): MenuItem[] {
  const own = file ? [{ label: file, about: say("toolbar.yourFile"), act: () => documents.open(undefined) }] : [];
  return [
    ...own,
    ...examples.map((e) => ({ label: e.name, about: language.examples[e.name], act: () => documents.open(e) })),
  ];
}

/** Fills the list of languages, and speaks one. `changed` is told once the page speaks another. */
function setUpLanguages(translations: Translation[], first: string, changed: () => void): void {
  const list = part("lang", HTMLSelectElement);
  const speakChosen = () => speak(translations[list.selectedIndex] ?? language);
  fill(list, ...translations.map(({ name, lang }) => new Option(name, lang, lang === first, lang === first)));
  speakChosen();
  list.onchange = () => {
    speakChosen();
    changed();
  };
}

async function start(translations: [Translation, ...Translation[]]): Promise<void> {
  speak(translations[0]); // in case the setup fails
  const setup = await api.setup();
  const editor: Editor = new Editor(part("editor", HTMLElement), () => {
    documents.paint();
    studio.refresh();
  });
  const level = (): Level => ({
    source: editor.text,
    name: documents.name,
    format: documents.format,
    page: documents.page,
  });
  const studio: Studio = new Studio(editor, level, notice.failed);
  const documents: Documents = new Documents(setup, editor, notice, () => studio.reset());

  const fillMenus = () => {
    fillMenu("open-menu", levelsToOpen(setup, documents));
    fillMenu("download-menu", downloads(studio, level));
  };
  setUpLanguages(translations, setup.lang, () => {
    fillMenus();
    notice.paint();
    documents.paint();
    editor.reword();
    studio.reword();
  });
  fillMenus();
  part("download", HTMLButtonElement).onclick = fillMenus; // it offers what the picture can be
  setUpGenerator((made) => documents.open(made));
  const first = setup.lang === "zh" ? "three-floors.yaml" : "dungeon.yaml";
  await documents.start(setup.examples.find((e) => e.name === first) ?? { name: "level.yaml", source: "" });
  editor.focus();
}

setUpTheme();
api.words().then(
  (translations) => start(translations).catch(notice.failed),
  (error) => fill(document.body, `${error}`), // the page has no words of its own to say it in
);
