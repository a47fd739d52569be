// How calls reach Go: the form of a host, and the host that is a server. The other is in engine.ts.
import { NoServer } from "./words";

/** What a search has proved so far: the time of the best win found, and that none is below a bound. */
export interface Progress {
  best?: number;
  lower_bound: number;
  unit?: string;
}

export type Listener = (progress: Progress) => void;

export interface Call {
  method: string;
  path: string;
  lang: string;
  body?: string;
  signal?: AbortSignal;
  progressed?: Listener;
}

/** Works on a call until its signal aborts. It returns the answer, which may be a failure. */
export type Host = (call: Call) => Promise<object>;

/** Reads a message from Go. It returns the answer, or passes the call's progress on and returns nothing. */
export function hear(message: string, { signal, progressed }: Call): object | undefined {
  const heard = JSON.parse(message);
  if (!("progress" in heard)) return heard;
  if (!signal?.aborted) progressed?.(heard.progress);
  return undefined;
}

async function* linesOf({ body }: Response): AsyncGenerator<string> {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let read = await reader?.read(); read?.value !== undefined; read = await reader?.read()) {
    const lines = (rest + read.value).split("\n");
    rest = lines.pop() ?? "";
    yield* lines;
  }
  if (rest) yield rest;
}

export const serverHost: Host = async (call) => {
  const { method, path, lang, body, signal, progressed } = call;
  const headers = { "Content-Type": "application/json", Accept: `application/${progressed ? "x-ndjson" : "json"}` };
  let answer: object | undefined;
  try {
    // The language is in the address, so that it also holds if the body is refused.
    const response = await fetch(`api/${path}?lang=${lang}`, { method, headers, body, signal });
    for await (const line of linesOf(response)) answer = hear(line, call);
    if (answer) return response.ok ? answer : { code: response.status, ...answer };
  } catch {
    signal?.throwIfAborted();
  }
  throw new NoServer();
};
