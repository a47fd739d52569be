// The script of a page that `wayout draw` or `runbook` writes: it lays out the pictures, zooms one, and opens the regions of a map.
import { fill, make } from "./dom";
import { startGraphviz } from "./graphviz";
import { place } from "./place";
import { enableRegions, showTrail, type TrailWords } from "./regions";
import { readable, Zoom, type ZoomButtons } from "./zoom";

/** Package viewer defines these in the page's language. `failure` has %s for the reason. */
declare const words: TrailWords & Record<"failure" | keyof ZoomButtons, string>;

/** The map of a region: see `opening` in package draw. */
interface Opening {
  region: string;
  content: string;
  layout: string;
}

const content = (id: string) => document.getElementById(id)?.textContent ?? "";

function unpack(base64: string): Promise<string> {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
}

async function unpackGraphviz(): ReturnType<typeof startGraphviz> {
  const script = document.createElement("script");
  script.textContent = await unpack(content("graphviz"));
  document.head.append(script);
  return startGraphviz();
}

function open(region: string): void {
  location.hash = encodeURIComponent(region);
}

/** Makes a figure zoom, and gives it buttons for that. The page's style lets it fill 90% of the window. */
function zoomOf(figure: HTMLElement): Zoom {
  const control = (text: string, title = text) => Object.assign(make("button", "", text), { title });
  const buttons = { zoomOut: control("−", words.zoomOut), zoomIn: control("+", words.zoomIn), fit: control(words.fit) };
  figure.before(make("menu", "", ...Object.values(buttons)));
  figure.tabIndex = 0;
  const zoom = new Zoom(figure, buttons, readable, () => 0.9 * innerHeight);
  addEventListener("resize", () => zoom.resize());
  return zoom;
}

/** Shows the region that the address names after its #, so that the browser's Back button and bookmarks work. */
function followAddress(figure: HTMLElement, nav: HTMLElement, maps: Opening[], layOut: LayOut): void {
  const zoom = zoomOf(figure);
  const exists = (region: string) => maps.some((map) => map.region === region);
  const show = () => {
    const map = maps.find(({ region }) => encodeURIComponent(region) === location.hash.slice(1)) ?? maps[0];
    const svg = new DOMParser().parseFromString(map?.content ?? "", "image/svg+xml").querySelector("svg");
    if (!map || !svg) return;
    layOut(svg, map.layout);
    fill(figure, document.adoptNode(svg));
    enableRegions(svg, open, exists);
    showTrail(nav, map.region, svg, words, open, exists);
    scrollTo(0, 0);
    zoom.look({});
    zoom.reveal(svg.querySelector(".room,.region") ?? svg);
  };
  addEventListener("hashchange", show);
  show();
}

type LayOut = (svg: SVGSVGElement, question: string) => void;

async function start(figure: HTMLElement): Promise<void> {
  // A box opens even while the rest is being unpacked. A stub does if the page has its region.
  figure.onclick = ({ target }) => {
    const box = target instanceof Element && target.closest<SVGElement>(".region,[data-region][tabindex]");
    if (box) open(box.dataset.region ?? "");
  };
  const graphviz = content("graphviz") ? await unpackGraphviz() : undefined;
  const nav = document.querySelector("nav"); // a page that is made for paper has none
  const layOut: LayOut = (picture, question) => question && graphviz && place(picture, graphviz(question));
  if (nav && content("regions"))
    return followAddress(figure, nav, JSON.parse(await unpack(content("regions"))), layOut);
  for (const svg of document.querySelectorAll<SVGSVGElement>("figure > svg")) {
    layOut(svg, svg.parentElement?.dataset.layout ?? "");
  }
  if (nav) zoomOf(figure).resize();
}

const figure = document.querySelector("figure");
if (figure) {
  start(figure).catch((error) =>
    fill(
      figure,
      words.failure.replace("%s", () => `${error}`),
    ),
  );
}
