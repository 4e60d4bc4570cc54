// A control's buttons. They come and go, but none may slide under a finger: so new ones join at
// the end, and one that goes leaves a gap, if closing it would move a button that is in use.
import { button, element } from "./dom.js";

export class Buttons {
  element = element("div", { className: "live-buttons" });
  made = new Map(); // by name, in order
  steady = null; // the names that have been there all along
  pressed = null;

  constructor(press) {
    this.press = press;
  }

  show(names) {
    const focused = [...this.made.keys()].find((name) => this.made.get(name) === document.activeElement);
    this.steady = (this.steady ?? names).filter((name) => names.includes(name));
    const slots = [...this.made.keys()];
    const lastFixed = slots.findLastIndex((name) => name === this.pressed || this.steady.includes(name));
    for (const name of slots.slice(lastFixed + 1).filter((each) => !names.includes(each))) {
      this.made.get(name).remove();
      this.made.delete(name);
    }
    for (const name of names.filter((each) => !this.made.has(each))) {
      this.made.set(name, button(name, () => this.press((this.pressed = name))));
      this.element.append(this.made.get(name));
    }
    for (const [name, each] of this.made) each.style.visibility = names.includes(name) ? "" : "hidden";
    if (focused && !names.includes(focused)) this.made.get(names[0])?.focus({ preventScroll: true });
  }
}
