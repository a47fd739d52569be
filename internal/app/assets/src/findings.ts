import type { Checked, Diagnostic, Finding, Fix } from "./api";
import { button, fill, make, markCurrent, part, prose } from "./dom";
import { announce } from "./verdict";
import { capitalised, type Label, say } from "./words";

const severities: Record<Diagnostic["severity"], Label> = {
  error: "findings.error",
  warning: "findings.warning",
  note: "findings.note",
};

/**
 * Lists a finding's notes and its fix. If it has a route, its notes begin with the steps, of which only
 * the first has a label. Those are left out, since a click shows them better. So is a fix whose
 * every alternative has a button.
 */
function details({ notes = [], fix, fixes, cell_fixes, route }: Finding): HTMLElement[] {
  const kept = route ? notes.slice(1).filter(({ label }) => label) : notes;
  const hasButtons = fixes || cell_fixes?.some(({ message }) => message === fix) || cell_fixes?.[1];
  const labelled = fix && !hasButtons ? [...kept, { label: say("findings.fix"), text: fix }] : kept;
  return labelled.map(({ label, text }) => make("span", "detail", make("b", "", label), prose("", text)));
}

/** The list of what is wrong. */
export class Findings {
  private readonly list = part("findings", HTMLElement);

  /** `chosen` is told of a click on a finding, and of none when that is clicked again. */
  constructor(
    private readonly chosen: (finding?: Finding) => void,
    private readonly apply: (fix: Fix) => void,
  ) {}

  show(checked: Checked, findings: Finding[]): void {
    this.fill(findings);
    const { omitted } = checked.report;
    if (omitted) this.list.append(make("li", "empty", say("findings.omitted", omitted)));
  }

  showMistakes(mistakes: Diagnostic[]): void {
    announce("bad", "verdict.invalid", say("verdict.mistakes", mistakes.length));
    this.fill(mistakes);
  }

  showTrouble(headline: Label, detail: string): void {
    announce("doubt", headline, detail);
    this.fill([], "");
  }

  deselect(): void {
    markCurrent(this.list.querySelectorAll(".finding"), -1);
  }

  private fill(findings: Finding[], none = say("findings.none")): void {
    part("findings-count", HTMLElement).textContent = findings.length > 0 ? `${findings.length}` : "";
    fill(this.list, ...findings.map((finding, i) => this.entry(finding, i)));
    if (findings.length === 0) fill(this.list, make("li", "empty", none));
  }

  private entry(finding: Finding, index: number): HTMLElement {
    const click = () => {
      const again = entry.getAttribute("aria-current") === "true";
      markCurrent(this.list.querySelectorAll(".finding"), again ? -1 : index);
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
    const fixes = (finding.fixes ?? finding.cell_fixes)?.map((fix) =>
      button("", () => this.apply(fix), make("b", "", say("fix.apply")), prose("", capitalised(fix.message))),
    );
    return make("li", "", entry, fixes && make("div", "fixes", ...fixes));
  }
}
