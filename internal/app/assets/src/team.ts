import type { Route, Status, TeamReport, TeamResult } from "./api";
import { button, fill, make, part, prose } from "./dom";
import { duration, type Label, paragraph, say } from "./words";

const verdicts: Record<Status, Label> = {
  solved: "team.wins",
  out_of_time: "team.outOfTime",
  unsolvable: "team.unsolvable",
  unknown: "team.unknown",
};

/** The least time for each size of team. */
export class TeamTable {
  private readonly body = part("teams", HTMLElement);
  private readonly summary = part("team-summary", HTMLElement);

  constructor(private readonly chosen: (players: number, route: Route) => void) {}

  show(report: TeamReport): void {
    const longest = Math.max(1, ...report.teams.map((team) => team.time ?? 0));
    fill(this.body, ...report.teams.map((team) => this.row(team, longest, report.unit)));
    const { smallest_team: smallest, enough_players: enough } = report;
    const reasons = report.teams.map(({ players, reason }, i) => {
      const isNew = report.teams.findIndex((team) => team.reason?.message === reason?.message) === i;
      return reason && isNew && prose("reason", say("team.reason", players, reason.message));
    });
    const conclusion = paragraph(
      smallest ? say("team.smallest", smallest) : "",
      enough ? say("team.enough", enough) : "",
      say("team.flawless"),
    );
    fill(this.summary, ...reasons, conclusion);
  }

  showMessage(message: string): void {
    fill(this.body);
    this.summary.textContent = message;
  }

  private row(team: TeamResult, longest: number, unit: string | undefined): HTMLElement {
    const { players, time, steps, idle = [], longest_wait: waits = [] } = team;
    const cell = (...children: (Node | string)[]) => make("td", "", ...children);
    const verdict = cell(make("span", `code ${team.status}`, say(verdicts[team.status])));
    if (time === undefined || !steps) return make("tr", "", cell(`${players}`), verdict);
    const bar = make("span", "bar");
    bar.style.width = `${(4 * time) / longest}em`;
    const timeline = button("", () => this.chosen(players, { time, steps }), say("view.timeline"));
    timeline.ariaLabel = say("team.timeline", players);
    const length = duration(time, unit);
    const idleShare = Math.ceil((100 * idle.reduce((sum, ticks) => sum + ticks, 0)) / (time * players || 1)); // 0% is none
    return make(
      "tr",
      "",
      cell(`${players}`),
      verdict,
      cell(bar, team.status === "unknown" ? say("team.atMost", length) : length),
      cell(`${idleShare}%`),
      cell(duration(Math.max(0, ...waits), unit)),
      cell(timeline),
    );
  }
}
