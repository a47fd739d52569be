// The JSON API, as docs/workbench.md describes it. The server answers it, or the single page does itself.
import { engineHost } from "./engine";
import { type Listener, serverHost } from "./host";
import { packed } from "./packed";
import { language, type Translation } from "./words";

export interface Level {
  source: string;
  name: string;
  format?: string;
  page?: number;
  /** In base64, the workbook that the source is a sheet of. */
  workbook?: string;
  players?: number;
  time_limit?: string;
  set?: Record<string, string>;
}

export interface Diagnostic {
  code?: string;
  severity: "error" | "warning" | "note";
  message: string;
  line?: number;
  column?: number;
  notes?: { label: string; text: string }[];
  fix?: string;
}

export interface Finding extends Diagnostic {
  route?: Route;
  implied?: boolean;
  room?: string;
  door?: number;
  action?: string;
  fixes?: Fix[];
  cell_fixes?: Fix[];
}

/** A fix has edits of a text, or the new cells of a sheet. Both count from 1. */
export interface Fix {
  message: string;
  cells?: { row: number; column: number; text: string }[];
  edits?: { line: number; column: number; end_line: number; end_column: number; text: string }[];
}

export interface Route {
  time: number;
  steps: { at: number; until: number }[];
}

export type Status = "solved" | "out_of_time" | "unsolvable" | "unknown";

export interface Report {
  status: Status;
  winnable?: boolean;
  optimal: boolean;
  route?: Route;
  lower_bound?: number;
  softlock?: "none" | "found" | "unknown";
  findings: Finding[];
  omitted?: number;
  limit?: string;
}

export interface Drawing {
  content: string;
  formats?: string[];
  layout?: string;
  warnings?: Diagnostic[];
}

export interface Checked {
  report: Report;
  unit?: string;
  time_limit?: number;
  view: View;
}

export interface TeamResult extends Partial<Route> {
  players: number;
  status: Status;
  idle?: number[];
  longest_wait?: number[];
  reason?: Diagnostic;
}

export interface TeamReport {
  teams: TeamResult[];
  smallest_team?: number;
  enough_players?: number;
  unit?: string;
}

/** A file of real games. Its `data` is in base 64. */
export interface GameLog {
  name: string;
  data: string;
}

export interface Section {
  heading?: string;
  table?: string[][];
  text?: string[];
}

export interface Forecasted {
  report: { teams: { games: number }[]; limit?: string };
  sections: Section[];
  plot: string;
  log_findings?: Diagnostic[];
}

export type View = "map" | "puzzles" | "timeline" | "plot";

export interface Marks {
  report?: Report;
  route?: Route;
  live?: boolean;
}

export interface Line {
  who?: string;
  text: string;
  notes?: string[];
}

/** A line of a route that is told by region. `step` counts from 1. */
export interface Stop extends Line {
  until: number;
  step: number;
  region: string;
  way?: string;
}

export interface Position {
  route: Route;
  cut?: string;
  clock: string;
  outcome: "playing" | "won" | "lost";
  summary: string;
  ending?: string;
  last?: Line;
  choices: (Line & { do?: string; action?: string; door?: number; room?: string })[];
  locks?: string[];
}

/** Something that a picture may show. */
export interface Place {
  room?: string;
  region?: string;
  door?: number;
  action?: string;
  line?: number;
}

export type Sought = Omit<Place, "region"> & { words?: string; column?: number };

export interface Document {
  name: string;
  source: string;
  about?: string;
}

export interface Setup {
  file?: string;
  format?: string;
  page?: number;
  encoding?: string;
  lang: string;
  examples: Document[];
  extensions: Record<string, string>;
}

export interface Snapshot {
  source: string;
  version: string;
  id: string;
  data?: string;
}

/** A file, and how to read it. Its bytes are in base64. */
export interface Original {
  name: string;
  data?: string;
  format?: string;
  encoding?: string;
  page?: number;
}

export interface Opened {
  source: string;
  format: string;
  assumed?: boolean;
  separator?: string;
  book?: Book;
}

export interface Book {
  sheets: string[];
  page: number;
  merged?: Area[];
  locked?: Area[];
}

export type Area = Record<"left" | "top" | "right" | "bottom", number>;

export interface Outline {
  separator?: string;
  settings?: { players: number; time_limit?: string; options?: { id: string; value: string }[] };
}

/** The server's answer to a request that it could not meet. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly status: number,
    readonly mistakes?: Diagnostic[],
  ) {
    super(message);
  }
}

const host = packed ? engineHost(packed) : serverHost;

/** Makes a call, in the page's language. */
async function ask<Answer>(method: string, path: string, body?: object, signal?: AbortSignal, progressed?: Listener) {
  const answer = await host({
    method,
    path,
    lang: language?.lang ?? "",
    body: JSON.stringify(body),
    signal,
    progressed,
  });
  signal?.throwIfAborted();
  if (isFailure(answer)) throw new Refusal(answer.error, answer.code, answer.mistakes);
  return answer as Answer;
}

const isFailure = (answer: object): answer is { error: string; code: number; mistakes?: Diagnostic[] } =>
  "error" in answer && "code" in answer;

const poster =
  <Request extends object, Answer>(path: string) =>
  (request: Request, signal?: AbortSignal, progressed?: Listener) =>
    ask<Answer>("POST", path, request, signal, progressed);

export const api = {
  check: poster<Level & { quick?: boolean }, Checked>("check"),
  team: poster<Level, TeamReport>("team"),
  forecast: poster<Level & { runs?: number; quick?: boolean; log?: GameLog }, Forecasted>("forecast"),
  runbook: poster<Level & { log?: GameLog }, Drawing>("runbook"),
  draw: poster<Level & Marks & { view: View; region?: string; to?: string }, Drawing>("draw"),
  find: poster<Level & Sought, { places: Place[] }>("find"),
  tell: poster<Level & { route: Route }, { steps: Line[]; stops?: Stop[] }>("tell"),
  play: poster<Level & { route: Route; choose?: number; carry_over: boolean }, Position>("play"),
  outlook: poster<Level & { route: Route }, { status: Status }>("outlook"),
  generate: poster<Record<string, string | number | boolean>, Document>("generate"),
  describe: poster<Level, Outline>("describe"),
  open: poster<Original, Opened>("open"),
  pack: poster<Original & { source: string }, { data: string }>("pack"),
  starter: poster<Original, { data: string }>("starter"),
  words: () => ask<[Translation, ...Translation[]]>("GET", "words"),
  /** Only the single page answers this. The server has the script as a file. */
  graphviz: () => ask<Document>("GET", "graphviz"),
  setup: () => ask<Setup>("GET", "setup"),
  readFile: () => ask<Snapshot>("GET", "file"),
  saveFile: (edited: Snapshot & { page?: number }) => ask<Snapshot>("PUT", "file", edited),
};
