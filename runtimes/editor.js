// The editor, by CodeMirror, and the model solutions that the editorials show.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import * as language from "@codemirror/language";
import { searchKeymap } from "@codemirror/search";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import mazeCpp from "../examples/models/maze.cpp";
import mazePython from "../examples/models/maze.py";
import snailsCpp from "../examples/models/snails.cpp";
import snailsPython from "../examples/models/snails.py";

const grammars = { python, cpp, javascript, typescript: () => javascript({ typescript: true }) };

const colours = language.HighlightStyle.define([
  { tag: tags.keyword, color: "light-dark(#7a2f9e, #d9a6f5)" },
  { tag: tags.string, color: "light-dark(#9c3d12, #f3b58c)" },
  { tag: [tags.number, tags.bool, tags.null], color: "light-dark(#1f55a8, #9cc2ff)" },
  { tag: [tags.typeName, tags.className, tags.meta], color: "var(--accent)" },
  { tag: tags.comment, color: "var(--muted)" },
]);

const theme = EditorView.theme({
  "&": { height: "100%", fontSize: "14px" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: 'ui-monospace, "DejaVu Sans Mono", Consolas, monospace' },
  "&.cm-editor .cm-content": { caretColor: "var(--text)" },
  "&.cm-editor :is(.cm-gutters, .cm-panels)": {
    border: "none",
    background: "var(--sunken)",
    color: "var(--muted)",
  },
  ".cm-fault": { background: "var(--alarm-wash)", boxShadow: "inset 3px 0 var(--alarm)" },
});

/** @type {import("@codemirror/state").StateEffectType<number | undefined>} */
const markFault = StateEffect.define();
const faultMark = Decoration.line({ class: "cm-fault" });
/** It goes at the next edit. */
const fault = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged }) {
    const effect = effects.find((each) => each.is(markFault));
    if (effect?.value !== undefined) return Decoration.set(faultMark.range(effect.value));
    return effect || docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * Left to itself, Chromium writes over a selection with inline styles, which the policy forbids.
 * @type {(event: InputEvent, view: EditorView) => boolean}
 */
function replaceSelection(event, view) {
  // Only Chromium has this, and it gives the event no ranges in a shadow root.
  /** @type {Selection | undefined} */
  const chosen = Reflect.get(view.root, "getSelection")?.call(view.root);
  const range = chosen?.rangeCount ? chosen.getRangeAt(0) : undefined;
  const insert = event.data;
  if (event.inputType !== "insertText" || !insert || !range) return false;
  if (range.collapsed && !insert.includes("\n")) return false;
  const from = view.posAtDOM(range.startContainer, range.startOffset);
  const to = view.posAtDOM(range.endContainer, range.endOffset);
  const selection = { anchor: from + view.state.toText(insert).length };
  view.dispatch({
    changes: { from, to, insert },
    selection,
    scrollIntoView: true,
    userEvent: "input.type",
  });
  return true;
}

/** @type {import("../web/practise/messages.js").EditorModule["createEditor"]} */
export function createEditor(host, { key, text, describedBy, onEdit, onRun, onSubmit }) {
  // Here CodeMirror makes its styles in a way that the content security policy allows.
  const root = host.attachShadow({ mode: "open" });
  const view = new EditorView({ root, parent: root });
  const always = (/** @type {() => void} */ action) => () => (action(), true);
  const extensions = [
    [lineNumbers(), history(), closeBrackets(), fault, theme],
    [language.indentOnInput(), language.bracketMatching(), language.indentUnit.of("    ")],
    [language.syntaxHighlighting(colours), Reflect.get(grammars, key)()],
    keymap.of([
      { key: "Mod-Enter", run: always(onRun), shift: always(onSubmit) },
      ...[...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, ...searchKeymap],
      indentWithTab,
    ]),
    EditorView.contentAttributes.of({
      "aria-label": "Solution",
      "aria-description": describedBy,
      tabindex: "0",
    }),
    EditorView.domEventHandlers({ beforeinput: replaceSelection }),
    EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) onEdit(state.doc.toString());
    }),
  ];
  view.setState(EditorState.create({ doc: text, extensions }));
  const startOf = (/** @type {number} */ line) =>
    view.state.doc.line(Math.min(Math.max(line, 1), view.state.doc.lines)).from;
  return {
    text: () => view.state.doc.toString(),
    replace: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
    mark: (line) => view.dispatch({ effects: markFault.of(line && startOf(line)) }),
    goTo(line) {
      view.dispatch({ selection: { anchor: startOf(line) }, scrollIntoView: true });
      view.focus();
    },
    destroy: () => view.destroy(),
  };
}

/** @type {import("../web/practise/messages.js").EditorModule["models"]} */
export const models = {
  snails: { python: snailsPython, cpp: snailsCpp },
  maze: { python: mazePython, cpp: mazeCpp },
};
