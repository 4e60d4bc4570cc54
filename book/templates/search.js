// The search page, on the index that extension/search.py makes.
const MOST_RESULTS = 30;
const NUMBERS = `one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen twenty twentyone twentytwo twentythree twentyfour twentyfive`.split(/\s+/);
const NOTES = {
  covered: "Under a cover, which this link opens.",
  spoilers: "This page may give a puzzle away.",
};

// Words that ask for a place in a chapter, and how to tell that place.
const isPart = ({ section = "" }) => section.startsWith("Part");
const PLACES = [
  [/\b(hints?|clues?|tips?|help)\b/, (meta) => isPart(meta) && meta.show !== "covered"],
  [/\b(solutions?|walkthroughs?|answers?|explained|explanation)\b/, (meta) => (isPart(meta) && meta.show === "covered") || meta.section === "Both stars"],
  [/\b(stuck|mistakes?)\b/, ({ section = "" }) => section.startsWith("Stuck")],
];
const SAYS_NOTHING = /\b(advent of code|aoc|2019|puzzle|python|for|of|on|in|to|the)\b/g;

const field = document.querySelector(".bd-search-container input");
const status = document.getElementById("search-status");
const list = document.getElementById("search-results");

// The query as the index spells things.
const respell = (query) =>
  query
    .toLowerCase()
    .replace(/\ba(\*|[ -]star\b)/g, "astar")
    .replace(/(\d),(?=\d{3}\b)/g, "$1")
    .replace(/(\w{3})iz(?=e|ation|ing)/g, "$1is")
    .replace(/\b(neighb|col|behavi)or/g, "$1our")
    .replace(/\btwenty[ -](?=one|two|three|four|five)/g, "twenty")
    .replace(/\b(day|part) ([a-z]+)/g, (both, word, number) => (NUMBERS.includes(number) ? `${word} ${NUMBERS.indexOf(number) + 1}` : both))
    .replace(/(?:\b|(\d))p(?:ar)?t?\s*([12])\b/g, "$1 part $2");

// "day3", "16" and "2019 day 16 part 2 hint" name a place. Any other words are looked for there.
function understand(query) {
  const [named, day] = query.match(/(?:\bday\s*|^)0?(2[0-5]|1\d|[1-9])(?![\w.])/) ?? [];
  if (!day) return { words: query };
  const [partNamed, part] = query.match(/\bpart ([12])/) ?? [""];
  const [placeNamed, isPlace] = PLACES.find(([pattern]) => pattern.test(query)) ?? [""];
  const rest = query.replace(named, "").replace(partNamed, "").replace(placeNamed, "").replace(SAYS_NOTHING, "");
  const words = /[\p{L}\d]/u.test(rest) ? rest.trim() : "";
  return words && !named.startsWith("day") ? { words: query } : { day, part, isPlace, words };
}

async function search(words, day) {
  const pagefind = await import("./pagefind/pagefind.js");
  const { results } = await pagefind.search(words, { filters: day ? { day } : {} });
  return Promise.all(results.slice(0, words ? MOST_RESULTS : Infinity).map((result) => result.data()));
}

const wordsOf = (text) => text.match(/[\p{L}\d]+/gu) ?? [];

// For want of "FFT", Pagefind would offer any word that starts with an F.
function isNear({ content }, words) {
  const text = content.toLowerCase().replace(/(\d),(?=\d)/g, "$1");
  return wordsOf(words).every((word) => text.includes(/\d/.test(word) ? word : word.slice(0, 4)));
}

async function findWords(words, day) {
  const found = (await search(words, day)).filter((result) => isNear(result, words));
  // First where a technique is taught, then what spoils nothing, then the rest.
  const rank = ({ meta }) => Number(meta.teaches ?? MOST_RESULTS + (meta.show !== "excerpt"));
  return found.sort((a, b) => rank(a) - rank(b));
}

async function findPlace({ day, part, isPlace }) {
  const order = ({ meta }) => [meta.show === "covered", !meta.section ? 0 : isPart(meta) ? 1 : 2, meta.section].join();
  const isWayIn = ({ meta }) => meta.show !== "covered" || meta.link.endsWith("-uncovered");
  const places = (await search(null, day)).filter(isWayIn).sort((a, b) => order(a).localeCompare(order(b)));
  const inPart = places.filter(({ meta }) => !part || meta.section === `Part ${part}`);
  // Day 25 has no part 2, and says so under "Both stars".
  if (!inPart.length) return places.filter(({ meta }) => meta.section === "Both stars");
  const asked = (from) => from.filter(({ meta }) => !isPlace || isPlace(meta));
  return asked(inPart).length ? asked(inPart) : asked(places);
}

// The results, and a remark if they are not quite what was asked for.
async function find(query) {
  const wish = understand(respell(query).trim());
  if (!wish.words) return [await findPlace(wish), ""];
  const found = await findWords(wish.words, wish.day);
  if (found.length) return [found, ""];
  if (wish.day) return [await findPlace(wish), `Nothing on day ${wish.day} has “${wish.words}”. Try one of these.`];
  const words = wordsOf(wish.words).filter((word) => word.length > 3);
  const each = await Promise.all(words.map(async (word) => [await findWords(word), `Nothing has all of those words. These have “${word}”.`]));
  const [rarest] = each.filter(([results]) => results.length).sort(([a], [b]) => a.length - b.length);
  return rarest ?? [[], `Nothing found for “${query}”.`];
}

const nameOf = ({ meta }) => (meta.section ? `${meta.page} › ${meta.section}` : meta.page);

function entry(result) {
  const item = document.createElement("li");
  const link = item.appendChild(document.createElement("a"));
  link.href = result.meta.link;
  link.textContent = nameOf(result);
  const quote = item.appendChild(document.createElement("p"));
  if (result.meta.show === "excerpt") quote.innerHTML = result.excerpt; // Pagefind has escaped it.
  else quote.textContent = NOTES[result.meta.show] ?? "";
  return item;
}

async function show() {
  const query = field.value.trim();
  try {
    const [found, remark] = query ? await find(query) : [[], ""];
    if (query !== field.value.trim()) return; // The reader has typed on.
    // One line is enough for a whole cover.
    const lines = found.map((result) => nameOf(result) + (result.meta.show === "covered"));
    list.replaceChildren(...found.filter((_, n) => lines.indexOf(lines[n]) === n).map(entry));
    status.textContent = remark;
    history.replaceState(null, "", `?${new URLSearchParams({ q: query })}`);
  } catch {
    status.textContent = "The index did not load. Searching needs the site to be served, not opened as a file.";
  }
}

field.value = new URLSearchParams(location.search).get("q") ?? "";
field.addEventListener("input", show);
field.focus();
show();
