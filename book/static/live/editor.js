// CodeMirror, in place of a plain field. The page's import map says where its modules are.
// Long lines scroll: wrapped, they would seem to lose their indentation.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const MARKED = Decoration.line({ class: "cm-marked" });
const setMarks = StateEffect.define();
const marks = StateField.define({
  create: () => Decoration.none,
  update: (old, { effects, changes }) => effects.find((effect) => effect.is(setMarks))?.value ?? old.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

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
        marks,
        bracketMatching(),
        syntaxHighlighting(classHighlighter),
        keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
        EditorView.contentAttributes.of({ "aria-label": field.ariaLabel }),
        EditorView.updateListener.of((update) => update.docChanged && onChange(update.state.doc.toString())),
      ],
    });
    field.replaceWith(this.dom);
    if (hadFocus) this.focus();
  }

  goTo(number) {
    const line = this.#line(number);
    const effects = EditorView.scrollIntoView(line.from, { y: "center" });
    this.dispatch({ selection: { anchor: line.to, head: line.from }, effects });
    this.focus();
  }

  // Gives these lines, and no others, the class "cm-marked". The marks follow later edits.
  mark(numbers) {
    const lines = numbers.map((number) => MARKED.range(this.#line(number).from));
    this.dispatch({ effects: setMarks.of(Decoration.set(lines, true)) });
  }

  #line(number) {
    return this.state.doc.line(Math.min(number, this.state.doc.lines));
  }
}
