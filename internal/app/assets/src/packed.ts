/** What the single page carries in place of a server. The release command writes it. */
export interface Packed {
  /** The Go program internal/app/wasm, compressed with Zstandard and in base64. */
  program: string;
  /** The script of a worker that answers calls: Go's support for WebAssembly, then runner.ts. */
  runner: string;
  /** The script of worker.ts. */
  worker: string;
}

/** It is undefined in the page that the server sends. */
export const packed: Packed | undefined =
  JSON.parse(document.getElementById("packed")?.textContent ?? "null") ?? undefined;

/** Returns an address from which a worker can load a script. */
export function scriptAddress(script: string): string {
  return URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
}
