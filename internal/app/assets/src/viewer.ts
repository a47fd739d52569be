// The script of a page that `wayout draw` writes: it unpacks Graphviz and lays out the picture.
import { startGraphviz } from "./graphviz";
import { place } from "./place";

/** What to say if that fails, with %s for the reason. Package viewer defines it in the page's language. */
declare const failure: string;

const content = (id: string) => document.getElementById(id)?.textContent ?? "";

function unpack(base64: string): Promise<string> {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
}

async function layOut(svg: SVGSVGElement): Promise<void> {
  const script = document.createElement("script");
  script.textContent = await unpack(content("graphviz"));
  document.head.append(script);
  place(svg, (await startGraphviz())(content("question")));
}

for (const svg of document.querySelectorAll("svg")) {
  layOut(svg).catch((error) => svg.replaceWith(failure.replace("%s", () => `${error}`)));
}
