let unfinished = 0;

/** Counts work under way, and shows on the body whether the page is up to date. */
function count(change: number): void {
  unfinished += change;
  document.body.dataset.state = unfinished > 0 ? "working" : "ready";
}

/** A kind of work of which only the newest matters. Starting it cancels the last, on the server too. */
export class Latest {
  private controller = new AbortController();

  constructor(private readonly failed: (error: unknown) => void) {}

  cancel(): void {
    this.controller.abort();
  }

  async run(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.cancel();
    this.controller = new AbortController();
    const { signal } = this.controller;
    count(1);
    try {
      await work(signal);
    } catch (error) {
      if (!signal.aborted) this.failed(error);
    } finally {
      count(-1);
    }
  }
}

export function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    setTimeout(resolve, milliseconds);
    signal.addEventListener("abort", () => reject(signal.reason));
  });
}
