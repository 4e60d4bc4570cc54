// What the reader has done with a cell's control, kept so that Back or a reload does not lose it.
import { keep, recall } from "./storage.js";

// Tells whether two recipes run the same code, up to the cell at `index`.
function fingerprint(sources, index) {
  return [...sources.slice(0, index + 1).join("\0")].reduce((hash, letter) => (Math.imul(hash, 31) + letter.codePointAt(0)) | 0, 0);
}

export function keepGame(index, { sources, day, input }, events) {
  const isWorthKeeping = events.some((event) => event.press || event.tap || event.tick || typeof event.value === "string");
  if (isWorthKeeping) keep({ games: { ...recall().games, [index]: { code: fingerprint(sources, index), day, input, events } } });
}

export function isGameKept(index) {
  return Boolean(recall().games?.[index]);
}

// The `events` and the `recipe` to replay them on, if they were of one of these versions of the code.
export function recallGame(index, versions) {
  const { code, day, input, events } = recall().games?.[index] ?? {};
  const sources = Array.isArray(events) && versions.find((each) => fingerprint(each, index) === code);
  return sources ? { events, recipe: { sources, day, input } } : null;
}
