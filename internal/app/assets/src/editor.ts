import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, lintKeymap, setDiagnostics, type Diagnostic as Underline } from "@codemirror/lint";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import { Compartment, EditorState, type Extension, type Text } from "@codemirror/state";
import { drawSelection, EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Diagnostic } from "./api";
import { say } from "./words";

const yamlEditing = [yaml(), indentOnInput(), EditorView.lineWrapping];

/** The help with editing that each format gets. Any other is plain text, whose lines do not wrap. */
const editing: Record<string, Extension> = { yaml: yamlEditing, json: yamlEditing };

/** Returns the editor's words. CodeMirror knows each of its phrases by the English, with $ for a number. */
function wording(): Extension {
  return [
    EditorView.contentAttributes.of({ "aria-label": say("editor.label") }),
    EditorState.phrases.of({
      Find: say("editor.find"),
      Replace: say("editor.replaceWith"),
      next: say("editor.next"),
      previous: say("editor.previous"),
      all: say("editor.all"),
      "match case": say("editor.matchCase"),
      regexp: say("editor.regexp"),
      "by word": say("editor.byWord"),
      replace: say("editor.replace"),
      "replace all": say("editor.replaceAll"),
      close: say("editor.close"),
      "current match": say("editor.currentMatch"),
      "on line": say("editor.onLine"),
      "replaced match on line $": say("editor.replacedOnLine", "$"),
      "replaced $ matches": say("editor.replacedAll", "$"),
      "Selection deleted": say("editor.deleted"),
      "Go to line": say("editor.goToLine"),
      go: say("editor.go"),
      Diagnostics: say("panel.findings"),
      "No diagnostics": say("findings.none"),
    }),
  ];
}

/** Returns the stretch of text to underline for a place, whose column counts code points. */
function stretch(text: Text, line: number, column: number): { from: number; to: number } {
  const row = text.line(Math.min(Math.max(line, 1), text.lines));
  const offset = [...row.text].slice(0, Math.max(column, 1) - 1).join("").length;
  const value = /^(\{.*\}|\[.*\]|"[^"]*"|[^,:#}\]]+|.?)/.exec(row.text.slice(offset))?.[0] ?? "";
  return { from: row.from + offset, to: row.from + offset + value.trimEnd().length };
}

/** The level's text, with findings underlined in it. */
export class Editor {
  private readonly view: EditorView;
  private readonly words = new Compartment();
  /** Is told where the designer has put the cursor. */
  onCursor = (_line: number, _column: number) => {};

  constructor(
    parent: HTMLElement,
    private readonly changed: () => void,
  ) {
    this.view = new EditorView({ parent });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Starts on another file, with nothing to undo. */
  open(format: string | undefined, text: string): void {
    const extensions = [
      lintGutter(),
      lineNumbers(),
      history(),
      drawSelection(),
      highlightActiveLine(),
      highlightSelectionMatches(),
      editing[format ?? ""] ?? [],
      bracketMatching(),
      syntaxHighlighting(classHighlighter),
      keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap, indentWithTab]),
      this.words.of(wording()),
      EditorView.updateListener.of((update) => update.docChanged && this.changed()),
      EditorView.updateListener.of(({ selectionSet, state }) => {
        const { head } = state.selection.main;
        const { number, from, text } = state.doc.lineAt(head);
        if (selectionSet) this.onCursor(number, [...text.slice(0, head - from)].length + 1);
      }),
    ];
    this.view.setState(EditorState.create({ doc: text, extensions }));
    this.changed();
  }

  reword(): void {
    this.view.dispatch({ effects: this.words.reconfigure(wording()) });
  }

  /** Changes the text as one edit, and leaves the cursor alone if it is outside what differs. */
  replace(text: string): void {
    const old = this.text;
    const shorter = Math.min(old.length, text.length);
    let start = 0;
    while (start < shorter && old[start] === text[start]) start++;
    let end = 0;
    while (end < shorter - start && old.at(-1 - end) === text.at(-1 - end)) end++;
    this.view.dispatch({
      changes: { from: start, to: old.length - end, insert: text.slice(start, text.length - end) },
    });
  }

  underline(diagnostics: Diagnostic[]): void {
    const underlines = diagnostics
      .filter((d) => d.line)
      .map(
        (d): Underline => ({
          ...stretch(this.view.state.doc, d.line ?? 1, d.column ?? 1),
          severity: d.severity === "note" ? "info" : d.severity,
          message: d.fix ? `${d.message}\n${say("editor.fix", d.fix)}` : d.message,
        }),
      );
    this.view.dispatch(setDiagnostics(this.view.state, underlines));
  }

  /** Puts the cursor at a place, and scrolls to it. */
  reveal(line: number, column = 1): void {
    const anchor = stretch(this.view.state.doc, line, column).from;
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
  }

  focus(): void {
    this.view.focus();
  }
}
