// The page's cells, the Python that runs them, and the bar that says whose input they show.
import { Activity } from "./activity.js";
import { Cell } from "./cell.js";
import { button, element } from "./dom.js";
import { Python, Stopped } from "./python.js";

export class Notebook {
  input = null; // the reader's, in base64, once the chapter has been run on it
  runs = 0;

  constructor(day) {
    this.day = day;
    this.activity = new Activity("Stop", () => this.python.stop());
    this.python = new Python(this.activity);
    const marks = document.querySelectorAll("article .cell:not(.library-source) template[data-source]");
    this.cells = [...marks].map((mark, index) => new Cell(this, index, mark));
    this.stored = this.recipe(this.cells.map((cell) => cell.original));
    for (const cell of this.cells) cell.start();

    this.whose = element("span", { role: "status" });
    this.wayBack = element("div", { className: "live-yours", hidden: true }, this.whose, button("Back to the book’s", () => this.useBooksInput()));
    const bar = element("div", { className: "live live-bar", role: "region", ariaLabel: "Python on this page" }, this.activity.element, this.wayBack);
    document.querySelector("article").append(bar);
    addEventListener("keydown", ({ key, target }) => {
      const isBusy = !this.activity.element.hidden;
      if (key === "Escape" && isBusy && !target.closest(".live-editor")) this.python.stop();
    });
  }

  // All that decides a run's outputs. A control keeps its own, so that it can be made again.
  recipe(sources = this.cells.map((cell) => cell.source)) {
    return { number: this.runs++, sources, day: this.day, input: this.input };
  }

  async runCell(cell) {
    let recipe;
    const request = () => ({ ...(recipe = this.recipe()), target: cell.index });
    await this.python.call("cells.run", request, (news) => news.cell === cell.index && cell.hear(news, recipe));
  }

  // Returns lines for the box to show.
  async runChapter(readInput) {
    let input;
    const refusal = await this.python.call("box.read", async () => ({ day: this.day, input: (input = await readInput()) }));
    if (refusal.length) return refusal;
    this.use(input);
    const recipe = this.recipe();
    let failures = 0;
    try {
      await this.python.call("cells.run", () => ({ ...recipe, target: null }), (news) => {
        const count = this.cells.length;
        if (news.started) this.activity.show(`Running cell ${news.cell + 1} of ${count}…`, news.cell / count);
        if (news.fault && !news.fault.isChart) failures++;
        this.cells[news.cell].hear(news, recipe);
      });
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      const rest = this.input === null ? "" : " Each output that is not from your input says so.";
      return [{ kind: "advice", text: `Stopped.${rest}` }];
    }
    const failed = ` ${failures} of its cells could not run on it, and each says why.`;
    return [{ kind: "advice", text: `The chapter above now shows your input.${failures ? failed : ""}` }];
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
    document.querySelector(".live-whose").textContent = `This page shows ${input === null ? "the book’s" : "your"} input.`;
    for (const cell of this.cells) cell.explain();
  }

  boxChanged() {
    this.whose.textContent = "Showing your earlier input.";
  }
}
