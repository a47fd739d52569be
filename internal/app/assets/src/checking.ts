// A check that tells what it knows on the way. Its verdict can be had long before the least time is proved.
import { api, type Checked, type Level } from "./api";
import type { Progress } from "./host";
import { showVerdict } from "./verdict";

/** How long, in milliseconds, work takes before it is called slow. */
export const slow = 250;

export interface Audience {
  /** Is told once the check proves slow. */
  waiting(): void;
  /** Is given the report. If that is slow to come, it may be given that of a quick check first. */
  found(checked: Checked): void;
}

/** Checks a level, and shows its verdict as that improves. If the check is slow, a quick one runs beside it. */
export async function check(level: Level, signal: AbortSignal, audience: Audience): Promise<void> {
  const over = new AbortController();
  let checked: Checked | undefined;
  let search: Progress = { lower_bound: 0 };
  let isSlow = false;
  const timer = setTimeout(async () => {
    isSlow = true;
    audience.waiting();
    showVerdict(checked, search);
    const quick = await api.check({ ...level, quick: true }, over.signal).catch(() => undefined);
    if (!quick || over.signal.aborted) return; // if it failed, the full check will say why
    checked = quick;
    showVerdict(checked, search);
    audience.found(checked);
  }, slow);
  const end = () => {
    clearTimeout(timer);
    over.abort();
  };
  signal.addEventListener("abort", end);
  try {
    checked = await api.check(level, signal, (progress) => {
      search = progress;
      if (isSlow) showVerdict(checked, search);
    });
  } catch (error) {
    if (signal.aborted || !checked) throw error; // else what the quick check proved still holds
  } finally {
    end();
  }
  showVerdict(checked);
  audience.found(checked);
}
