// Native inputs for the fields of aoclib/viz/fields.py. Each maker is given the field's
// description and `send(event)`. It returns its `element`, and `update(description)`.
import { button, element, PLAIN_TEXT } from "./dom.js";

const TYPING_MS = 300;

function labelled(field, input, ...rest) {
  input.ariaLabel = field.label;
  return element("label", { className: `live-field live-${field.kind}` }, element("span", {}, field.label), input, ...rest);
}

function slider(field, send) {
  const input = element("input", { type: "range" });
  const number = element("output", { ariaHidden: true });
  input.oninput = () => send({ set: field.name, value: Number((number.value = input.value)) });
  const update = ({ low, high, value }) => {
    Object.assign(input, { min: low, max: high });
    number.value = input.value = value;
    number.style.minWidth = `${Math.max(`${low}`.length, `${high}`.length)}ch`;
  };
  return { element: labelled(field, input, number), update };
}

function choice(field, send) {
  const input = element("select");
  let offered = [];
  input.onchange = () => send({ set: field.name, value: offered[input.selectedIndex] });
  const update = ({ options, value }) => {
    if (`${options}` !== `${offered}`) input.replaceChildren(...options.map((option) => new Option(option)));
    offered = options;
    input.selectedIndex = options.indexOf(value);
  };
  return { element: labelled(field, input), update };
}

function textbox(field, send) {
  const shape = field.lines > 1 ? ["textarea", { rows: field.lines, wrap: "off" }] : ["input", { type: "text" }];
  const input = Object.assign(element(...shape), PLAIN_TEXT);
  let typing = null;
  const flush = () => {
    if (typing === null) return;
    clearTimeout(typing);
    typing = null;
    send({ set: field.name, value: input.value });
  };
  input.oninput = () => {
    clearTimeout(typing);
    typing = setTimeout(flush, TYPING_MS);
  };
  input.onchange = flush;
  const update = ({ value }) => typing === null && input.value !== value && (input.value = value);
  return { element: labelled(field, input), update };
}

function command(field, send) {
  const input = element("input", { ...PLAIN_TEXT, type: "text", placeholder: field.example, enterKeyHint: "send" });
  const form = element("form", { className: "live-line", method: "dialog" }, labelled(field, input), element("button", {}, "Send"));
  form.onsubmit = (event) => {
    event.preventDefault();
    if (input.value) send({ set: field.name, value: input.value, isLine: true });
    input.value = "";
  };
  return { element: form, update() {} };
}

// The board is one stop for Tab, and the arrow keys move within it.
function tiles(field, send) {
  const board = element("div", { className: "live-board", role: "group", ariaLabel: field.label });
  let rows = [];
  const makeTile = (x, y) => {
    const tile = button("", () => {
      tile.classList.add("live-tapped");
      send({ tap: field.name, at: [x, y] });
    });
    tile.tabIndex = x || y ? -1 : 0;
    tile.style.gridArea = `${y + 1} / ${x + 1}`;
    tile.onfocus = () => rows.flat().forEach((other) => (other.tabIndex = other === tile ? 0 : -1));
    tile.onkeydown = (event) => {
      const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
      if (!step) return;
      event.preventDefault();
      rows[y + step[1]]?.[x + step[0]]?.focus();
    };
    return tile;
  };
  const update = ({ tiles }) => {
    const widths = (grid) => grid.map((row) => row.length);
    if (`${widths(tiles)}` !== `${widths(rows)}`) {
      rows = tiles.map((row, y) => row.map((_, x) => makeTile(x, y)));
      board.replaceChildren(...rows.flat());
      board.style.gridTemplateColumns = `repeat(${Math.max(...widths(tiles))}, minmax(0, 2.4rem))`;
    }
    tiles.forEach((row, y) =>
      row.forEach(({ colour, ink, text, name }, x) => {
        Object.assign(rows[y][x], { className: "", textContent: text, ariaLabel: `${name} at ${x}, ${y}` });
        Object.assign(rows[y][x].style, { background: colour, color: ink });
      }),
    );
  };
  return { element: element("div", { className: "live-tiles" }, element("span", {}, field.label), board), update };
}

export const MAKERS = { slider, choice, textbox, command, tiles };
