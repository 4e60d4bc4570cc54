// What the reader has made on this page, kept in localStorage. own-input.md gives the format.
const VERSION = 1;
const PREFIX = "aoc2019.";
const PAGE = location.pathname.match(/([^/]+?)(\.html)?$/)[1];
const WORK = `${PREFIX}work.`;
const KEY = WORK + PAGE;
const HAS_USED_PYTHON = `${PREFIX}python`;

// Undefined if that fails: an entry may be damaged, or the browser full, or set to keep nothing.
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

const stored = () => attempt(() => JSON.parse(localStorage.getItem(KEY))) ?? { version: VERSION };

export function recall() {
  const work = stored();
  return work.version === VERSION ? work : {};
}

// Change some entries; undefined removes one. Returns whether they are kept.
export function keep(changes) {
  if (stored().version > VERSION) return false; // A later edition of the book wrote it.
  const text = JSON.stringify({ ...recall(), ...changes, version: VERSION });
  const isKept = attempt(() => (localStorage.setItem(KEY, text), true)) ?? false;
  if (isKept) Object.assign(known, changes);
  return isKept;
}

export const hasUsedPython = () => Boolean(attempt(() => localStorage.getItem(HAS_USED_PYTHON)));
export const notePythonUsed = () => attempt(() => localStorage.setItem(HAS_USED_PYTHON, "true"));

// The work can change behind the page's back: in another tab, or while it waits for Back.

let known = recall();
const listeners = [];

// `listener(hasChanged)` is given a function that tells whether the entry of some name has.
export function onChange(listener) {
  listeners.push(listener);
}

function catchUp(isAllChanged = false) {
  const [before, now] = [known, (known = recall())];
  const hasChanged = (name) => isAllChanged || JSON.stringify(before[name]) !== JSON.stringify(now[name]);
  for (const listener of listeners) listener(hasChanged);
}

addEventListener("storage", ({ key }) => (key ?? KEY) === KEY && catchUp());
addEventListener("pageshow", ({ persisted }) => persisted && catchUp());

// Returns the keys that went, with their values, for `unforget`.
export function forget(everyPage) {
  const isMeant = ([key]) => key.startsWith(PREFIX) && (everyPage || key.endsWith(`.${PAGE}`));
  const gone = attempt(() => Object.entries(localStorage).filter(isMeant)) ?? [];
  for (const [key] of gone) localStorage.removeItem(key);
  catchUp(true);
  return gone;
}

// Returns whether all is back. What the reader has made since stays.
export function unforget(gone) {
  const putBack = ([key, old]) => {
    const newer = localStorage.getItem(key);
    localStorage.setItem(key, newer && key.startsWith(WORK) ? merged(old, newer) : old);
    return true;
  };
  const failures = gone.toReversed().filter((entry) => !attempt(() => putBack(entry)));
  catchUp();
  return !failures.length;
}

function merged(oldText, newerText) {
  const [old, newer] = [JSON.parse(oldText), JSON.parse(newerText)];
  const replaced = newer.input || newer.file ? { input: undefined, file: undefined } : {};
  const made = Object.fromEntries(Object.entries(newer).filter(([, value]) => value !== ""));
  return JSON.stringify({ ...old, ...replaced, ...made, cells: { ...old.cells, ...newer.cells }, games: { ...old.games, ...newer.games } });
}
