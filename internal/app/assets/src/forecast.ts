import {
  api,
  type Diagnostic,
  type Drawing,
  type Forecasted,
  type GameLog,
  type Level,
  Refusal,
  type Section,
} from "./api";
import { base64 } from "./bytes";
import { fill, make, messageOf, part, prose } from "./dom";
import { Latest, pause } from "./latest";
import { capitalised, say } from "./words";

/**
 * The forecast is made twice: from few games, to keep up with typing, and then in full.
 * Each round waits for a lull, in milliseconds, so that it holds up neither the verdict nor the next keystroke.
 */
const rounds = [{ lull: 60, runs: 200, quick: true }, { lull: 400 }];

function sectionParts({ heading, table: [columns, ...rows] = [], text = [] }: Section): HTMLElement {
  const row = (tag: "th" | "td", cells: string[]) => make("tr", "", ...cells.map((cell) => make(tag, "", cell)));
  return make(
    "section",
    "",
    heading && make("h2", "", heading),
    columns && make("table", "", row("th", columns), ...rows.map((cells) => row("td", cells))),
    ...text.map((paragraph) => make("p", "", prose("", paragraph))),
  );
}

function logFinding({ severity, message, fix }: Diagnostic): HTMLElement {
  return make("li", severity, prose("", capitalised(message)), fix && prose("detail", say("editor.fix", fix)));
}

/** How real teams will do. Its plot is one of the studio's views. */
export class Forecast {
  private readonly figures = part("forecast", HTMLElement);
  private readonly status = part("forecast-status", HTMLElement);
  private readonly logFindings = part("log-findings", HTMLElement);
  private readonly working = new Latest((error) => this.failed(error));
  /** Whether the text as it is now has been asked about. */
  private asked = false;
  /** The real games that correct the forecast and the runbook. */
  log?: GameLog;
  /** The plot of the text as it is now, or why there is none. */
  private outcome?: Drawing | Error;

  /** `plotted` is told whenever there is a new plot, or a failure. */
  constructor(
    private readonly level: () => Level,
    private readonly plotted: () => void,
  ) {
    const picker = part("log-file", HTMLInputElement);
    part("log-bring", HTMLButtonElement).onclick = () => picker.click();
    part("log-remove", HTMLButtonElement).onclick = () => this.useLog(undefined);
    picker.onchange = () => {
      const [file] = picker.files ?? [];
      picker.value = ""; // so that the same file can be brought again, with more games
      if (file) this.working.run(async () => this.useLog({ name: file.name, data: await base64(file) }));
    };
  }

  /** Forgets what belonged to the level that was open before. */
  reset(): void {
    this.setLog(undefined);
    this.clear();
  }

  /** Empties the panel until the forecast is made again. */
  clear(): void {
    for (const shown of [this.status, this.logFindings, this.figures]) fill(shown);
  }

  /** Drops the work on the old text. Its figures stay, faded, until there are new ones. */
  outdate(): void {
    this.working.cancel();
    this.asked = false;
    this.outcome = undefined;
    this.figures.classList.add("stale");
  }

  /** Makes the forecast, unless that is done or under way. */
  make(): void {
    if (this.asked) return;
    this.asked = true;
    this.status.textContent = say("forecast.working");
    this.working.run(async (signal) => {
      for (const { lull, ...games } of rounds) {
        await pause(lull, signal);
        const answer = await api.forecast({ ...this.level(), ...games, log: this.log }, signal);
        const final = !games.quick || answer.report.limit !== undefined;
        this.show(answer, final);
        if (final) return;
      }
    });
  }

  /** Returns the plot, or nothing until it has been made. It throws if that has failed. */
  plot(): Drawing | undefined {
    if (this.outcome instanceof Error) throw this.outcome;
    if (!this.outcome) this.make();
    return this.outcome;
  }

  private setLog(log: GameLog | undefined): void {
    this.log = log;
    part("log", HTMLElement).hidden = !log;
    part("log-name", HTMLElement).textContent = log?.name ?? "";
    fill(this.logFindings);
  }

  private useLog(log: GameLog | undefined): void {
    this.setLog(log);
    this.outdate();
    this.make();
  }

  private show({ report, sections, plot, log_findings = [] }: Forecasted, final: boolean): void {
    const games = Math.min(...report.teams.map((team) => team.games));
    const done = report.limit ? "forecast.cutShort" : "forecast.done";
    const leftOut = log_findings.some(({ severity }) => severity === "error");
    this.status.textContent = say(final ? done : "forecast.rough", games);
    fill(this.logFindings, leftOut && make("li", "error", say("forecast.logLeftOut")), ...log_findings.map(logFinding));
    fill(this.figures, ...sections.map(sectionParts));
    this.figures.classList.remove("stale");
    this.outcome = { content: plot };
    this.plotted();
  }

  private failed(error: unknown): void {
    const unreadable = error instanceof Refusal && error.mistakes;
    this.asked = false;
    this.status.textContent = unreadable ? say("forecast.awaited") : capitalised(messageOf(error));
    this.outcome ??= error instanceof Error ? error : new Error(messageOf(error));
    this.plotted();
  }
}
