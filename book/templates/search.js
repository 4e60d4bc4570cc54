// The search page, on the index that extension/search.py makes.
const MOST_RESULTS = 20;
const field = document.querySelector(".bd-search-container input");
const status = document.getElementById("search-status");
const list = document.getElementById("search-results");

// "day3", "16" and "day 16 part 2" name a place. Any other words are looked for within it.
async function find(query) {
  const pagefind = await import("./pagefind/pagefind.js");
  const search = async (words, filters) => (await pagefind.search(words, { filters })).results;
  const [named, day] = query.match(/(?:\bday\s*|^)0?(2[0-5]|1\d|[1-9])(?!\d)/i) ?? [""];
  const [partNamed, part] = (day && query.match(/\bpart\s*([12])\b/i)) || [""];
  const words = query.replace(named, "").replace(partNamed, "").replace(/\ba\*/gi, '"A-star"').trim();
  if (words) return search(words, day ? { day } : {});
  return search(null, { place: `${day} ${part ? `Part ${part}` : ""}` });
}

// For want of "FFT", Pagefind would offer any word that starts with an F.
function isNear({ excerpt }, query) {
  const marked = [...excerpt.toLowerCase().matchAll(/(?<=<mark>)[^<]*/g)].join(" ");
  const words = query.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
  return !marked || words.some((word) => marked.includes(word.slice(0, 4)));
}

function entry({ raw_url: url, meta, excerpt }) {
  const item = document.createElement("li");
  const link = item.appendChild(document.createElement("a"));
  link.href = url;
  link.textContent = meta.section ? `${meta.page} › ${meta.section}` : meta.page;
  const quote = item.appendChild(document.createElement("p"));
  if (meta.show === "excerpt") quote.innerHTML = excerpt; // Pagefind has escaped it.
  if (meta.show === "covered") quote.textContent = "Under a cover, which this link opens.";
  return item;
}

async function show() {
  const query = field.value.trim();
  try {
    const results = query ? await find(query) : [];
    const best = await Promise.all(results.slice(0, MOST_RESULTS).map((result) => result.data()));
    const found = best.filter((result) => isNear(result, query));
    if (query !== field.value.trim()) return; // The reader has typed on.
    // A part's hints come before its walkthrough, and one line is enough for a whole cover.
    if (/part\s*[12]/i.test(query)) found.sort((a, b) => (a.meta.show === "covered") - (b.meta.show === "covered"));
    const items = found.map(entry);
    list.replaceChildren(...items.filter((item, n) => items.findIndex((other) => other.textContent === item.textContent) === n));
    status.textContent = query && !found.length ? `Nothing found for “${query}”.` : "";
    history.replaceState(null, "", `?${new URLSearchParams({ q: query })}`);
  } catch {
    status.textContent = "The index did not load. Searching needs the site to be served, not opened as a file.";
  }
}

field.value = new URLSearchParams(location.search).get("q") ?? "";
field.addEventListener("input", show);
field.focus();
show();
