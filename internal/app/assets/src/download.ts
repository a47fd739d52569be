import { api } from "./api";
import { make } from "./dom";
import type { MenuItem } from "./menu";
import type { Notice } from "./notice";
import type { Shown } from "./stage";
import type { Studio } from "./studio";
import { type Label, say, Trouble } from "./words";

export function download(name: string, content: Blob | string): void {
  const link = make("a", "");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Returns a picture as a file, at its own size and in its own colours. */
function svgFile(svg: SVGSVGElement): Blob {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  copy.removeAttribute("style");
  for (const reach of copy.querySelectorAll(".reach")) reach.remove();
  return new Blob([new XMLSerializer().serializeToString(copy)], { type: "image/svg+xml" });
}

const longestSide = 8000;

async function pngFile(svg: SVGSVGElement): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svgFile(svg));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(2, longestSide / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(Math.round(image.width * scale), Math.round(image.height * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

const pictureFormats: Record<string, Label> = {
  svg: "download.svg",
  png: "download.png",
  html: "download.page",
  dot: "download.graphviz",
  mmd: "download.mermaid",
};

async function pictureFile({ svg, request }: Shown, to: string, notice: Notice): Promise<Blob | string> {
  if (to === "svg") return svgFile(svg);
  if (to === "png") return pngFile(svg);
  const { content, warnings: [warning] = [] } = await api.draw({ ...request, to });
  if (warning) notice.show("download", () => warning.message);
  else notice.hide("download");
  return content;
}

/** Returns what can be made of the level as it is now: its runbook, and the picture in each format that it has. */
export function derivedDownloads(studio: Studio, levelName: string, notice: Notice): MenuItem[] {
  const stem = levelName.replace(/\.[^.]*$/, "");
  const savePicture = async (to: string) => {
    const { shown } = studio.stage; // the file may have changed while the menu was open
    if (!shown) throw new Trouble(() => say("download.nothing"));
    download(`${stem}-${shown.view}.${to}`, await pictureFile(shown, to, notice));
  };
  const runbook = {
    label: say("runbook.download"),
    about: say("runbook.means"),
    act: () => studio.writeRunbook((page) => download(`${stem}-runbook.html`, page)),
  };
  const { shown } = studio.stage;
  const pictures = Object.entries(pictureFormats)
    .filter(([to]) => shown && ["svg", "png", ...shown.formats].includes(to))
    .map(([to, label]) => ({ label: say(label), act: () => savePicture(to).catch(notice.failed) }));
  return studio.unreadable ? [] : [runbook, ...pictures];
}
