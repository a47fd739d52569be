import { api } from "./api";
import { packed, scriptAddress } from "./packed";
import type { Layout } from "./place";
import { say, Trouble } from "./words";
import type { Answer } from "./worker";

const layoutsKept = 8;

/** How long, in milliseconds, a layout that nobody wants may hold up the next. */
const patience = 1000;

async function workerAddress(): Promise<string> {
  return packed ? scriptAddress(`${(await api.graphviz()).source};${packed.worker}`) : "worker.js";
}

/** Lays out graphs in a worker, one at a time, and remembers the last few. */
export class Layouts {
  private readonly address = workerAddress();
  private worker = this.start();
  private readonly known = new Map<string, Layout>();
  private running?: { done: Promise<unknown>; dot: string; since: number; abandon: () => void };

  async of(dot: string, signal: AbortSignal): Promise<Layout> {
    while (this.running && !this.known.has(dot)) {
      const { done, since, abandon } = this.running;
      const timer = this.running.dot === dot ? undefined : setTimeout(abandon, since + patience - performance.now());
      await done;
      clearTimeout(timer);
      signal.throwIfAborted();
    }
    const answer = this.known.get(dot) ?? (await this.ask(dot));
    signal.throwIfAborted();
    return answer;
  }

  private async start(): Promise<Worker> {
    return new Worker(await this.address);
  }

  private async ask(dot: string): Promise<Layout> {
    const answered = new Promise<Answer>((resolve) => {
      const failed = () => resolve({ error: say("picture.noGraphviz") });
      this.worker.then((worker) => {
        worker.onmessage = ({ data }: MessageEvent<Answer>) => resolve(data);
        worker.onerror = failed;
        worker.postMessage(dot);
      }, failed);
    });
    let abandon = () => {};
    const abandoned = new Promise<Answer>((resolve) => {
      abandon = () => resolve({ error: say("picture.tooSlow") });
    });
    const done = Promise.race([answered, abandoned]).then((answer) => this.finish(dot, answer));
    this.running = { done, dot, since: performance.now(), abandon };
    const answer = await done;
    if ("error" in answer) throw new Trouble(() => say("picture.notLaidOut", answer.error));
    return answer.layout;
  }

  private finish(dot: string, answer: Answer): Answer {
    this.running = undefined;
    if ("error" in answer) {
      this.worker.then((worker) => worker.terminate());
      this.worker = this.start();
      return answer;
    }
    this.known.set(dot, answer.layout);
    for (const old of [...this.known.keys()].slice(0, -layoutsKept)) this.known.delete(old);
    return answer;
  }
}
