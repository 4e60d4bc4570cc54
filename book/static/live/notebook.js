// The page's cells, the Python that runs them, and the bar that says whose input they show.
import { Activity } from "./activity.js";
import { Cell } from "./cell.js";
import { button, element } from "./dom.js";
import { EarlierEdits, findEdits } from "./edits.js";
import { isGameKept } from "./games.js";
import { Python, Stopped } from "./python.js";
import { hasUsedPython, onChange } from "./storage.js";

export class Notebook {
  cells = [];
  input = null; // the reader's, in base64, once the chapter has been run on it
  runs = 0;

  // Where the page has no day, `day` is 0, and its input may be any Intcode program.
  constructor(day) {
    this.day = day;
    this.activity = new Activity("Stop", () => this.python.stop());
    this.python = new Python(this.activity);
    for (const mark of document.querySelectorAll("article .cell:not(.library-source) template[data-source]")) {
      this.cells.push(new Cell(this, this.cells.length, mark));
    }
    this.stored = this.recipe();
    for (const cell of this.cells) cell.start();

    this.earlierEdits = new EarlierEdits();
    document.querySelector("article h1").after(this.earlierEdits.element);
    this.whose = element("span", { role: "status" });
    this.wayBack = element("div", { className: "live-yours", hidden: true }, this.whose, button("Back to the book’s", () => this.useBooksInput()));
    const bar = element("div", { className: "live live-bar", role: "region", ariaLabel: "Python on this page" }, this.activity.element, this.wayBack);
    document.querySelector("article").append(bar);
    addEventListener("keydown", ({ key, target }) => {
      const isBusy = !this.activity.element.hidden;
      if (key === "Escape" && isBusy && !target.closest(".live-editor")) this.python.stop();
    });

    this.restoreEdits();
    for (const cell of this.cells) cell.offerGame();
    onChange((hasChanged) => this.catchUp(hasChanged));
    if (["back_forward", "reload"].includes(performance.getEntriesByType("navigation")[0]?.type)) this.resumeGames();
    if (hasUsedPython() && !navigator.connection?.saveData) this.warm();
  }

  // What is kept

  restoreEdits() {
    const codes = this.cells.map((cell) => cell.code);
    const { placed, others } = findEdits(codes);
    for (const code of codes) code.restore(placed.get(code));
    this.earlierEdits.show(others);
    this.dropOutdated();
  }

  resumeGames() {
    for (const cell of this.cells) {
      const game = cell.keptGame();
      if (game) cell.resume(game);
    }
  }

  catchUp(hasChanged) {
    if (["input", "file", "cells"].some(hasChanged) && !this.activity.element.hidden) this.python.stop();
    if (["input", "file"].some(hasChanged)) this.useBooksInput();
    if (hasChanged("cells")) this.restoreEdits();
    if (!hasChanged("games")) return;
    for (const cell of this.cells) {
      if (!isGameKept(cell.index)) cell.forgetGame();
      if (!cell.shown.panel?.history.length) cell.offerGame();
    }
  }

  // Running

  // All that decides a run's outputs. A control keeps its own, so that it can be made again.
  recipe() {
    return { number: this.runs++, sources: this.cells.map((cell) => cell.code.source), day: this.day, input: this.input };
  }

  // Runs the cell at `target`, or all if that is null. `getRecipe` is called when Python is ready.
  run(getRecipe, target, onNews, options) {
    const exercises = this.cells.filter((cell) => cell.isExercise).map((cell) => cell.index);
    const request = () => {
      const recipe = getRecipe();
      return recipe && { ...recipe, originals: this.stored.sources, exercises, target };
    };
    return this.python.call("cells.run", request, onNews, options);
  }

  // Gets the book's own controls ready while the reader reads. One at a time, so that whatever
  // the reader asks for has little to wait behind.
  async warm() {
    try {
      await this.run(() => this.cells.length && this.stored, 0, undefined, { isQuiet: true });
      for (const { stored, shown, index } of this.cells.filter((cell) => cell.stored.panel)) {
        const { panel } = stored;
        await this.run(() => shown === stored && panel.isUntouched && panel.recipe, index, undefined, { isQuiet: true });
      }
    } catch {
      // If it matters, the reader will hear of it when they ask for something.
    }
  }

  // Returns lines for the box to show. The cells find the input as that of `day`.
  async runChapter(readInput, day = this.day) {
    let input;
    const { mayRun, lines } = await this.python.call("cells.admit", async () => ({ day, input: (input = await readInput()) }));
    if (!mayRun) return lines;
    this.day = day;
    this.use(input);
    const recipe = this.recipe();
    let [failures, reached] = [0, undefined];
    try {
      await this.run(() => recipe, null, (news) => {
        const count = this.cells.length;
        if (news.started) this.activity.show(`Running cell ${news.cell + 1} of ${count}…`, news.cell / count);
        if (news.fault && !news.fault.isChart) failures++;
        (reached = this.cells[news.cell]).hear(news, recipe);
      });
    } catch (error) {
      if (reached?.shown.recipe === recipe) reached.say("Stopped.");
      if (!(error instanceof Stopped)) throw error;
      const rest = this.input === null ? "" : " Each output that is not from your input says so.";
      return [{ kind: "advice", text: `Stopped.${rest}` }];
    }
    const edits = this.cells.filter((cell) => recipe.sources[cell.index] !== cell.original).length;
    const edited = edits ? ` It ran with your edits to ${edits} of its cells.` : "";
    const failed = failures ? ` ${failures} of its cells could not run, and each says why.` : "";
    return [{ kind: "advice", text: `The chapter above now shows your input.${edited}${failed}` }, ...lines];
  }

  // What the outputs are of

  explain() {
    const now = this.recipe();
    for (const cell of this.cells) cell.explain(now);
  }

  dropOutdated() {
    const now = this.recipe();
    for (const cell of this.cells) cell.dropOutdated(now);
    this.explain();
  }

  useBooksInput() {
    if (!this.activity.element.hidden) this.python.stop();
    if (this.wayBack.contains(document.activeElement)) document.querySelector(".box [value=chapter]").focus({ preventScroll: true });
    for (const cell of this.cells) cell.showStored();
    this.use(null);
    this.onBooksInput?.();
  }

  use(input) {
    this.input = input;
    this.wayBack.hidden = input === null;
    this.whose.textContent = "Showing your input.";
    document.querySelector(".live-whose")?.replaceChildren(`This page shows ${input === null ? "the book’s" : "your"} input.`);
    this.explain();
  }

  boxChanged() {
    this.whose.textContent = "Showing your earlier input.";
  }
}
