// The box in which a reader tries their own input, answer and program.
import { Activity } from "./activity.js";
import { element } from "./dom.js";
import { preview, PuzzleInput } from "./input.js";
import { ProgramField } from "./program.js";
import { Python, Stopped } from "./python.js";
import { render } from "./reply.js";
import { keep, onChange, recall } from "./storage.js";

// The fields that each button's reply is about, besides the input.
const ABOUT = {
  check: ["part", "answer", "constants"],
  checkpoints: ["constants"],
  solve: ["constants"],
  test: ["program", "computer", "tested"],
  chapter: ["day"], // Only the page that takes any day's program has this field.
};
const CODE = ["program", "computer"];
const EARLIER = "This report is about your program before your edit.";
const REQUIRED = { answer: "Type the answer that your program gave.", program: "Paste your program first." };

export class Box {
  fields = {};
  action = null; // the button whose reply is on show, or on its way
  job = null;

  constructor(form, notebook) {
    Object.assign(this, { form, notebook });
    [this.reply, this.result, this.kept] = [".box-reply", ".box-result", ".box-kept span"].map((name) => form.querySelector(name));
    // It has a Python of its own, so that a program under test cannot disturb the cells.
    const activity = new Activity("Cancel", () => this.python.stop());
    this.python = new Python(activity);
    this.reply.prepend(activity.element);
    this.input = new PuzzleInput(form, () => this.changed("input"));
    for (const name of Object.values(ABOUT).flat()) {
      const field = form.querySelector(`#box-${name}`);
      if (field) (this.fields[name] = CODE.includes(name) ? new ProgramField(field) : field).oninput = () => this.changed(name);
    }
    this.promise = this.kept.textContent;
    this.restore();
    this.listen();
  }

  listen() {
    const { form } = this;
    for (const button of form.querySelectorAll("button[value]")) {
      button.onclick = (event) => (event.preventDefault(), this.press(button));
    }
    onChange((hasChanged) => this.catchUp(hasChanged));
    form.addEventListener("keydown", (event) => event.key === "Escape" && this.job?.python.stop());
    form.querySelector("#box-file").onchange = ({ target }) => {
      if (target.files.length) this.input.choose(target.files[0]);
      target.value = ""; // so that the same file can be chosen again
    };
    form.ondragover = (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      form.classList.add("box-dropping");
    };
    form.ondragleave = () => form.classList.remove("box-dropping");
    form.addEventListener("drop", (event) => this.drop(event), { capture: true }); // before the editor
    this.notebook.onBooksInput = () => this.action === "chapter" && this.result.replaceChildren();
  }

  async drop(event) {
    this.form.classList.remove("box-dropping");
    const [file] = event.dataTransfer.files;
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    const name = CODE.find((each) => this.fields[each]?.frame.contains(event.target));
    if (!name) return this.input.choose(file);
    const text = await file.arrayBuffer().then((buffer) => preview(new Uint8Array(buffer)), () => null);
    if (text === null) return this.show([{ kind: "error", text: `${file.name} is not a Python program.` }]);
    this.fields[name].value = text;
    this.changed(name);
  }

  // What is kept

  restore() {
    const work = recall();
    for (const [name, field] of Object.entries({ ...this.fields, input: this.input.field })) {
      if (typeof work[name] === "string" && !(field.type.startsWith("text") && field.value)) field.value = work[name];
    }
    try {
      if (work.file && !this.input.field.value) this.input.use(work.file);
    } catch {
      this.input.use(null); // What was stored is damaged.
    }
  }

  changed(name) {
    const { file, field } = this.input;
    const changes = name === "input" ? { input: file ? undefined : field.value, file: file ?? undefined } : { [name]: this.fields[name].value };
    const isKept = keep(changes);
    if (!isKept) keep(Object.fromEntries(Object.keys(changes).map((key) => [key, undefined])));
    this.kept.textContent = isKept ? this.promise : "This browser could not keep your last change.";
    if (name === "input") this.notebook.boxChanged();
    // A verdict must never stand beside anything that it is not about.
    if (name !== "input" && !ABOUT[this.action]?.includes(name)) return;
    if (CODE.includes(name) && this.result.querySelector(".box-right, .box-wrong")) this.markAsEarlier();
    else this.clear();
    if (this.job?.isSent) this.job.isStale = true;
    if (this.job?.isStale && this.action === "test") this.python.stop(new Error("Something changed, so the test has stopped."));
  }

  // The work has been forgotten, brought back, or changed in another tab.
  catchUp(hasChanged) {
    const isInputChanged = hasChanged("input") || hasChanged("file");
    const names = Object.keys(this.fields).filter(hasChanged);
    if (!isInputChanged && !names.length) return;
    if (this.job) this.job.python.stop();
    this.result.replaceChildren();
    for (const field of names.map((name) => this.fields[name])) field.value = field.options?.[0].value ?? "";
    if (isInputChanged) {
      this.input.field.value = "";
      this.input.use(null);
    }
    this.restore();
  }

  // Asking Python

  async press(button) {
    if (this.job) return;
    const action = (this.action = button.value);
    button.closest(".box-group").append(this.reply);
    this.clear();
    if (action !== "test" && this.input.isEmpty) return this.askFor(this.input.field, "Paste your input or choose its file.");
    const missing = ABOUT[action].find((name) => REQUIRED[name] && !this.fields[name].value.trim());
    if (missing) return this.askFor(this.fields[missing], REQUIRED[missing]);

    const job = { python: action === "chapter" ? this.notebook.python : this.python };
    this.setJob(job);
    requestAnimationFrame(() => this.reply.scrollIntoView({ block: "nearest" }));
    let lines;
    try {
      lines = await (action === "chapter" ? this.notebook.runChapter(() => this.input.base64(), Number(this.fields.day?.value ?? this.form.dataset.day)) : this.ask(action, job));
    } catch (error) {
      lines = [error instanceof Stopped ? { kind: "advice", text: "Cancelled." } : { kind: "error", text: error.message }];
      job.isStale = false;
    }
    this.setJob(null);
    if (job.isStale) this.press(button);
    else this.show(lines);
  }

  async ask(action, job) {
    const request = async () => {
      const input = action === "test" && this.input.isEmpty ? "" : await this.input.base64();
      job.isSent = true;
      const values = ABOUT[action].filter((name) => this.fields[name]).map((name) => [name, this.fields[name].value]);
      return { day: Number(this.form.dataset.day), input, ...Object.fromEntries(values) };
    };
    if (action !== "test") return this.python.call(`box.${action}`, request);
    // Python times a program out itself, but not inside one long step such as `sum(count())`.
    let watchdog, verdict;
    const watch = ({ progress, seconds, otherwise }) => {
      if (progress) return this.python.activity.show(progress);
      clearTimeout(watchdog);
      if (seconds) watchdog = setTimeout(() => ((verdict = otherwise), this.python.stop()), 1000 * seconds);
    };
    try {
      return await this.python.call(`testing.${job.question ?? "test"}`, request, watch);
    } catch (error) {
      if (verdict) return verdict;
      throw error;
    } finally {
      clearTimeout(watchdog);
    }
  }

  // Its answer is added to the report, in place of its button.
  async findLine(button) {
    if (this.job) return;
    const [place, job] = [button.closest(".box-line"), { python: this.python, question: "find_line" }];
    this.setJob(job);
    place.append(this.python.activity.element);
    const lines = await this.ask("test", job).catch((error) => error);
    this.reply.prepend(this.python.activity.element);
    this.setJob(null);
    if (lines instanceof Stopped || job.isStale || !place.isConnected) return;
    const shown = lines instanceof Error ? [{ kind: "error", text: lines.message }] : lines;
    const found = element("div", { className: "box-found", tabIndex: -1 }, ...shown.map((line) => render(line, this)));
    place.replaceWith(found);
    found.focus({ preventScroll: true });
    found.scrollIntoView({ block: "nearest" });
    this.mark(shown);
  }

  setJob(job) {
    this.job = job;
    // A button that is really disabled would lose the keyboard's focus.
    for (const button of this.form.querySelectorAll("button[value]")) button.ariaDisabled = Boolean(job);
  }

  // Showing things. Whatever comes from the reader or from Python goes in as text.

  show(lines) {
    const { top, bottom } = this.form.getBoundingClientRect();
    this.result.replaceChildren(...lines.map((line) => render(line, this)));
    if (top < innerHeight && bottom > 0) this.reply.scrollIntoView({ block: this.reply.offsetHeight > 0.7 * innerHeight ? "start" : "nearest" });
  }

  clear() {
    this.result.replaceChildren();
    this.mark([]);
  }

  mark(lines) {
    for (const name of CODE) this.fields[name]?.mark(lines.filter(({ field }) => field === name).map(({ number }) => Number(number)));
  }

  markAsEarlier() {
    if (!this.result.querySelector(".box-earlier")) this.result.prepend(render({ kind: "earlier", text: EARLIER }));
  }

  askFor(field, text) {
    this.show([{ kind: "error", text }]);
    field.focus();
  }
}
