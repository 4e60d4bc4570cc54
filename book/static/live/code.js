// A cell's code, which can be edited and reset.
import { button, element, PLAIN_TEXT } from "./dom.js";
import { keepEdits } from "./edits.js";

const KEPT = "Ctrl+Enter runs it. Esc, then Tab, leaves it. This browser keeps your edit until you reset it.";
const NOT_KEPT = "This browser is not keeping your edit.";
const EARLIER = "You made this edit in an earlier edition. Other cells may have changed since, so if the chapter goes wrong, reset it.";

export class Code {
  // `key` is the book's text, which the edit is kept under.
  constructor(cell, holder, key) {
    const { original, isExercise } = cell;
    Object.assign(this, { cell, holder, key, original, isExercise, source: original, listing: holder.firstElementChild });
    this.hint = element("span", { className: "live-note" });
    this.editButton = button("Edit", () => this.edit());
    this.resetButton = button("Reset", () => this.reset());
    this.undoButton = button("Undo reset", () => this.undo());
    this.runButton = button("Run", () => (cell.isRunning ? cell.notebook.python.stop() : cell.run()));
    this.earlierButton = button("Show your earlier edit");
    const buttons = [this.earlierButton, this.undoButton, this.editButton, this.resetButton, this.runButton];
    holder.append(element("div", { className: "live live-tools" }, this.hint, ...buttons));
    this.resetButton.hidden = this.undoButton.hidden = this.earlierButton.hidden = true;
  }

  // Shows what the browser has kept, which may be nothing.
  restore(edit) {
    this.keptUnder = edit?.key;
    this.earlierButton.hidden = this.undoButton.hidden = true;
    const text = edit?.text ?? this.original;
    if (text === this.source) return;
    this.source = text;
    this.showListing();
    if (!edit) return;
    this.showField();
    if (edit.key !== this.key) this.hint.textContent = EARLIER;
    this.holder.closest("details.machinery")?.setAttribute("open", "");
  }

  pointTo(showEarlierEdit) {
    Object.assign(this.earlierButton, { hidden: false, onclick: showEarlierEdit });
  }

  showListing() {
    this.editor?.destroy();
    this.frame?.replaceWith(this.listing);
    this.frame = this.editor = null;
    this.hint.textContent = "";
    [this.editButton.hidden, this.resetButton.hidden] = [false, true];
  }

  // A plain field stands in until the editor has loaded, or if it cannot.
  showField() {
    this.field = element("textarea", { ...PLAIN_TEXT, value: this.source, wrap: "off", ariaLabel: "Code of this cell" });
    this.field.rows = this.source.split("\n").length;
    this.field.oninput = () => this.change(this.field.value);
    this.field.onfocus = () => this.loadEditor();
    this.frame = element("div", { className: "live live-editor" }, this.field);
    const runOnEnter = (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      event.stopPropagation();
      this.cell.run();
    };
    this.frame.addEventListener("keydown", runOnEnter, { capture: true });
    this.listing.replaceWith(this.frame);
    this.hint.textContent = KEPT;
    [this.editButton.hidden, this.resetButton.hidden] = [true, false];
  }

  async loadEditor() {
    const { field } = this;
    const library = await import("./editor.js").catch(() => null);
    if (library && field.isConnected) this.editor = new library.Editor(field, (text) => this.change(text));
  }

  async edit(line) {
    if (!this.frame) {
      this.showField();
      this.field.setSelectionRange(0, 0);
    }
    if (!this.editor) {
      this.field.focus();
      await this.loadEditor();
    }
    if (line) this.editor?.goTo(line);
  }

  reveal(line) {
    for (let fold = this.holder; (fold = fold.parentElement.closest("details")); ) fold.open = true;
    this.edit(line);
  }

  change(source) {
    this.source = source;
    this.undoButton.hidden = true;
    const isKept = keepEdits({ [this.keptUnder ?? this.key]: undefined, [this.key]: source === this.original ? undefined : source });
    if (isKept) this.keptUnder = this.key;
    this.hint.textContent = isKept ? KEPT : NOT_KEPT;
    this.cell.notebook.explain();
  }

  reset() {
    if (this.cell.isRunning) this.cell.notebook.python.stop();
    if (this.source !== this.original) {
      this.discarded = this.source;
      this.change(this.original);
      this.undoButton.hidden = false;
    }
    this.showListing();
    this.cell.notebook.dropOutdated();
    this.editButton.focus();
  }

  undo() {
    this.showListing();
    this.source = this.discarded;
    this.showField();
    this.change(this.source);
    this.runButton.focus();
  }
}
