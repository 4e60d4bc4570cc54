// A control. Its fields work from the start: what the reader does waits in `pending` until Python
// has made the control, and then moves to `history`, from which it can be made again after a stop.
import { Buttons } from "./buttons.js";
import { button, element } from "./dom.js";
import { MAKERS } from "./fields.js";
import { keepGame } from "./games.js";
import { Stopped } from "./python.js";

const LINE_PIXELS = 30;

export class Panel {
  pending = [];
  history = [];

  constructor(root, cell, recipe) {
    Object.assign(this, { root, cell, recipe, notebook: cell.notebook });
    const described = JSON.parse(root.dataset.controls);
    this.fields = described.fields.map((field) => MAKERS[field.kind](field, (event) => this.send(event)));
    this.buttons = new Buttons((name) => this.send({ press: name }));
    this.clockButton = button("", () => this.setClock(!this.clock.running));
    this.resumeButton = Object.assign(button("Carry on where you left off"), { className: "live-resume" });
    this.status = element("p", { className: "live-note live-status", role: "status" });
    this.view = root.querySelector(".aoc-view");
    this.firstView = [...this.view.childNodes];
    this.isConversation = described.fields.some((field) => field.kind === "command");
    const fields = this.fields.map((field) => field.element);
    const inputs = (this.inputs = element("div", { className: "live live-inputs" }, ...fields, this.buttons.element, this.resumeButton, this.status));
    root.querySelector(".aoc-unrun")?.remove();
    // In a game, a thumb must not hide the screen.
    if (Object.keys(described.keys).length) {
      this.view.after(inputs);
      Object.assign(root, { tabIndex: 0, role: "group", ariaLabel: described.invitation });
      root.onkeydown = (event) => this.pressKey(event, described.keys);
    } else this.view.before(inputs);
    if (described.clock) {
      new IntersectionObserver((entries) => !entries.at(-1).isIntersecting && this.clock.running && this.setClock(false)).observe(root);
    }
    this.update(described);
    if (described.clock) this.buttons.element.append(this.clockButton);
  }

  get isUntouched() {
    return !this.isBusy && !this.history.length;
  }

  offer(resume) {
    Object.assign(this.resumeButton, { hidden: !resume, onclick: resume });
  }

  // Under a new number, Python makes the control again.
  startFrom(history) {
    Object.assign(this, { history, pending: [], recipe: { ...this.recipe, number: this.notebook.runs++ } });
    this.offer(null);
  }

  replay(events) {
    this.startFrom([...events]);
    this.send({ clock: false });
  }

  restart() {
    if (this.isUntouched) return;
    this.startFrom([]);
    this.html = null;
    this.view.replaceChildren(...this.firstView);
    this.update(JSON.parse(this.root.dataset.controls));
  }

  update({ fields, buttons, clock }) {
    // Otherwise a late reply would undo what the reader has done since.
    if (this.pending.every((event) => event.tick || event.press)) {
      fields.forEach((field, index) => this.fields[index].update(field));
      this.clock = clock;
      this.showClock();
    }
    this.buttons.show(buttons);
  }

  showClock() {
    this.clockButton.textContent = this.clock?.running ? "Stop clock" : "Start clock";
  }

  setClock(running) {
    this.clock.running = running;
    this.showClock();
    this.send({ clock: running });
  }

  pressKey(event, keys) {
    const isTaken = event.target.matches("input, textarea, select") || (event.target.matches("button") && [" ", "Enter"].includes(event.key));
    if (!keys[event.key] || isTaken || event.defaultPrevented || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    // A key that is held down must not run ahead of the game.
    if (!event.repeat || !this.pending.length) this.send({ press: keys[event.key] });
  }

  send(event) {
    add(this.pending, event);
    if (!this.isBusy) this.work();
  }

  async work() {
    this.isBusy = this.root.ariaBusy = true;
    this.say("Working…", true);
    try {
      while (this.pending.length) await this.exchange();
      this.say("");
    } catch (error) {
      this.say(error instanceof Stopped ? "Stopped." : error.message);
      // What was only waiting for Python is tried again with the reader's next move.
      if (this.clock?.running) {
        this.clock.running = false;
        this.showClock();
        this.pending.push({ clock: false });
      }
    }
    this.isBusy = this.root.ariaBusy = false;
  }

  async exchange() {
    const { recipe, history } = this;
    const cell = this.cell.index;
    let events = [];
    const request = (past) => recipe === this.recipe && { number: recipe.number, cell, events: [...past, ...(events = this.pending.splice(0))] };
    const handle = (past) => this.notebook.python.call("cells.handle", () => request(past));
    let reply = await handle([]);
    if (!reply && recipe === this.recipe) {
      this.pending.unshift(...events);
      await this.remake(recipe);
      reply = await handle(history);
    }
    if (recipe !== this.recipe) return; // It has started afresh in the meantime.
    if (!reply || reply.fault) throw new Error(reply?.fault.text ?? "This cell has been run again.");
    for (const event of events) add(history, event);
    keepGame(cell, recipe, history);
    const answer = this.holdStill(() => {
      this.update(reply.described);
      return this.show(reply.html);
    });
    if (answer && this.isConversation) this.bringIntoView(answer, events.at(-1));
    this.wind();
  }

  async remake(recipe) {
    let fault;
    await this.notebook.run(() => recipe, this.cell.index, (news) => (fault ??= news.fault));
    if (fault) throw new Error(fault.text);
  }

  // Returns the last piece of text that is new.
  show(html) {
    if (html === this.html) return undefined;
    const hadFocus = this.view.contains(document.activeElement);
    const texts = () => [...this.view.querySelectorAll(":scope > pre")];
    const old = texts().map((piece) => piece.textContent);
    this.view.innerHTML = this.html = html;
    if (hadFocus) this.root.focus({ preventScroll: true });
    return texts().findLast((piece) => !old.includes(piece.textContent));
  }

  // A view above the buttons may change its height.
  holdStill(change) {
    const { top, bottom } = this.inputs.getBoundingClientRect();
    const result = change();
    const drift = this.inputs.getBoundingClientRect().top - top;
    if (drift && bottom > 0 && top < innerHeight) scrollBy({ top: drift, behavior: "instant" });
    return result;
  }

  // After a press, the page moves only if none of the answer shows, and then so far that no other
  // button comes under the finger.
  bringIntoView(answer, { isLine, press }) {
    const inputs = this.inputs.getBoundingClientRect();
    const { top, height } = answer.getBoundingClientRect();
    const pressed = this.buttons.made.get(press)?.getBoundingClientRect();
    if (inputs.bottom < 0 || inputs.top > innerHeight) return; // The reader has moved on.
    if (isLine) answer.scrollIntoView({ block: "nearest", behavior: "instant" });
    else if (pressed && top > innerHeight - LINE_PIXELS) {
      const needed = top + Math.min(height, innerHeight / 2) - innerHeight;
      scrollBy({ top: Math.max(needed, inputs.bottom - pressed.top), behavior: "instant" });
    }
  }

  wind() {
    if (!this.clock?.running || this.timer) return;
    const now = performance.now();
    this.due = Math.max((this.due ?? now) + 1000 * this.clock.seconds, now);
    this.timer = setTimeout(() => {
      this.timer = null;
      if (this.clock.running) this.send({ tick: true });
    }, this.due - now);
  }

  say(text, isPassing = false) {
    this.status.textContent = text;
    this.status.classList.toggle("live-late", isPassing);
    this.status.ariaLive = isPassing ? "off" : "polite";
  }
}

// Of a field's values in a row, only the last matters.
function add(events, event) {
  if (event.set && !event.isLine && events.at(-1)?.set === event.set) events.pop();
  events.push(event);
}
