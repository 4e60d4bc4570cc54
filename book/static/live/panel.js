// A control. Its fields work from the start: what the reader does waits in `pending` until Python
// has made the control, and then moves to `history`, from which it can be made again after a stop.
import { button, element } from "./dom.js";
import { MAKERS } from "./fields.js";
import { Stopped } from "./python.js";

export class Panel {
  pending = [];
  history = [];

  constructor(root, cell, recipe) {
    Object.assign(this, { root, cell, recipe, python: cell.notebook.python });
    const described = JSON.parse(root.dataset.controls);
    this.fields = described.fields.map((field) => MAKERS[field.kind](field, (event) => this.send(event)));
    this.buttons = element("div", { className: "live-buttons" });
    this.clockButton = button("", () => this.setClock(!this.clock.running));
    this.status = element("p", { className: "live-note live-status", role: "status" });
    this.view = root.querySelector(".aoc-view");
    const inputs = element("div", { className: "live live-inputs" }, ...this.fields.map((field) => field.element), this.buttons, this.status);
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
  }

  update({ fields, buttons, clock }) {
    // Otherwise a late reply would undo what the reader has done since.
    if (this.pending.every((event) => event.tick || event.press)) {
      fields.forEach((field, index) => this.fields[index].update(field));
      this.clock = clock;
      this.showClock();
    }
    if (JSON.stringify(buttons) !== JSON.stringify(this.names)) this.showButtons(buttons);
  }

  showButtons(names) {
    const focused = this.buttons.contains(document.activeElement) && document.activeElement;
    const made = names.map((name) => button(name, () => this.send({ press: name })));
    if (this.clock) made.push(this.clockButton);
    this.buttons.replaceChildren(...made);
    this.names = names;
    if (!focused) return;
    const next = made.find((each) => each.textContent === focused.textContent) ?? made[0];
    (next ?? this.root.querySelector("input"))?.focus({ preventScroll: true });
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
    const { number } = this.recipe;
    const cell = this.cell.index;
    let events;
    const handle = (past) => this.python.call("cells.handle", () => ({ number, cell, events: [...past, ...(events = this.pending.splice(0))] }));
    let reply = await handle([]);
    if (!reply) {
      this.pending.unshift(...events);
      await this.remake();
      reply = await handle(this.history);
    }
    if (!reply || reply.fault) throw new Error(reply?.fault.text ?? "This cell has been run again.");
    for (const event of events) add(this.history, event);
    this.show(reply.html);
    this.update(reply.described);
    this.wind();
  }

  async remake() {
    let fault;
    await this.python.call("cells.run", () => ({ ...this.recipe, target: this.cell.index }), (news) => (fault ??= news.fault));
    if (fault) throw new Error(fault.text);
  }

  show(html) {
    if (html === this.html) return;
    const hadFocus = this.view.contains(document.activeElement);
    this.view.innerHTML = this.html = html;
    if (hadFocus) this.root.focus({ preventScroll: true });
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
