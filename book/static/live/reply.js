// The lines of the box's replies. Whatever comes from the reader or from Python goes in as text.
import { button, element } from "./dom.js";

export function render(line, box) {
  const { kind, label, text } = line;
  const made = element("div", { className: `box-line box-${kind}` }, ...(BODIES[kind] ?? words)(line, box));
  if (label && kind !== "case") made.prepend(element("span", { className: "box-label" }, label.replaceAll("`", "")), " ");
  made.classList.toggle("box-picture", !BODIES[kind] && text.includes("\n"));
  return made;
}

function words({ kind, text }) {
  // The coach puts code between backticks. An error may quote the input, so it stays as it is.
  const pieces = kind === "advice" ? text.split("`") : [text];
  return [element("span", { className: "box-text" }, ...pieces.map((piece, index) => (index % 2 ? element("code", {}, piece) : piece)))];
}

function scrolling(text) {
  return element("div", { className: "box-rows", tabIndex: 0 }, text);
}

const BODIES = {
  // Sentences wrap. What is indented is a picture, an input or code, so it scrolls instead.
  report: ({ text }) =>
    text.match(/(?: {4}.*\n?)+|.*\n?/g).filter(Boolean).map((piece) => (piece.startsWith("    ") ? scrolling(piece.replace(/^ {4}/gm, "")) : element("div", {}, piece))),

  case({ label, text }) {
    const said = element("span", { className: "live-note", ariaLive: "polite" });
    const copy = async () => {
      try {
        await navigator.clipboard.writeText(text);
        said.textContent = "Copied.";
      } catch {
        said.textContent = "This browser would not copy it. Download it instead.";
      }
    };
    const href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
    const download = () => element("a", { href, download: label }).click();
    return [element("div", { className: "box-row" }, button("Copy this case", copy), button("Download it", download), said)];
  },

  where(_, box) {
    const find = button("Find the line", () => box.findLine(find));
    find.className = "live-main";
    const note = element("span", { className: "live-note" }, "It runs altered copies of your program, which may take half a minute.");
    return [element("div", { className: "box-row" }, find, note)];
  },

  clue({ text, field, number, change }, box) {
    const row = element("div", { className: "box-row" }, button(`Go to line ${number}`, () => box.fields[field].goTo(Number(number))));
    const spoiler = Object.assign(scrolling(change), { hidden: true });
    const show = button("Show the change", () => (show.ariaExpanded = !(spoiler.hidden = !spoiler.hidden)));
    show.ariaExpanded = false;
    return change ? (row.append(show), [scrolling(text), row, spoiler]) : [scrolling(text), row];
  },
};
