// Covers are <details>, which open without this script. It adds "Show everything", opens whatever
// a link or a printer needs, and brings the reader back to their place after a reload.
(() => {
  const SETTLING_MS = 3000;
  const root = document.documentElement;
  const article = document.querySelector("article");
  if (!article) return;
  // These are listed before the live scripts add any, so that they are the same at every visit.
  const folds = [...article.querySelectorAll("details")];
  const landmarks = [...article.querySelectorAll("h1, h2, h3, p, li, summary, .cell")];

  const unlessRefused = (useStorage) => {
    try {
      return useStorage();
    } catch {
      return null; // A browser may be set to keep nothing.
    }
  };

  // "Show everything"

  const row = article.querySelector(".show-everything");
  const shownKey = `aoc2019.uncovered.v1.${location.pathname.match(/day\d\d/)}`;

  function showEverything(shown) {
    for (const cover of article.querySelectorAll("details.cover")) cover.open = shown;
    row.firstChild.textContent = shown ? "Cover the walkthroughs" : "Show everything";
    row.firstChild.onclick = () => {
      showEverything(!shown);
      unlessRefused(() => (shown ? localStorage.removeItem(shownKey) : localStorage.setItem(shownKey, "true")));
    };
  }

  if (row) {
    row.hidden = false;
    showEverything(Boolean(unlessRefused(() => localStorage.getItem(shownKey))));
  }

  // The reader's place

  // Formulas, players and controls take up their room late. Until they have, or until the reader
  // moves, `scroll` is repeated.
  function holdPlace(scroll) {
    const watcher = new ResizeObserver(scroll);
    const hold = new AbortController();
    const release = () => {
      watcher.disconnect();
      hold.abort();
    };
    const settle = () => {
      scroll();
      setTimeout(release, SETTLING_MS);
    };
    watcher.observe(article);
    for (const move of ["wheel", "pointerdown", "keydown", "hashchange"]) {
      addEventListener(move, release, { capture: true, passive: true, signal: hold.signal });
    }
    if (document.readyState === "complete") settle();
    else addEventListener("pageshow", settle, { signal: hold.signal });
  }

  function goToTarget() {
    const target = document.getElementById(location.hash.slice(1));
    if (!target) return;
    const cover = target.closest("details.cover");
    if (cover) cover.open = true;
    holdPlace(() => target.scrollIntoView());
  }

  const placeKey = `aoc2019.place.${location.pathname}`;
  const topOf = (landmark) => landmark.getBoundingClientRect().top;
  const isShown = (landmark) => landmark.offsetHeight && !landmark.closest("details:not([open]) > :not(summary)");

  function notePlace() {
    const at = Math.max(landmarks.findLastIndex((landmark) => isShown(landmark) && topOf(landmark) < innerHeight / 2), 0);
    const place = { count: landmarks.length, at, top: topOf(landmarks[at]), open: folds.map((fold) => fold.open) };
    unlessRefused(() => sessionStorage.setItem(placeKey, JSON.stringify(place)));
  }

  const isReturn = ["reload", "back_forward"].includes(performance.getEntriesByType("navigation")[0]?.type);
  const place = isReturn && unlessRefused(() => JSON.parse(sessionStorage.getItem(placeKey)));
  // If the count differs, the page has been rewritten, and the same folds could hide other things.
  if (place?.count === landmarks.length) {
    folds.forEach((fold, index) => (fold.open = place.open[index]));
    holdPlace(() => scrollBy(0, topOf(landmarks[place.at]) - place.top));
  } else goToTarget();
  addEventListener("hashchange", goToTarget);
  addEventListener("pagehide", notePlace);
  document.addEventListener("visibilitychange", notePlace); // A phone may drop a hidden page unasked.

  // Paper

  addEventListener("beforeprint", () => {
    const opened = article.querySelectorAll("details:not([open], .machinery)");
    const { theme } = root.dataset;
    for (const fold of opened) fold.open = true;
    root.dataset.theme = "light";
    const putBack = () => {
      for (const fold of opened) fold.open = false;
      root.dataset.theme = theme;
    };
    addEventListener("afterprint", putBack, { once: true });
  });
})();
