// CodeMirror, in place of a plain field. The page's import map says where its modules are.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

export class Editor extends EditorView {
  constructor(field, onChange) {
    const hadFocus = document.activeElement === field;
    super({
      doc: field.value,
      selection: { anchor: field.selectionStart, head: field.selectionEnd },
      extensions: [
        python(),
        indentUnit.of("    "),
        indentOnInput(),
        history(),
        lineNumbers(),
        bracketMatching(),
        syntaxHighlighting(classHighlighter),
        keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": field.ariaLabel }),
        EditorView.updateListener.of((update) => update.docChanged && onChange(update.state.doc.toString())),
      ],
    });
    field.replaceWith(this.dom);
    if (hadFocus) this.focus();
  }

  goTo(number) {
    const line = this.state.doc.line(Math.min(number, this.state.doc.lines));
    this.dispatch({ selection: { anchor: line.to, head: line.from }, scrollIntoView: true });
    this.focus();
  }
}
