// One cell: running it, and its output. An output is `nodes`, and the `recipe` that made them.
import { Code } from "./code.js";
import { button, element } from "./dom.js";
import { recallGame } from "./games.js";
import { Panel } from "./panel.js";
import { Stopped } from "./python.js";
import { shape } from "./source.js";

const CHART = "A chart cannot be redrawn on the page, so this is the book’s picture, of the book’s input.";

export class Cell {
  constructor(notebook, index, mark) {
    Object.assign(this, { notebook, index, original: mark.dataset.source, id: mark.dataset.id, needs: mark.dataset.needs.split(" ") });
    const cell = mark.closest(".cell");
    const holder = cell.querySelector(".cell_input");
    this.isExercise = cell.matches(".tag_exercise");
    this.output = cell.querySelector(".cell_output") ?? element("div", { className: "cell_output" });
    if (!this.output.isConnected) holder.after(this.output);
    this.note = element("p", { className: "live live-note live-about", hidden: true });
    this.output.before(this.note);
    // Two cells may read the same, and each has its own edit.
    const twins = notebook.cells.filter((other) => other.original === this.original).length;
    this.code = new Code(this, holder, this.original + "\n".repeat(twins));
  }

  start() {
    this.stored = { nodes: [...this.output.children], recipe: this.notebook.stored };
    this.adopt(this.stored);
  }

  // `given` may hold other sources or another input than the page's.
  async run(given) {
    if (this.isRunning) return;
    const before = this.shown;
    if (before.hasFault) this.adopt({ nodes: [], recipe: before.recipe });
    this.setRunning(true);
    let recipe, reached;
    try {
      await this.notebook.run(
        () => (recipe = { ...this.notebook.recipe(), ...given }),
        this.index,
        (news) => {
          reached = news.cell;
          if (reached === this.index) this.hear(news, recipe);
        },
      );
      this.setRunning(false);
      const hasChecks = /^assert /m.test(recipe.sources[this.index]);
      if (!this.shown.nodes.length) this.say(hasChecks ? "It ran, and its checks pass." : "It ran, and has nothing to show.");
    } catch (error) {
      this.setRunning(false);
      const isOld = this.shown.recipe !== recipe && this.shown.nodes.length;
      const old = isOld ? " The output below is from an earlier run." : "";
      if (!(error instanceof Stopped)) this.say(error.message + old);
      else if (reached < this.index) this.say(`Stopped, while an earlier cell was running.${old}`, this.linkTo(reached));
      else this.say(`Stopped.${old}`);
    }
  }

  setRunning(isRunning) {
    this.isRunning = this.output.ariaBusy = isRunning;
    this.output.ariaLive = "polite";
    this.code.runButton.textContent = isRunning ? "Stop" : "Run";
    this.explain();
  }

  hear({ started, printed, html, fault }, recipe) {
    if (started) return;
    if (fault?.isChart && this.stored.nodes.some((node) => node.matches("img") || node.querySelector("img"))) {
      this.isChart = true;
      return this.adopt(this.stored);
    }
    const output = this.shown.recipe === recipe ? this.shown : { nodes: [], recipe };
    if (printed) {
      if (!output.text) output.nodes.push((output.text = element("pre", { className: "live-printed" })));
      output.text.append(printed);
    } else if (fault) {
      output.nodes.push(this.describe(fault));
      output.hasFault = true;
    } else if (html) {
      output.nodes.push(element("div", { className: "output text_html", innerHTML: html }));
    }
    if (!printed || output !== this.shown) this.adopt(output);
  }

  describe({ text, cell, line }) {
    const report = element("div", { className: "live live-fault" }, element(line ? "pre" : "p", {}, text));
    if (line) report.append(button(`Go to line ${line}`, () => this.notebook.cells[cell].code.reveal(line)));
    return report;
  }

  adopt(output) {
    if (this.shown && output !== this.shown) this.output.replaceChildren();
    this.output.append(...output.nodes.filter((node) => !node.isConnected));
    this.shown = output;
    if (output.nodes.length && !this.differences(output.recipe, this.notebook.stored).length) this.unedited = output;
    const controls = this.output.querySelector(".aoc-controls[data-controls]");
    if (controls && !output.panel) {
      output.panel = new Panel(controls, this, output.recipe);
      this.offerGame();
    }
    this.explain();
  }

  // The cells that bear on this one and read differently in two recipes. While the reader has
  // changed only numbers and text, those are the cells that it needs in the book. After that, any
  // earlier cell might, but for an exercise, which is the book's as far as other cells know.
  differences(one, other) {
    const cells = this.notebook.cells.filter((cell) => cell === this || (cell.index < this.index && !cell.isExercise));
    const isReshaped = ({ index, original }) => [one, other].some(({ sources }) => sources[index] !== original && shape(sources[index]) !== shape(original));
    const differing = cells.filter(({ index }) => one.sources[index] !== other.sources[index]);
    return differing.filter((cell) => this.needs.includes(cell.id) || cells.some(isReshaped));
  }

  // An output that was made with an edit goes when the edit does.
  dropOutdated(now) {
    const edited = this.differences(this.shown.recipe, this.notebook.stored);
    if (!edited.some((cell) => now.sources[cell.index] === cell.original)) return;
    this.adopt(this.unedited?.recipe.input === this.notebook.input ? this.unedited : this.stored);
  }

  // An output must never pass for that of another input, or of other code.
  explain(now = this.notebook.recipe()) {
    const { recipe, nodes } = this.shown;
    const changed = this.differences(recipe, now);
    const edited = this.differences(recipe, this.notebook.stored).findLast((cell) => cell !== this);
    if (this.isRunning) this.say("Running…");
    else if (!nodes.length) this.say("");
    else if (this.isChart && this.shown === this.stored) this.say(CHART);
    else if (recipe.input !== now.input) this.say(`This output is still from ${recipe.input === null ? "the book’s" : "your earlier"} input.`);
    else if (changed.includes(this)) this.say("This output is from before your edit.");
    else if (changed.length) this.say("This output is from before you changed an earlier cell.", button("Run again", () => this.run()));
    else if (edited) this.say("This output was made with your edit to an earlier cell.", this.linkTo(edited.index));
    else this.say("");
  }

  linkTo(index) {
    return button("Go to that cell", () => this.notebook.cells[index].code.reveal(1));
  }

  say(text, ...buttons) {
    this.note.replaceChildren(text, ...buttons);
    this.note.hidden = !text;
  }

  showStored() {
    this.isChart = false;
    this.unedited = null;
    this.adopt(this.stored);
  }

  // Games

  keptGame() {
    return recallGame(this.index, [this.notebook.stored.sources, this.notebook.recipe().sources]);
  }

  offerGame() {
    const game = this.keptGame();
    this.shown.panel?.offer(game && (() => this.resume(game)));
  }

  async resume({ recipe, events }) {
    const isOnShow = () => this.shown.recipe.input === recipe.input && !this.differences(this.shown.recipe, recipe).length;
    if (!isOnShow()) await this.run(recipe);
    if (isOnShow()) this.shown.panel?.replay(events);
  }

  forgetGame() {
    if (this.shown.panel && this.shown.recipe.input !== this.notebook.input) this.showStored();
    for (const output of new Set([this.stored, this.unedited, this.shown])) output?.panel?.restart();
  }
}
