// A field for the reader's code. It is a plain text area until it is used, and then the editor.
export class ProgramField {
  type = "textarea";
  oninput = () => {};
  #editor = null;
  #isSetting = false;

  constructor(area) {
    Object.assign(this, { area, frame: area.parentElement });
    const [label] = area.labels;
    area.ariaLabel = label.textContent;
    label.onclick = () => this.focus();
    area.oninput = () => (this.oninput(), this.#load());
  }

  get value() {
    return this.#editor?.state.doc.toString() ?? this.area.value;
  }

  set value(text) {
    this.area.value = text;
    this.#isSetting = true;
    this.#editor?.dispatch({ changes: { from: 0, to: this.#editor.state.doc.length, insert: text } });
    this.#isSetting = false;
    this.#editor?.mark([]);
    if (text) this.#load();
  }

  focus() {
    (this.#editor ?? this.area).focus();
  }

  async mark(numbers) {
    if (numbers.length) await this.#load();
    this.#editor?.mark(numbers);
  }

  async goTo(number) {
    if (!this.#editor) await this.#load(); // A key pressed during a wait would land elsewhere.
    this.frame.scrollIntoView({ block: "nearest" });
    if (this.#editor) return this.#editor.goTo(number);
    const before = (count) => this.value.split("\n").slice(0, count).join("\n").length;
    this.area.setSelectionRange(before(number - 1), before(number));
    this.area.focus();
  }

  // A site that was built without npm has no editor.
  async #load() {
    const library = await import("./editor.js").catch(() => null);
    if (library) this.#editor ??= new library.Editor(this.area, () => this.#isSetting || this.oninput());
  }
}
