// What the reader has typed on this page, kept in localStorage. own-input.md gives the format.
const VERSION = 1;
const PREFIX = "aoc2019.";
const PAGE = location.pathname.match(/([^/]+?)(\.html)?$/)[1];
const KEY = `${PREFIX}work.${PAGE}`;

function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY)) ?? { version: VERSION };
  } catch {
    return { version: VERSION }; // It is damaged, or the browser is set to keep nothing.
  }
}

export function recall() {
  const work = stored();
  return work.version === VERSION ? work : {};
}

// Change some entries; undefined removes one. Returns whether they are kept.
export function keep(changes) {
  const work = stored();
  if (work.version > VERSION) return false; // A later edition of the book wrote it.
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...recall(), ...changes, version: VERSION }));
    return true;
  } catch {
    return false;
  }
}

export function forget(everyPage) {
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX) && (everyPage || key.endsWith(`.${PAGE}`))) localStorage.removeItem(key);
    }
  } catch {} // Then nothing was kept.
}
