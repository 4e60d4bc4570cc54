// One cell: its code, which can be edited, run and reset, and its output.
import { button, element, PLAIN_TEXT } from "./dom.js";
import { Panel } from "./panel.js";
import { Stopped } from "./python.js";
import { keep, recall } from "./storage.js";

const KEPT = "Ctrl+Enter runs it. Esc, then Tab, leaves it. This browser keeps your edit until you reset it.";
const NOT_KEPT = "This browser is not keeping your edit.";
const CHART = "A chart cannot be redrawn on the page, so this is the book’s picture, of the book’s input.";

export class Cell {
  constructor(notebook, index, mark) {
    Object.assign(this, { notebook, index });
    this.original = this.source = mark.dataset.source;
    const cell = mark.closest(".cell");
    this.code = cell.querySelector(".cell_input"); // A few cells show only their output.
    this.output = cell.querySelector(".cell_output") ?? element("div", { className: "cell_output" });
    if (!this.output.isConnected) this.code.after(this.output);
    this.note = element("p", { className: "live-note live-about", hidden: true });
    this.output.before(this.note);
  }

  start() {
    this.stored = { nodes: [...this.output.children], recipe: this.notebook.stored };
    this.adopt(this.stored);
    if (this.code) this.addTools();
  }

  // The code

  addTools() {
    this.listing = this.code.firstElementChild;
    this.hint = element("span", { className: "live-note" });
    this.editButton = button("Edit", () => this.edit());
    this.resetButton = button("Reset", () => (this.reset(), this.editButton.focus()));
    this.runButton = button("Run", () => (this.isRunning ? this.notebook.python.stop() : this.run()));
    this.tools = element("div", { className: "live live-tools" }, this.hint, this.editButton, this.resetButton, this.runButton);
    this.code.append(this.tools);
    this.resetButton.hidden = true;
    const kept = recall().cells?.[this.original];
    if (typeof kept === "string") {
      this.source = kept;
      this.showField();
      this.explain();
    }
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
      this.run();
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

  change(source) {
    this.source = source;
    const cells = { ...recall().cells, [this.original]: source === this.original ? undefined : source };
    this.hint.textContent = keep({ cells }) ? KEPT : NOT_KEPT;
    this.explain();
  }

  reset() {
    if (!this.frame) return;
    if (this.isRunning) this.notebook.python.stop();
    this.change(this.original);
    this.editor?.destroy();
    this.frame.replaceWith(this.listing);
    this.frame = this.editor = null;
    this.hint.textContent = "";
    [this.editButton.hidden, this.resetButton.hidden] = [false, true];
    this.adopt(this.unedited?.recipe.input === this.notebook.input ? this.unedited : this.stored);
  }

  async run() {
    if (this.isRunning) return;
    this.setRunning(true);
    try {
      await this.notebook.runCell(this);
      if (!this.output.children.length) this.say("It ran, and has nothing to show.");
    } catch (error) {
      this.say(error instanceof Stopped ? "Stopped." : error.message);
    }
    this.setRunning(false);
  }

  setRunning(isRunning) {
    this.isRunning = this.output.ariaBusy = isRunning;
    this.output.ariaLive = "polite";
    this.runButton.textContent = isRunning ? "Stop" : "Run";
    if (isRunning) this.say("Running…");
  }

  // The output. It is `nodes`, and the `recipe` that made them.

  hear({ started, printed, html, fault }, recipe) {
    if (started) return;
    if (fault?.isChart && this.stored.nodes.some((node) => node.matches("img") || node.querySelector("img"))) {
      this.adopt(this.stored);
      this.isChart = true;
      return this.say(CHART);
    }
    const output = this.shown.recipe === recipe ? this.shown : { nodes: [], recipe };
    if (printed) {
      if (!output.text) output.nodes.push((output.text = element("pre", { className: "live-printed" })));
      output.text.append(printed);
    } else if (fault) {
      output.nodes.push(this.describe(fault));
    } else if (html) {
      output.nodes.push(element("div", { className: "output text_html", innerHTML: html }));
    }
    if (!printed || output !== this.shown) this.adopt(output);
  }

  describe({ text, cell, line }) {
    const report = element("div", { className: "live live-fault" }, element("pre", {}, text));
    const culprit = this.notebook.cells[cell];
    if (line && culprit.code) report.append(button(`Go to line ${line}`, () => culprit.reveal(line)));
    return report;
  }

  reveal(line) {
    for (let fold = this.code; (fold = fold.parentElement.closest("details")); ) fold.open = true;
    this.edit(line);
  }

  showStored() {
    this.adopt(this.stored);
  }

  adopt(output) {
    if (this.shown && output !== this.shown) this.output.replaceChildren();
    this.output.append(...output.nodes.filter((node) => !node.isConnected));
    this.shown = output;
    if (output.recipe.sources[this.index] === this.original) this.unedited = output;
    const controls = this.output.querySelector(".aoc-controls[data-controls]");
    if (controls) output.panel ??= new Panel(controls, this, output.recipe);
    this.explain();
  }

  // An output must never pass for that of another input, or of other code.
  explain() {
    const { sources, input } = this.shown.recipe;
    if (!this.shown.nodes.length) this.say("");
    else if (input !== this.notebook.input) {
      this.say(this.isChart ? CHART : `This output is still from ${input === null ? "the book’s" : "your earlier"} input.`);
    } else this.say(sources[this.index] === this.source ? "" : "This output is from before your edit.");
  }

  say(text) {
    this.note.textContent = text;
    this.note.hidden = !text;
  }
}
