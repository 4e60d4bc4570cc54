// A reader's edit is kept under the book's text for its cell, which a new edition may rewrite.
// This finds each edit's cell, and lists those that would not be safe there.
import { button, element, PLAIN_TEXT } from "./dom.js";
import { bare } from "./source.js";
import { keep, recall } from "./storage.js";

const ALIKE = 0.5; // the share of words that two versions of one cell have in common, at least
const WHY =
  "The chapter has been rewritten since you made these. Their cells have changed or gone, and " +
  "other cells may now expect something else of them, so they are not being run.";

export function keepEdits(changes) {
  return keep({ cells: { ...recall().cells, ...changes } });
}

// Returns `placed`, a Map from a cell's Code to its edit, and the `others`. An edit has the `key`
// that it is kept under, and its `text`.
export function findEdits(codes) {
  const isCurrent = ({ key }) => codes.some((code) => code.key === key);
  const edits = Object.entries(recall().cells ?? {})
    .map(([key, text]) => ({ key, text }))
    .filter(({ text }) => typeof text === "string")
    .sort((a, b) => isCurrent(b) - isCurrent(a));
  const [placed, others] = [new Map(), []];
  for (const edit of edits) {
    const home = codes.find((code) => code.key === edit.key) ?? successor(edit.key, codes);
    if (home && !placed.has(home)) placed.set(home, edit);
    else others.push({ ...edit, likeliest: home ?? likeliest(edit.key, codes) });
  }
  return { placed, others };
}

// The one cell that does just what `old` did, or sets the same exercise, on which no cell depends.
function successor(old, codes) {
  const headers = (source) => bare(source).match(/^(def|class) .*:/gm)?.join();
  const wasExercise = headers(old) && old.includes("check(") && !old.startsWith("# Answer");
  const isSameExercise = (code) => wasExercise && code.isExercise && headers(old) === headers(code.original);
  const found = codes.filter((code) => bare(code.original) === bare(old) || isSameExercise(code));
  return found.length === 1 ? found[0] : undefined;
}

function likeliest(old, codes) {
  const words = (source) => new Set(bare(source).match(/\w+/g));
  const had = words(old);
  const likeness = (has) => (2 * [...has].filter((word) => had.has(word)).length) / (has.size + had.size);
  const scores = codes.map((code) => likeness(words(code.original)) || 0);
  return codes[scores.indexOf(Math.max(ALIKE, ...scores))];
}

export class EarlierEdits {
  element = element("details", { className: "live live-earlier", hidden: true });

  show(edits) {
    const title = edits.length === 1 ? "1 edit of yours" : `${edits.length} edits of yours`;
    const items = edits.map((edit, index) => this.item(edit, index + 1));
    this.element.hidden = !edits.length;
    this.element.replaceChildren(element("summary", {}, `${title} from an earlier edition`), element("p", { className: "live-note" }, WHY), ...items);
  }

  item({ key, text, likeliest }, number) {
    const rows = Math.min(text.split("\n").length + 1, 12);
    const field = element("textarea", { ...PLAIN_TEXT, value: text, rows, readOnly: true, wrap: "off", ariaLabel: `Earlier edit ${number}` });
    const said = element("span", { className: "live-note", role: "status" });
    const copy = button("Copy", async () => {
      field.select();
      try {
        await navigator.clipboard.writeText(text);
        said.textContent = "Copied.";
      } catch {
        said.textContent = "It is selected, for you to copy."; // Only https has a clipboard.
      }
    });
    let isDeleted = false;
    const remove = button("Delete", () => {
      isDeleted = !isDeleted;
      keepEdits({ [key]: isDeleted ? undefined : text });
      [remove.textContent, said.textContent] = isDeleted ? ["Undo", "It will be gone when you leave this page."] : ["Delete", ""];
    });
    const tools = element("div", { className: "live-tools" }, said, copy, remove);
    if (likeliest) {
      said.after(button("Go to the likeliest cell", () => likeliest.reveal(1)));
      likeliest.pointTo(() => {
        this.element.open = true;
        field.focus();
      });
    }
    return element("div", {}, field, tools);
  }
}
