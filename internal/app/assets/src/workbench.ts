// The workbench's entry point: it joins the editor, the toolbar and the studio.
import { api, type Level } from "./api";
import { setUpBringing } from "./bring";
import { Documents } from "./documents";
import { fill, part } from "./dom";
import { derivedDownloads } from "./download";
import { Editor } from "./editor";
import { setUpGenerator } from "./generate";
import { setUpMenu } from "./menu";
import { Notice } from "./notice";
import { followOutline } from "./outline";
import { Settings } from "./settings";
import { recall, remember } from "./storage";
import { Studio } from "./studio";
import { setUpTheme } from "./theme";
import { language, say, speak, type Translation } from "./words";

const notice = new Notice();

/**
 * Fills the list of languages, and speaks the one that was last chosen in place of the host's, or else the
 * host's. `changed` is told once the page speaks another.
 */
function setUpLanguages(translations: Translation[], hosts: string, changed: () => void): void {
  const [list, key] = [part("lang", HTMLSelectElement), `wayout-lang-${hosts}`];
  const first = recall("local", key) ?? hosts;
  const speakChosen = () => speak(translations[list.selectedIndex] ?? language);
  fill(list, ...translations.map(({ name, lang }) => new Option(name, lang, lang === first, lang === first)));
  speakChosen();
  list.onchange = () => {
    remember("local", key, list.value);
    speakChosen();
    changed();
  };
}

async function start(translations: [Translation, ...Translation[]]): Promise<void> {
  speak(translations[0]); // in case the setup fails
  const setup = await api.setup();
  const level = (): Level => ({ ...documents.level, ...settings.overrides });
  const refresh = (opened = false) => {
    notice.hide("text"); // which is about the text as it was
    studio.refresh();
    outline(opened);
  };
  const editor: Editor = new Editor({
    changed(draft) {
      documents.keep(draft);
      if (draft === editor.draft) refresh();
    },
    fixed: ({ message }) => notice.show("text", () => say("fix.applied", message), { "fix.undo": () => editor.undo() }),
  });
  const studio: Studio = new Studio(editor, level, notice.failed);
  const settings: Settings = new Settings(() => studio.refresh());
  const outline = followOutline(editor, settings, level, notice);
  const documents: Documents = new Documents(setup, editor, notice, (again) => {
    settings.reset(again);
    studio.reset();
    refresh(true);
  });
  notice.onServerBack = refresh;

  setUpLanguages(translations, setup.lang, () => {
    notice.paint();
    documents.paint();
    editor.reword();
    studio.reword();
    outline(true);
  });
  const bringing = setUpBringing(documents, editor, notice);
  setUpMenu("open-menu", () => [...bringing(), ...documents.menu()]);
  setUpMenu("download-menu", () => [
    { label: say("download.level"), act: () => documents.download() },
    ...derivedDownloads(studio, level().name, notice),
  ]);
  setUpGenerator((made) => documents.openText(made));
  await documents.start();
}

setUpTheme();
api.words().then(
  (translations) => start(translations).catch(notice.failed),
  (error) => fill(document.body, `${error}`), // the page has no words of its own to say it in
);
