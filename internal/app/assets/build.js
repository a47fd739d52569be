// Bundles src/ into dist/, which is committed so that building wayout needs Go
// alone. With --check it writes nothing, and fails if dist/ is stale.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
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
  entryPoints: ["src/workbench.ts", "src/workbench.css", "src/worker.ts", "src/viewer.ts"],
  outdir: "dist",
  bundle: true,
  minify: true,
  target: "es2022",
  legalComments: "none",
  metafile: true,
  write: false,
});

const files = new Map([
  ...bundled.outputFiles.map((file) => /** @type {const} */ ([basename(file.path), file.text])),
  ["index.html", read("src/index.html")],
  ["graphviz.js", read("node_modules/@viz-js/viz/dist/viz-global.js")],
  ["LICENSE-graphviz.txt", read("licences/graphviz.txt")],
  ["LICENSE-editor.txt", licences(Object.keys(bundled.metafile.inputs)).join("\n----\n\n")],
]);

if (process.argv.includes("--check")) {
  const names = new Set([...files.keys(), ...readdirSync("dist")]);
  const stale = [...names].filter((name) => !existsSync(`dist/${name}`) || read(`dist/${name}`) !== files.get(name));
  if (stale.length > 0) {
    console.error(`stale in dist/: ${stale.join(", ")}; run \`npm run build\` and commit the result`);
    process.exit(1);
  }
} else {
  rmSync("dist", { recursive: true, force: true });
  mkdirSync("dist");
  for (const [name, text] of files) writeFileSync(`dist/${name}`, text);
}
