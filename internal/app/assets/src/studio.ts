import { api, type Checked, type Finding, type Level, type Marks, Refusal, type Route, type View } from "./api";
import { Canvas, type Target } from "./canvas";
import { messageOf, part } from "./dom";
import type { Editor } from "./editor";
import { Findings } from "./findings";
import { Forecast } from "./forecast";
import { Game } from "./game";
import { Latest, pause } from "./latest";
import { Layouts } from "./layouts";
import { place } from "./place";
import { enableRegions, showTrail } from "./regions";
import { print, runbook } from "./runbook";
import { Stepper, upTo } from "./stepper";
import { Tabs } from "./tabs";
import { TeamTable } from "./team";
import { capitalised, say, Trouble } from "./words";

/** In milliseconds: the lull in typing that starts a check, and how long one takes before it is called slow. */
const lull = 40;
const slow = 250;

/** The route that is shown in place of the fastest, and how far it has been stepped through. */
interface Focus {
  route?: Route;
  finding?: Finding;
  players?: number;
  step?: number;
}

/** Keeps the verdict, the panels and the picture in step with the editor's text. */
export class Studio {
  readonly canvas = new Canvas((target) => this.clicked(target));
  readonly views = new Tabs<View>("views", () => this.viewChanged());
  private readonly panels = new Tabs<"findings" | "route" | "team" | "forecast" | "play">("panels", () =>
    this.panelChanged(),
  );
  private readonly findings = new Findings((finding) => this.findingChosen(finding));
  private readonly stepper = new Stepper((step) => this.stepped(step));
  private readonly teams = new TeamTable((players, route) => this.teamChosen(players, route));
  private readonly layouts = new Layouts();
  private readonly game: Game;
  private readonly forecast: Forecast;
  private readonly writing: Latest;
  private readonly checking = new Latest((error) => this.unchecked(error));
  private readonly drawing = new Latest((error) => this.undrawn(error));
  private readonly teaming = new Latest((error) => this.teams.showMessage(capitalised(messageOf(error))));
  private readonly telling = new Latest(() => this.stepper.show(undefined, []));
  /** What is known of the text as it is now. */
  private checked?: Checked;
  private focus: Focus = {};
  /** The path of the region that the map shows; "" is the whole level. */
  private region = "";
  /** Whether the level has just been opened, so that its check may still choose the view. */
  private viewUndecided = false;

  constructor(
    private readonly editor: Editor,
    private readonly level: () => Level,
    failed: (error: unknown) => void,
  ) {
    this.game = new Game(level, () => this.draw(), failed);
    this.forecast = new Forecast(level, () => this.views.current === "plot" && this.draw());
    this.writing = new Latest(failed);
    part("runbook", HTMLButtonElement).onclick = () => this.writeRunbook(print);
  }

  /** Forgets what belonged to the level that was open before. */
  reset(): void {
    this.game.forget();
    this.forecast.reset();
    this.views.select("map");
    this.viewUndecided = true;
    this.region = "";
    part("trail", HTMLElement).replaceChildren();
    this.canvas.fit();
    this.canvas.showMessage("");
  }

  /** Removes what might go on showing in the old language, and works everything out in the new one. */
  reword(): void {
    if (!this.checked) this.canvas.showMessage("");
    this.teams.showMessage("");
    this.game.clear();
    this.forecast.clear();
    this.refresh();
  }

  /** Drops all work on the old text, and checks the new one. */
  refresh(): void {
    for (const work of [this.drawing, this.teaming, this.telling]) work.cancel();
    this.game.suspend();
    this.checked = undefined;
    this.focus = {};
    this.forecast.outdate();
    this.followForecast();
    this.checking.run(async (signal) => {
      await pause(lull, signal);
      const timer = setTimeout(() => this.showWhileChecking(), slow);
      const checked = await api.check(this.level(), signal).finally(() => clearTimeout(timer));
      const findings = checked.report.findings.filter((f) => !f.implied);
      this.checked = checked;
      if (this.viewUndecided) this.views.select(this.panels.current === "forecast" ? "plot" : checked.view);
      this.viewUndecided = false;
      this.findings.show(checked, findings);
      this.editor.underline(findings);
      this.show({});
      this.fillPanel();
    });
  }

  /** Returns the request for the picture that is shown. */
  picture(): Level & Marks & { view: View; region: string } {
    const view = this.views.current;
    const region = view === "map" ? this.region : "";
    return { ...this.level(), players: this.focus.players, view, region, ...this.marks() };
  }

  /** Writes the runbook of the text as it is now, and hands it on. */
  writeRunbook(use: (page: string) => void): void {
    const request = { ...this.level(), log: this.forecast.log };
    this.writing.run(async (signal) => use(await runbook(request, this.layouts, signal)));
  }

  /** The forecast does not wait for the check, which may take far longer. */
  private followForecast(): void {
    if (this.panels.current === "forecast" || this.views.current === "plot") this.forecast.make();
  }

  private marks(): Marks {
    if (this.panels.current === "play" && this.checked)
      return { report: this.checked.report, route: this.game.route, live: true };
    const { route, finding, players, step } = this.focus;
    let report = players ? undefined : this.checked?.report;
    if (report && finding?.route) report = { ...report, findings: [finding] };
    const whole = route ?? report?.route;
    return whole && step !== undefined ? { report, route: upTo(whole, step), live: true } : { report, route };
  }

  private showWhileChecking(): void {
    this.findings.showTrouble("verdict.checking", "");
    this.editor.underline([]);
    this.teams.showMessage(say("panel.waiting"));
    this.show({});
  }

  private unchecked(error: unknown): void {
    const mistakes = error instanceof Refusal ? error.mistakes : undefined;
    if (mistakes) this.findings.showMistakes(mistakes);
    else this.findings.showTrouble("verdict.unchecked", capitalised(messageOf(error)));
    this.editor.underline(mistakes ?? []);
    this.canvas.fade();
    this.stepper.show(undefined, []);
    this.teams.showMessage(say("panel.invalid"));
    this.game.suspend(say("panel.invalid"));
  }

  private show(focus: Focus): void {
    this.focus = focus;
    if (!focus.finding) this.findings.deselect();
    this.draw();
    this.telling.run(async (signal) => {
      const route = focus.route ?? this.checked?.report.route;
      const told = route && (await api.tell({ ...this.level(), players: focus.players, route }, signal));
      this.stepper.show(route, told?.steps ?? [], told?.stops);
    });
  }

  private draw(): void {
    if (this.panels.current === "play" && this.checked && !this.game.ready) return; // it asks again once it is
    this.drawing.run(async (signal) => {
      const picture = this.picture();
      const { plot } = this.forecast;
      const { content, layout } = picture.view === "plot" ? { content: plot } : await api.draw(picture, signal);
      if (content instanceof Error) throw content;
      if (!content) return this.canvas.svg ? this.canvas.fade() : undefined;
      const svg = new DOMParser().parseFromString(content, "image/svg+xml").querySelector("svg");
      if (!svg) throw new Trouble(() => say("picture.unreadable"));
      if (layout) place(svg, await this.layouts.of(layout, signal));
      const open = (region: string) => this.openRegion(region);
      const words = { wholeMap: say("picture.wholeMap"), howToOpen: say("picture.howToOpen") };
      enableRegions(svg, open);
      showTrail(part("trail", HTMLElement), picture.region, svg, words, open); // first, as it takes room from the picture
      this.canvas.show(document.adoptNode(svg));
    });
  }

  private undrawn(error: unknown): void {
    if (error instanceof Refusal && error.mistakes) this.canvas.fade();
    else if (error instanceof Refusal && this.picture().region)
      this.openRegion(""); // an edit may have removed it
    else this.canvas.showMessage(capitalised(messageOf(error)));
  }

  private openRegion(region: string): void {
    this.region = region;
    this.canvas.fit();
    this.draw();
  }

  /** Works out the open panel, if it is one that needs a search of its own. */
  private fillPanel(): void {
    this.teaming.cancel();
    if (!this.checked) return;
    if (this.panels.current === "play") this.game.resume();
    if (this.panels.current !== "team") return;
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
    if (playing) this.views.select("map");
    if (this.panels.current === "forecast") this.views.select("plot");
    this.followForecast();
  }

  private viewChanged(): void {
    this.viewUndecided = false;
    part("trail", HTMLElement).replaceChildren();
    this.canvas.fit();
    this.followForecast();
    this.draw();
  }

  private findingChosen(finding?: Finding): void {
    if (finding?.line) this.editor.reveal(finding.line, finding.column);
    if (!this.checked) return;
    if (finding?.route) {
      this.views.select("map");
      this.region = ""; // the trap may be anywhere
    }
    this.show({ route: finding?.route, finding });
  }

  private teamChosen(players: number, route: Route): void {
    this.views.select("timeline");
    this.show({ players, route });
  }

  private stepped(step?: number): void {
    this.focus.step = step;
    if (step !== undefined) this.views.select("map");
    this.draw();
  }

  private clicked(target: Target): void {
    if (this.panels.current === "play") this.game.click(target);
    else if (target.line) this.editor.reveal(target.line);
    if (target.region) this.openRegion(target.region);
  }
}
