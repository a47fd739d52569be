// The host of the single page. Each call has a worker to itself, so none waits behind a search.
import { ZSTDDecoder } from "zstddec";
import { type Call, type Host, hear } from "./host";
import { type Packed, scriptAddress } from "./packed";
import type { Order, Report } from "./runner";
import { language, say, Trouble } from "./words";

/** How many workers may wait for a call. */
const mostIdle = 4;

/** WebAssembly never gives memory back, so a worker that has grown past this many bytes is replaced. */
const mostMemory = 128 << 20;

/** How long, in milliseconds, a worker has to stop a call before it is ended. */
const patience = 1000;

/** The workers that wait for a call. They all run the program from one compiled module. */
class Workers {
  private readonly idle: Worker[] = [];

  constructor(
    private readonly script: string,
    private readonly program: WebAssembly.Module,
  ) {}

  /** Returns a worker, and sees that another is ready for the next call. */
  take(): Worker {
    const worker = this.idle.pop() ?? this.start();
    if (this.idle.length === 0) this.idle.push(this.start());
    return worker;
  }

  giveBack(worker: Worker, memory: number): void {
    worker.onmessage = worker.onerror = null;
    if (memory <= mostMemory && this.idle.length < mostIdle) this.idle.push(worker);
    else worker.terminate();
  }

  private start(): Worker {
    const worker = new Worker(this.script);
    worker.postMessage(this.program);
    return worker;
  }
}

async function compile(base64: string): Promise<WebAssembly.Module> {
  const decoder = new ZSTDDecoder();
  const [compressed] = await Promise.all([fetch(`data:;base64,${base64}`), decoder.init()]);
  const program = decoder.decode(new Uint8Array(await compressed.arrayBuffer()));
  return WebAssembly.compile(program as Uint8Array<ArrayBuffer>);
}

function work(workers: Workers, call: Call): Promise<object> {
  const { path, lang, body = "{}", signal } = call;
  const worker = workers.take();
  const order = (what: Order) => worker.postMessage(what);
  return new Promise((resolve, reject) => {
    let lastResort: ReturnType<typeof setTimeout> | undefined;
    const stop = () => {
      order("stop");
      lastResort = setTimeout(() => worker.terminate(), patience);
      reject(signal?.reason);
    };
    const crashed = (fault: string) => {
      worker.terminate();
      reject(language ? new Trouble(() => say("notice.crashed", fault)) : new Error(fault));
    };
    worker.onerror = ({ message }) => crashed(message);
    worker.onmessage = ({ data }: MessageEvent<Report>) => {
      if ("fault" in data) return crashed(data.fault);
      const answer = hear(data.message, call);
      if (!answer) return;
      signal?.removeEventListener("abort", stop);
      clearTimeout(lastResort);
      workers.giveBack(worker, data.memory);
      resolve(answer);
    };
    signal?.addEventListener("abort", stop);
    order({ path, lang, body });
  });
}

export function engineHost({ runner, program }: Packed): Host {
  const started = compile(program).then((compiled) => new Workers(scriptAddress(runner), compiled));
  return async (call) => {
    const workers = await started;
    call.signal?.throwIfAborted();
    const answer = await work(workers, call);
    if (call.path === "setup") document.getElementById("starting")?.remove(); // the page now has what it needs
    return answer;
  };
}
