import { isolateHistory, redo, undo } from "@codemirror/commands";
import { setDiagnostics } from "@codemirror/lint";
import { type Annotation, type EditorState, type Text, Transaction } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Diagnostic, Fix } from "./api";
import { newState, rewording } from "./codemirror";
import { part } from "./dom";
import { type Base, type Draft, draftOf } from "./draft";
import { Grid } from "./grid";
import { changesBetween } from "./merge";
import { type Place, Sheet } from "./sheet";
import { Tabs } from "./tabs";
import { say } from "./words";

/** Returns the offset of a place, whose column counts characters where JavaScript counts units of UTF-16. */
function offsetOf(text: Text, line: number, column: number): number {
  if (line > text.lines) return text.length;
  const row = text.line(Math.max(line, 1));
  return row.from + [...row.text].slice(0, Math.max(column, 1) - 1).join("").length;
}

/** Returns the stretch of text to underline for a place. */
function stretch(text: Text, line: number, column: number): { from: number; to: number } {
  const from = offsetOf(text, line, column);
  const rest = text.sliceString(from, text.lineAt(from).to);
  const value = /^(\{.*\}|\[.*\]|"[^"]*"|[^,:#}\]\t]+|.?)/u.exec(rest)?.[0] ?? "";
  return { from, to: from + value.trimEnd().length };
}

const ownStep = isolateHistory.of("full");

/**
 * Shows a draft, as text or as a grid, with the findings in their places. Every change to the text of
 * any draft goes through here, and each draft keeps its own cursor and history while another is shown.
 */
export class Editor {
  draft = draftOf({ original: { name: "" }, opened: { source: "", format: "" }, example: true });
  private readonly states = new WeakMap<Draft, EditorState>();
  private readonly view = new EditorView({
    parent: part("editor", HTMLElement),
    dispatchTransactions: (transactions) => this.transact(transactions),
  });
  private readonly looks = new Tabs<"cells" | "text">("looks", () => {
    this.layOut();
    this.focus();
  });
  private readonly grid = new Grid({
    edit: (source, anchor, typed) =>
      this.view.dispatch({
        changes: changesBetween(this.draft.text, source),
        selection: { anchor },
        annotations: typed ? [] : ownStep,
      }),
    moveCursor: (anchor) => this.view.dispatch({ selection: { anchor } }),
    undo: () => undo(this.view),
    redo: () => redo(this.view),
  });
  /** The last findings, and the text that they are about. */
  private found?: { text: string; diagnostics: Diagnostic[] };
  /** Is told where the designer has put the cursor. */
  onCursor = (_line: number, _column: number) => {};

  constructor(private readonly listener: { changed(draft: Draft): void; fixed(fix: Fix): void }) {}

  open(draft: Draft): void {
    [this.draft, this.found] = [draft, undefined];
    this.view.setState(this.stateOf(draft));
    this.view.dispatch({ effects: [rewording(), EditorView.scrollIntoView(this.view.state.selection.main.head)] });
    this.grid.reset();
    this.layOut();
  }

  reword(): void {
    this.view.dispatch({ effects: rewording() });
    this.layOut();
  }

  /** Shows the text or the grid, as suits the draft's base. */
  layOut(): void {
    const { separator, book } = this.draft.base.opened;
    const { sheet } = this;
    part("editor", HTMLElement).hidden = sheet !== undefined;
    part("grid", HTMLElement).hidden = !sheet;
    part("sheet-tools", HTMLElement).hidden = !separator;
    part("sheet-tools", HTMLElement).dataset.showing = book ? "book" : this.looks.current;
    if (sheet) this.grid.show(sheet, this.view.state.selection.main.head);
    if (this.found?.text === this.draft.text) this.underline(this.found.diagnostics);
  }

  /** Changes a draft's text, as one step that can be undone. */
  replace(draft: Draft, text: string): void {
    this.change(draft, text, ownStep);
  }

  /** Gives a draft another base, and the text that has the changes of that. Undo passes over them. */
  rebase(draft: Draft, base: Base, text: string): void {
    draft.base = base;
    if (text === draft.text) this.listener.changed(draft);
    else this.change(draft, text, Transaction.addToHistory.of(false));
    this.layOut();
  }

  /** Makes the edits of a fix as one step, unless the text has changed since it was found. */
  apply(fix: Fix): void {
    if (this.found?.text !== this.draft.text) return;
    const applied = fix.cells ? this.changeCells(fix.cells) : this.makeEdits(fix.edits);
    this.focus();
    if (applied) this.listener.fixed(fix);
  }

  undo(): void {
    undo(this.view);
    this.focus();
  }

  underline(diagnostics: Diagnostic[]): void {
    this.found = { text: this.draft.text, diagnostics };
    const placed = diagnostics.flatMap(({ line, column = 1, severity, message, fix }) =>
      line ? { line, column, severity, message: fix ? `${message}\n${say("editor.fix", fix)}` : message } : [],
    );
    const { sheet } = this;
    if (sheet) this.grid.mark(placed.map((d) => ({ ...d, ...this.cellAt(sheet, d.line, d.column) })));
    const underlines = placed.map(({ line, column, severity, message }) => ({
      ...stretch(this.view.state.doc, line, column),
      severity: severity === "note" ? ("info" as const) : severity,
      message,
    }));
    this.view.dispatch(setDiagnostics(this.view.state, underlines));
  }

  /** Puts the cursor at a place, and scrolls to it. */
  reveal(line: number, column = 1): void {
    const [{ sheet }, anchor] = [this, offsetOf(this.view.state.doc, line, column)];
    if (sheet) this.grid.select(this.cellAt(sheet, line, column));
    else this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
  }

  focus(): void {
    (this.inGrid ? this.grid : this.view).focus();
  }

  private makeEdits(edits: Fix["edits"] = []): boolean {
    const { doc } = this.view.state;
    const changes = edits.map(({ line, column, end_line, end_column, text }) => ({
      from: offsetOf(doc, line, column),
      to: offsetOf(doc, end_line, end_column),
      insert: text,
    }));
    const { from = 0, insert = "" } = changes[0] ?? {};
    const selection = { anchor: from, head: from + insert.length };
    this.view.dispatch({ changes, selection, scrollIntoView: true, annotations: ownStep });
    return true;
  }

  /** Changes none if one is locked, but goes to that, where the grid says why. */
  private changeCells(changed: Fix["cells"] = []): boolean {
    const { separator = ",", book } = this.draft.base.opened;
    const sheet = new Sheet(this.draft.text, separator, book);
    const cells = changed.map(({ row, column, text }) => ({ x: column - 1, y: row - 1, text }));
    const locked = cells.find((cell) => sheet.isLocked(cell));
    if (!locked) this.replace(this.draft, sheet.with(cells).source);
    if (this.inGrid) this.grid.select(locked ?? cells[0] ?? { x: 0, y: 0 });
    return !locked;
  }

  private get inGrid(): boolean {
    const { separator, book } = this.draft.base.opened;
    return book !== undefined || (separator !== undefined && this.looks.current === "cells");
  }

  /** The text as cells, if it is shown as such. */
  private get sheet(): Sheet | undefined {
    const { separator = "", book } = this.draft.base.opened;
    return this.inGrid ? new Sheet(this.draft.text, separator, book) : undefined;
  }

  private cellAt(sheet: Sheet, line: number, column: number): Place {
    return sheet.book ? sheet.inWorkbook(line, column) : sheet.atOffset(offsetOf(this.view.state.doc, line, column));
  }

  private stateOf(draft: Draft): EditorState {
    return this.states.get(draft) ?? newState(draft.text, draft.base.opened.format);
  }

  private change(draft: Draft, text: string, annotations: Annotation<unknown>): void {
    const transaction = this.stateOf(draft).update({ changes: changesBetween(draft.text, text), annotations });
    if (draft === this.draft) this.view.dispatch(transaction);
    else this.record(draft, transaction.state, transaction.docChanged);
  }

  private transact(transactions: readonly Transaction[]): void {
    this.view.update(transactions);
    const edited = transactions.some(({ docChanged }) => docChanged);
    this.record(this.draft, this.view.state, edited);
    if (!transactions.some(({ selection }) => selection)) return;
    const { head } = this.view.state.selection.main;
    const { number, from, text } = this.view.state.doc.lineAt(head);
    this.onCursor(number, [...text.slice(0, head - from)].length + 1);
  }

  private record(draft: Draft, state: EditorState, edited: boolean): void {
    this.states.set(draft, state);
    if (!edited) return;
    draft.text = state.doc.toString();
    const { sheet } = this;
    if (sheet && draft === this.draft) this.grid.show(sheet, state.selection.main.head);
    this.listener.changed(draft);
  }
}
