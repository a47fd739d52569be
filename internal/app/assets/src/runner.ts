// Runs the Go program internal/app/wasm in a worker of the single page. The first message
// is the compiled program. Each later one is an Order, which is answered with Reports.
export type Order = { path: string; lang: string; body: string } | "stop";

/** A message from the program, with the bytes of memory that it has; or why it has died. */
export type Report = { message: string; memory: number } | { fault: string };

/** Defined by Go's wasm_exec.js, which must have run. */
declare class Go {
  importObject: WebAssembly.Imports;
  exit(code: number): void;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** Defined by the program, once it runs. */
declare function answer(path: string, lang: string, body: string, send: (message: string) => void): void;
declare function stop(): void;

const report = (what: Report) => postMessage(what);
const fail = (fault: unknown) => report({ fault: `${fault}` });

async function start(program: WebAssembly.Module): Promise<WebAssembly.Memory> {
  const go = new Go();
  go.exit = (code) => fail(`exit ${code}`);
  const instance = await WebAssembly.instantiate(program, go.importObject);
  go.run(instance);
  return instance.exports.mem as WebAssembly.Memory;
}

addEventListener("error", ({ message }) => fail(message));
addEventListener("unhandledrejection", ({ reason }) => fail(reason));

self.onmessage = ({ data: program }: MessageEvent<WebAssembly.Module>) => {
  const started = start(program);
  self.onmessage = async ({ data: order }: MessageEvent<Order>) => {
    const memory = await started;
    if (order === "stop") stop();
    else answer(order.path, order.lang, order.body, (message) => report({ message, memory: memory.buffer.byteLength }));
  };
};
