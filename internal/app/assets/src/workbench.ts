// The workbench's entry point: it joins the editor, the toolbar and the studio.
import { api, type Level } from "./api";
import { Documents } from "./documents";
import { part } from "./dom";
import { download, pngFile, svgFile } from "./download";
import { Editor } from "./editor";
import { setUpGenerator } from "./generate";
import { type MenuItem, setUpMenu } from "./menu";
import { Notice } from "./notice";
import { Studio } from "./studio";
import { setUpTheme } from "./theme";

const notice = new Notice();

function downloads(studio: Studio, level: () => Level): MenuItem[] {
  const picture = (label: string, extension: string, content: (svg: SVGSVGElement) => Promise<Blob | string>) => {
    const save = async () => {
      const { svg } = studio.canvas;
      if (!svg) throw new Error("There is no picture to download.");
      download(`${level().name.replace(/\.[^.]*$/, "")}-${studio.views.current}.${extension}`, await content(svg));
    };
    return { label, act: () => save().catch(notice.failed) };
  };
  const fromServer = (label: string, to: string) =>
    picture(label, to, async () => (await api.draw({ ...studio.picture(), to })).content);
  return [
    { label: "The level", act: () => download(level().name, level().source) },
    picture("Picture as SVG", "svg", async (svg) => svgFile(svg)),
    picture("Picture as PNG", "png", pngFile),
    fromServer("Picture as a web page", "html"),
    fromServer("Graph for Graphviz", "dot"),
    fromServer("Graph for Mermaid", "mmd"),
  ];
}

async function start(): Promise<void> {
  const setup = await api.setup();
  const lang = part("lang", HTMLSelectElement);
  const editor: Editor = new Editor(part("editor", HTMLElement), () => {
    documents.paint();
    studio.refresh();
  });
  const level = (): Level => ({
    source: editor.text,
    name: documents.name,
    format: documents.format,
    lang: lang.value,
  });
  const studio: Studio = new Studio(editor, level, notice.failed);
  const documents: Documents = new Documents(setup, editor, notice, () => studio.reset());

  lang.value = setup.lang;
  lang.onchange = () => studio.refresh();
  const file = setup.file ? [{ label: setup.file, about: "Your file", act: () => documents.open(undefined) }] : [];
  const examples = setup.examples.map((e) => ({ label: e.name, about: e.about, act: () => documents.open(e) }));
  setUpMenu("open-menu", [...file, ...examples]);
  setUpMenu("download-menu", downloads(studio, level));
  setUpGenerator(
    () => lang.value,
    (made) => documents.open(made),
  );
  const first = setup.lang === "zh" ? "three-floors.yaml" : "dungeon.yaml";
  await documents.start(setup.examples.find((e) => e.name === first) ?? { name: "level.yaml", source: "" });
  editor.focus();
}

setUpTheme();
start().catch(notice.failed);
