// The line that says whether the level can be won.
import type { Checked } from "./api";
import { fill, make, part } from "./dom";
import type { Progress } from "./host";
import { duration, type Label, paragraph, say } from "./words";

type Tone = "good" | "bad" | "doubt";

/** Tells what is proved of a least time that is still open. */
function bounds({ best, lower_bound: bound, unit }: Progress): string {
  return paragraph(
    best === undefined ? "" : say("verdict.bestFound", duration(best, unit)),
    bound > 0 && bound !== best ? say("verdict.noneUnder", duration(bound, unit)) : "",
  );
}

/** Tells the least time, or the best that a report and a later search have between them. */
function times({ report, unit, time_limit }: Checked, search?: Progress): string {
  const limit = time_limit === undefined ? "" : say("verdict.limit", duration(time_limit, unit));
  if (report.route && report.optimal)
    return paragraph(say("verdict.fastest", duration(report.route.time, unit)), limit);
  const wins = [report.route?.time, search?.best].filter((time) => time !== undefined);
  const best = wins.length > 0 ? Math.min(...wins) : undefined;
  const bound = Math.max(report.lower_bound ?? 0, search?.lower_bound ?? 0);
  const none = best === undefined && !search ? say("verdict.noneFound") : "";
  return paragraph(none, bounds({ best, lower_bound: bound, unit }), limit);
}

function verdictOf(checked?: Checked, search?: Progress): [Tone, headline: Label, detail: string] {
  if (!checked) return ["doubt", "verdict.checking", search ? bounds(search) : ""];
  const { report, time_limit: limit } = checked;
  if (report.status === "unsolvable") return ["bad", "verdict.unsolvable", say("verdict.proved")];
  const detail = paragraph(times(checked, search), search ? say("verdict.goingOn") : "");
  if (report.status === "out_of_time") return ["bad", "verdict.outOfTime", detail];
  const trapped = report.softlock === "found";
  if (trapped && report.findings.some(({ code }) => code === "softlock")) return ["bad", "verdict.traps", detail];

  const stopped = say(report.limit === "memory" ? "verdict.noMemory" : "verdict.noTime");
  const because = (key: "verdict.mayTrap" | "verdict.searchEnded") =>
    paragraph(detail, search ? "" : say(key, stopped));
  const inTime = limit === undefined ? report.winnable : report.route && report.route.time <= limit;
  if (!inTime) return ["doubt", search ? "verdict.checking" : "verdict.unknown", because("verdict.searchEnded")];
  if (trapped) return ["doubt", "verdict.acceptedTraps", detail];
  if (report.softlock === "none") return ["good", "verdict.noTrap", detail];
  return ["doubt", "verdict.winnable", because("verdict.mayTrap")];
}

/** Shows what a check has found, if one has, and how far the search has got, if it still goes on. */
export function showVerdict(checked?: Checked, search?: Progress): void {
  announce(...verdictOf(checked, search));
}

export function announce(tone: Tone, headline: Label, detail: string): void {
  const line = part("verdict", HTMLElement);
  line.className = tone;
  if (line.textContent === `${say(headline)} ${detail}`) return; // a screen reader would say it again
  fill(line, make("strong", "", say(headline)), " ", make("span", "", detail));
}
