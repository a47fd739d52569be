import type { Route, TeamReport, TeamResult } from "./api";
import { button, fill, make, part } from "./dom";
import { duration, plural } from "./words";

const verdicts = { solved: "wins", out_of_time: "out of time", unsolvable: "cannot win", unknown: "unknown" };

/** The least time for each size of team. */
export class TeamTable {
  private readonly body = part("teams", HTMLElement);
  private readonly summary = part("team-summary", HTMLElement);

  constructor(private readonly chosen: (players: number, route: Route) => void) {}

  show(report: TeamReport): void {
    const longest = Math.max(1, ...report.teams.map((team) => team.time ?? 0));
    fill(this.body, ...report.teams.map((team) => this.row(team, longest, report.unit)));
    const { smallest_team: smallest, enough_players: enough } = report;
    this.summary.textContent = [
      smallest ? `The smallest team that wins is ${smallest}.` : "",
      enough ? `More than ${plural(enough, "player")} add nothing.` : "",
      "These are the times of teams that make no mistakes.",
    ].join(" ");
  }

  say(message: string): void {
    fill(this.body);
    this.summary.textContent = message;
  }

  private row(team: TeamResult, longest: number, unit: string | undefined): HTMLElement {
    const { players, time, steps, idle = [], longest_wait: waits = [] } = team;
    const cell = (...children: (Node | string)[]) => make("td", "", ...children);
    const verdict = cell(make("span", `code ${team.status}`, verdicts[team.status]));
    if (time === undefined || !steps) return make("tr", "", cell(`${players}`), verdict);
    const bar = make("span", "bar");
    bar.style.width = `${(4 * time) / longest}em`;
    const timeline = button("", () => this.chosen(players, { time, steps }), "Timeline");
    timeline.ariaLabel = `Timeline for ${plural(players, "player")}`;
    const waiting = [
      cell([...new Set([Math.min(...idle), Math.max(...idle)])].join("–")),
      cell(`${Math.max(0, ...waits)}`),
    ];
    return make(
      "tr",
      "",
      cell(`${players}`),
      verdict,
      cell(bar, team.status === "unknown" ? "at most " : "", duration(time, unit)),
      ...waiting,
      cell(timeline),
    );
  }
}
