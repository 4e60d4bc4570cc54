// The buttons that forget the reader's work, and the way back from a slip.
import { button } from "./dom.js";
import { forget, unforget } from "./storage.js";

export function offerForgetting(row) {
  const said = row.querySelector("span");
  const promise = said.textContent;
  const buttons = row.querySelectorAll("[data-forget]");
  let gone = [];
  const settle = (text) => {
    [gone, undo.hidden, said.textContent] = [[], true, text];
  };
  const undo = button("Undo", () => {
    if (!unforget(gone)) return (said.textContent = "This browser could not take it all back.");
    settle("Your work is back.");
    buttons[0].focus();
  });
  undo.hidden = true;
  row.append(undo);
  for (const each of buttons) {
    each.onclick = () => {
      const isEveryDay = each.dataset.forget === "all";
      gone.push(...forget(isEveryDay));
      undo.hidden = !gone.length;
      const wayBack = gone.length ? " You can undo that until you leave this page." : "";
      said.textContent = `This browser has forgotten ${isEveryDay ? "every" : "this"} day.${wayBack}`;
    };
  }
  addEventListener("pagehide", () => settle(promise));
}
