// A Python editor. Where Tab indents, Escape followed by Tab leaves.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

// Returns the means to read and replace its code. `onEdit` hears only of the learner's own changes.
export function editor(parent, { code, label, tabIndents, onEdit, onRun }) {
  const run = () => {
    onRun();
    return true;
  };
  const view = new EditorView({
    parent,
    doc: code,
    extensions: [
      keymap.of([
        { key: "Shift-Enter", run },
        { key: "Mod-Enter", run },
      ]),
      keymap.of([...defaultKeymap, ...historyKeymap, ...(tabIndents ? [indentWithTab] : [])]),
      [history(), lineNumbers(), bracketMatching(), EditorView.lineWrapping],
      [
        pythonLanguage,
        indentOnInput(),
        indentUnit.of("    "),
        syntaxHighlighting(classHighlighter),
      ],
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: 0 }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions[0].isUserEvent("outside")) onEdit(state.doc.toString());
      }),
    ],
  });
  return {
    read: () => view.state.doc.toString(),
    write: (insert) =>
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert },
        userEvent: "outside",
      }),
  };
}
