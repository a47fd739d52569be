import type { Checked, Diagnostic, Finding } from "./api";
import { button, fill, make, markCurrent, part, prose } from "./dom";
import { duration, plural } from "./words";

type Tone = "good" | "bad" | "doubt";

function verdictOf({ report, unit, time_limit }: Checked): [Tone, headline: string, detail: string] {
  const time = duration(report.route?.time ?? 0, unit);
  const limit = time_limit === undefined ? "" : ` The limit is ${duration(time_limit, unit)}.`;
  const stopped = report.limit === "memory" ? "the memory ran out" : "the time ran out";
  const best = report.route ? `Best way out found: ${time}.` : "No way out was found.";
  const fastest = report.status === "unknown" ? best : `Fastest way out: ${time}.${limit}`;
  if (report.status === "unsolvable") return ["bad", "Cannot be won", "It is proved that no play wins."];
  if (report.status === "out_of_time") return ["bad", "Out of time", fastest];
  if (report.softlock === "found" && !report.findings.some(({ code }) => code === "softlock")) {
    return ["doubt", "Can be won, with traps that you accept", fastest];
  }
  if (report.softlock === "found") return ["bad", "Players can get trapped", fastest];
  if (report.softlock === "none") return ["good", "Can be won, with no trap", fastest];
  if (report.route) return ["doubt", "Can be won", `${fastest} Traps are not ruled out: ${stopped}.`];
  return ["doubt", "Unknown", `${best} The search ended when ${stopped}.`];
}

/** Lists a finding's notes and its fix, but not the steps of its route, which a click shows better. */
function details({ notes = [], fix, route }: Finding): HTMLElement[] {
  const kept = route ? notes.filter(({ label }) => label && label !== "after") : notes;
  const labelled = fix ? [...kept, { label: "fix", text: fix }] : kept;
  return labelled.map(({ label, text }) => make("span", "detail", make("b", "", label), prose("", text)));
}

/** The verdict, and the list of what is wrong. */
export class Findings {
  private readonly verdict = part("verdict", HTMLElement);
  private readonly list = part("findings", HTMLElement);

  /** `chosen` is told of a click on a finding, and of none when that is clicked again. */
  constructor(private readonly chosen: (finding?: Finding) => void) {}

  show(checked: Checked, findings: Finding[]): void {
    this.announce(...verdictOf(checked));
    this.fill(findings);
    const { omitted } = checked.report;
    if (omitted) this.list.append(make("li", "empty", `And ${omitted} more.`));
  }

  showMistakes(mistakes: Diagnostic[]): void {
    this.announce("bad", "Cannot be read", `${plural(mistakes.length, "mistake")} in the text.`);
    this.fill(mistakes);
  }

  showTrouble(headline: string, detail: string): void {
    this.announce("doubt", headline, detail);
    this.fill([], "");
  }

  deselect(): void {
    markCurrent(this.list.querySelectorAll("button"), -1);
  }

  private announce(tone: Tone, headline: string, detail: string): void {
    this.verdict.className = tone;
    fill(this.verdict, make("strong", "", headline), " ", make("span", "", detail));
  }

  private fill(findings: Finding[], none = "Nothing to report."): void {
    part("findings-count", HTMLElement).textContent = findings.length > 0 ? `${findings.length}` : "";
    fill(this.list, ...findings.map((finding, i) => this.entry(finding, i)));
    if (findings.length === 0) fill(this.list, make("li", "empty", none));
  }

  private entry(finding: Finding, index: number): HTMLElement {
    const click = () => {
      const again = entry.getAttribute("aria-current") === "true";
      markCurrent(this.list.querySelectorAll("button"), again ? -1 : index);
      this.chosen(again ? undefined : finding);
    };
    const heading = make(
      "span",
      "heading",
      make("span", `code ${finding.severity}`, finding.code ?? finding.severity),
      prose("message", finding.message),
      finding.line !== undefined && make("span", "place", `line ${finding.line}`),
    );
    const entry = button("finding", click, heading, ...details(finding));
    return make("li", "", entry);
  }
}
