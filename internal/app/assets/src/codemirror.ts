// How CodeMirror is set up.
import { defaultKeymap, history, historyKeymap, indentLess, indentWithTab, insertTab } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, lintKeymap } from "@codemirror/lint";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { drawSelection, EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { say } from "./words";

const yamlEditing = [yaml(), indentOnInput(), EditorView.lineWrapping];

/** The help with editing that each format gets. Any other is plain text, whose lines do not wrap. */
const editing: Record<string, Extension> = {
  yaml: yamlEditing,
  json: yamlEditing,
  csv: keymap.of([{ key: "Tab", run: insertTab, shift: indentLess }]), // a tab may stand between cells
};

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

const words = new Compartment();

/** Returns the effect that makes a state speak the page's language. */
export const rewording = () => words.reconfigure(wording());

/** Returns the state of a text that has just been opened. */
export function newState(text: string, format: string): EditorState {
  const extensions = [
    lintGutter(),
    lineNumbers(),
    history(),
    drawSelection(),
    highlightActiveLine(),
    highlightSelectionMatches(),
    editing[format] ?? [],
    bracketMatching(),
    syntaxHighlighting(classHighlighter),
    keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap, indentWithTab]),
    words.of(wording()),
  ];
  return EditorState.create({ doc: text, extensions });
}
