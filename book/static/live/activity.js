// Shows what a Python is doing, with a button that stops it.
import { button, deferred, element } from "./dom.js";

const OFFER =
  "This copy of the book was built without its Python runtime, Pyodide. Your browser can fetch it " +
  "from Pyodide’s CDN, which will see that request. Your input is not part of it.";

export class Activity {
  constructor(stopName, stop) {
    this.status = element("span", { className: "live-note", role: "status" });
    this.progress = element("progress", { ariaLabel: "Progress" });
    this.element = element("div", { className: "live-activity", hidden: true }, this.status, this.progress, button(stopName, stop));
  }

  show(text, fraction) {
    if (this.element.hidden) this.cameFrom = document.activeElement;
    this.element.hidden = false;
    if (this.status.textContent !== text) this.status.textContent = text;
    if (fraction === undefined) this.progress.removeAttribute("value");
    else this.progress.value = fraction;
  }

  hide() {
    if (this.element.contains(document.activeElement)) this.cameFrom.focus({ preventScroll: true });
    this.offer?.remove();
    this.element.hidden = true;
    this.status.textContent = "";
  }

  async askToLeaveSite(host) {
    const { promise, resolve } = deferred();
    const agree = button(`Load Python from ${host}`, resolve);
    this.element.prepend((this.offer = element("div", { className: "live-offer" }, element("p", {}, OFFER), agree)));
    agree.focus();
    await promise;
    this.cameFrom.focus({ preventScroll: true });
    this.offer.remove();
  }
}
