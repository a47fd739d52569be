// The workbench's entry point: it joins the editor, the toolbar and the studio.
import { api, type Level, type Setup } from "./api";
import { Documents } from "./documents";
import { fill, part } from "./dom";
import { download, pngFile, svgFile } from "./download";
import { Editor } from "./editor";
import { setUpGenerator } from "./generate";
import { fillMenu, type MenuItem } from "./menu";
import { Notice } from "./notice";
import { Studio } from "./studio";
import { setUpTheme } from "./theme";
import { type Label, language, say, speak, type Translation, Trouble } from "./words";

const notice = new Notice();

function downloads(studio: Studio, level: () => Level): MenuItem[] {
  const picture = (label: Label, extension: string, content: (svg: SVGSVGElement) => Promise<Blob | string>) => {
    const save = async () => {
      const { svg } = studio.canvas;
      if (!svg) throw new Trouble(() => say("download.nothing"));
      download(`${level().name.replace(/\.[^.]*$/, "")}-${studio.views.current}.${extension}`, await content(svg));
    };
    return { label: say(label), act: () => save().catch(notice.failed) };
  };
  const fromServer = (label: Label, to: string) =>
    picture(label, to, async () => {
      const { content, warnings: [warning] = [] } = await api.draw({ ...studio.picture(), to });
      if (warning) notice.show("download", () => warning.message);
      else notice.hide("download");
      return content;
    });
  return [
    { label: say("download.level"), act: () => download(level().name, level().source) },
    {
      label: say("runbook.download"),
      about: say("runbook.means"),
      act: () => studio.writeRunbook((page) => download(`${level().name.replace(/\.[^.]*$/, "")}-runbook.html`, page)),
    },
    picture("download.svg", "svg", async (svg) => svgFile(svg)),
    picture("download.png", "png", pngFile),
    fromServer("download.page", "html"),
    fromServer("download.graphviz", "dot"),
    fromServer("download.mermaid", "mmd"),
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
