import type { Checked, Diagnostic, Finding } from "./api";
import { button, fill, make, markCurrent, part, prose } from "./dom";
import { duration, type Label, paragraph, say } from "./words";

type Tone = "good" | "bad" | "doubt";

const severities: Record<Diagnostic["severity"], Label> = {
  error: "findings.error",
  warning: "findings.warning",
  note: "findings.note",
};

function verdictOf({ report, unit, time_limit }: Checked): [Tone, headline: Label, detail: string] {
  const time = duration(report.route?.time ?? 0, unit);
  const limit = time_limit === undefined ? "" : say("verdict.limit", duration(time_limit, unit));
  const stopped = say(report.limit === "memory" ? "verdict.noMemory" : "verdict.noTime");
  const best = report.route ? say("verdict.bestFound", time) : say("verdict.noneFound");
  const fastest = report.status === "unknown" ? best : paragraph(say("verdict.fastest", time), limit);
  if (report.status === "unsolvable") return ["bad", "verdict.unsolvable", say("verdict.proved")];
  if (report.status === "out_of_time") return ["bad", "verdict.outOfTime", fastest];
  if (report.softlock === "found" && !report.findings.some(({ code }) => code === "softlock")) {
    return ["doubt", "verdict.acceptedTraps", fastest];
  }
  if (report.softlock === "found") return ["bad", "verdict.traps", fastest];
  if (report.softlock === "none") return ["good", "verdict.noTrap", fastest];
  if (report.route) return ["doubt", "verdict.winnable", paragraph(fastest, say("verdict.mayTrap", stopped))];
  return ["doubt", "verdict.unknown", paragraph(best, say("verdict.searchEnded", stopped))];
}

/**
 * Lists a finding's notes and its fix. If it has a route, its notes begin with the steps, of which only
 * the first has a label. Those are left out, since a click shows them better.
 */
function details({ notes = [], fix, route }: Finding): HTMLElement[] {
  const kept = route ? notes.slice(1).filter(({ label }) => label) : notes;
  const labelled = fix ? [...kept, { label: say("findings.fix"), text: fix }] : kept;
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
    if (omitted) this.list.append(make("li", "empty", say("findings.omitted", omitted)));
  }

  showMistakes(mistakes: Diagnostic[]): void {
    this.announce("bad", "verdict.invalid", say("verdict.mistakes", mistakes.length));
    this.fill(mistakes);
  }

  showTrouble(headline: Label, detail: string): void {
    this.announce("doubt", headline, detail);
    this.fill([], "");
  }

  deselect(): void {
    markCurrent(this.list.querySelectorAll("button"), -1);
  }

  private announce(tone: Tone, headline: Label, detail: string): void {
    this.verdict.className = tone;
    fill(this.verdict, make("strong", "", say(headline)), " ", make("span", "", detail));
  }

  private fill(findings: Finding[], none = say("findings.none")): void {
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
      make("span", `code ${finding.severity}`, finding.code ?? say(severities[finding.severity])),
      prose("message", finding.message),
      finding.line !== undefined && make("span", "place", say("findings.line", finding.line)),
    );
    const entry = button("finding", click, heading, ...details(finding));
    return make("li", "", entry);
  }
}
