// Bundles src/ into dist/, and into the dist/ of the Go package viewer. Both are committed,
// so that building wayout needs Go alone. With --check it writes nothing, and fails if one is stale.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { graphvizVersion } from "@viz-js/viz";
import { build } from "esbuild";

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");

/**
 * Returns the licences of the packages that some files belong to.
 * @param {string[]} inputs
 */
function licences(inputs) {
  const packages = inputs.flatMap((path) => path.match(/^node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
  return [...new Set(packages)].sort().map((folder) => {
    const { name, version } = JSON.parse(read(join(folder, "package.json")));
    return `${name} ${version}\n\n${read(join(folder, "LICENSE"))}`;
  });
}

const bundled = await build({
  entryPoints: ["src/workbench.ts", "src/workbench.css", "src/worker.ts", "src/runner.ts", "src/viewer.ts"],
  outdir: "dist",
  bundle: true,
  minify: true,
  target: "es2022",
  legalComments: "none",
  metafile: true,
  write: false,
});

const graphvizNotice = read("licences/graphviz.txt")
  .replaceAll("GRAPHVIZ_VERSION", graphvizVersion)
  .replaceAll("VIZ_VERSION", JSON.parse(read("node_modules/@viz-js/viz/package.json")).version);

const viewer = "../../tool/draw/viewer/dist";
const folders = ["dist", viewer];

/** The content of each file to write, by its path. */
const files = new Map([
  ["dist/index.html", read("src/index.html")],
  ["dist/dark.css", read("src/generated/dark.css")],
  ["dist/LICENSE-editor.txt", licences(Object.keys(bundled.metafile.inputs)).join("\n----\n\n")],
  [`${viewer}/graphviz.js`, read("node_modules/@viz-js/viz/dist/viz-global.js")],
  [`${viewer}/LICENSE-graphviz.txt`, graphvizNotice],
]);
for (const { path, text } of bundled.outputFiles) {
  const name = basename(path);
  files.set(`${name === "viewer.js" ? viewer : "dist"}/${name}`, text);
}

if (process.argv.includes("--check")) {
  const present = folders.flatMap((folder) => readdirSync(folder).map((name) => `${folder}/${name}`));
  const paths = new Set([...files.keys(), ...present]);
  const stale = [...paths].filter((path) => !existsSync(path) || read(path) !== files.get(path));
  if (stale.length > 0) {
    console.error(`stale: ${stale.join(", ")}; run \`npm run build\` and commit the result`);
    process.exit(1);
  }
} else {
  for (const folder of folders) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
  }
  for (const [path, text] of files) writeFileSync(path, text);
}
