import { api, type Checked, type Finding, type Level, type Marks, Refusal, type Route } from "./api";
import { check, slow } from "./checking";
import { messageOf, part } from "./dom";
import type { Editor } from "./editor";
import { Finder } from "./finder";
import { Findings } from "./findings";
import { Forecast } from "./forecast";
import { Game } from "./game";
import { Latest, pause } from "./latest";
import { Layouts } from "./layouts";
import type { Target } from "./pieces";
import { print, runbook } from "./runbook";
import { Stage } from "./stage";
import { Stepper, upTo } from "./stepper";
import { Tabs } from "./tabs";
import { TeamTable } from "./team";
import { capitalised, say } from "./words";

/** The lull in typing, in milliseconds, that starts a check. */
const lull = 40;

/** The route that is shown in place of the fastest, and how far it has been stepped through. */
interface Focus {
  route?: Route;
  finding?: Finding;
  players?: number;
  step?: number;
}

/** Keeps the verdict, the panels and the picture in step with the editor's text. */
export class Studio {
  private readonly panels = new Tabs<"findings" | "route" | "team" | "forecast" | "play">("panels", () =>
    this.panelChanged(),
  );
  private readonly findings = new Findings(
    (finding) => this.findingChosen(finding),
    (fix) => this.editor.apply(fix),
  );
  private readonly stepper = new Stepper((step) => this.stepped(step));
  private readonly teams = new TeamTable((players, route) => this.teamChosen(players, route));
  private readonly layouts = new Layouts();
  readonly stage = new Stage(
    { scene: () => this.scene(), plot: () => this.forecast.plot(), clicked: (target) => this.clicked(target) },
    this.layouts,
  );
  private readonly finder: Finder;
  private readonly game: Game;
  private readonly forecast: Forecast;
  private readonly writing: Latest;
  private readonly checking = new Latest((error) => this.unchecked(error));
  private readonly teaming = new Latest((error) => this.teams.showMessage(capitalised(messageOf(error))));
  private readonly telling = new Latest(() => this.stepper.show(undefined, []));
  /** What is known of the text as it is now. */
  private checked?: Checked;
  private focus: Focus = {};
  /** Whether the text as it is now is known to have mistakes. */
  unreadable = false;

  constructor(
    private readonly editor: Editor,
    private readonly level: () => Level,
    failed: (error: unknown) => void,
  ) {
    this.finder = new Finder(level, (place, closely) => this.stage.follow(place, closely));
    editor.onCursor = (line, column) => this.finder.cursorMoved(line, column);
    this.game = new Game(level, () => this.stage.draw(), failed);
    this.forecast = new Forecast(level, () => this.stage.replot());
    this.writing = new Latest(failed);
    part("runbook", HTMLButtonElement).onclick = () => this.writeRunbook(print);
  }

  /** Forgets what belonged to the level that was open before. */
  reset(): void {
    this.game.forget();
    this.forecast.reset();
    this.finder.reset();
    this.stage.reset(this.panels.current === "forecast" ? "plot" : undefined);
  }

  /** Removes what might go on showing in the old language, and works everything out in the new one. */
  reword(): void {
    this.stage.reword();
    this.teams.showMessage("");
    this.game.clear();
    this.forecast.clear();
    this.refresh();
  }

  /** Drops all work on the old text, and checks the new one. */
  refresh(): void {
    for (const work of [this.teaming, this.telling]) work.cancel();
    this.stage.outdate();
    this.unreadable = false;
    this.game.suspend();
    this.checked = undefined;
    this.focus = {};
    this.forecast.outdate();
    if (this.panels.current === "forecast") this.forecast.make(); // it does not wait for the check, which may take far longer
    this.stage.replot();
    this.checking.run(async (signal) => {
      await pause(lull, signal);
      await check(this.level(), signal, { waiting: () => this.showWhileChecking(), found: (c) => this.take(c) });
    });
  }

  /** Writes the runbook of the text as it is now, and hands it on. */
  writeRunbook(use: (page: string) => void): void {
    const request = { ...this.level(), log: this.forecast.log };
    this.writing.run(async (signal) => use(await runbook(request, this.layouts, signal)));
  }

  /** Returns the level for the team that is shown. */
  private levelShown(): Level {
    const level = this.level();
    return { ...level, players: this.focus.players ?? level.players };
  }

  private scene(): (Level & Marks) | undefined {
    if (this.panels.current !== "play") return { ...this.levelShown(), ...this.marks() };
    const { route } = this.game;
    return route && { ...this.level(), report: this.checked?.report, route, live: true };
  }

  private marks(): Marks {
    const { route, finding, players, step } = this.focus;
    let report = players ? undefined : this.checked?.report;
    if (report && finding?.route) report = { ...report, findings: [finding] };
    const whole = route ?? report?.route;
    return whole && step !== undefined ? { report, route: upTo(whole, step), live: true } : { report, route };
  }

  /** Shows a check of the text. One that improves on another leaves the user's place alone where it can. */
  private take(checked: Checked): void {
    const before = this.checked?.report;
    const same = (key: "findings" | "route") => JSON.stringify(before?.[key]) === JSON.stringify(checked.report[key]);
    this.checked = checked;
    this.stage.suggest(checked.view);
    if (!same("findings")) {
      const findings = checked.report.findings.filter((f) => !f.implied);
      this.findings.show(checked, findings);
      this.editor.underline(findings);
    }
    if (!this.focus.players && !(same("findings") && (this.focus.route || same("route")))) this.show({});
    if (!before) this.fillPanel();
  }

  private showWhileChecking(): void {
    this.findings.showTrouble("verdict.checking", "");
    this.editor.underline([]);
    this.teams.showMessage(say("panel.waiting"));
    this.show({});
    this.fillPanel();
  }

  private unchecked(error: unknown): void {
    const mistakes = error instanceof Refusal ? error.mistakes : undefined;
    if (mistakes) this.findings.showMistakes(mistakes);
    else this.findings.showTrouble("verdict.unchecked", capitalised(messageOf(error)));
    this.editor.underline(mistakes ?? []);
    this.unreadable = mistakes !== undefined;
    this.stage.fade();
    this.stepper.show(undefined, []);
    this.teams.showMessage(say("panel.invalid"));
    if (mistakes) this.game.suspend(say("panel.invalid"));
    else this.fillPanel();
  }

  private show(focus: Focus): void {
    this.focus = focus;
    if (!focus.finding) this.findings.deselect();
    this.stage.draw();
    this.telling.run(async (signal) => {
      const route = focus.route ?? this.checked?.report.route;
      const told = route && (await api.tell({ ...this.levelShown(), route }, signal));
      this.stepper.show(route, told?.steps ?? [], told?.stops, this.checked?.unit);
    });
  }

  /** Works out the open panel, if it is one that needs a search of its own. */
  private fillPanel(): void {
    this.teaming.cancel();
    if (this.panels.current === "forecast") this.forecast.make();
    if (this.panels.current === "play" && !this.unreadable) this.game.resume();
    if (this.panels.current !== "team" || !this.checked) return;
    this.teaming.run(async (signal) => {
      const timer = setTimeout(() => this.teams.showMessage(say("team.searching")), slow);
      this.teams.show(await api.team(this.level(), signal).finally(() => clearTimeout(timer)));
    });
  }

  private panelChanged(): void {
    const playing = this.panels.current === "play";
    const stepper = part("stepper", HTMLFieldSetElement);
    this.fillPanel();
    if (playing !== stepper.hidden || this.focus.players) this.show({});
    stepper.hidden = playing;
    if (playing) this.stage.select("map");
    if (this.panels.current === "forecast") this.stage.select("plot");
  }

  private findingChosen(finding?: Finding): void {
    if (finding?.line) {
      this.editor.reveal(finding.line, finding.column);
      this.editor.focus();
    }
    if (!this.checked) return;
    if (finding?.route) this.stage.select("map");
    this.finder.goTo(finding ?? {});
    this.show({ route: finding?.route, finding });
  }

  private teamChosen(players: number, route: Route): void {
    this.stage.select("timeline");
    this.show({ players, route });
  }

  private stepped(step?: number): void {
    this.focus.step = step;
    if (step !== undefined) this.stage.select("map");
    this.stage.draw();
  }

  private clicked(target: Target): void {
    if (this.panels.current === "play") this.game.click(target);
    else if (target.line) this.editor.reveal(target.line);
  }
}
