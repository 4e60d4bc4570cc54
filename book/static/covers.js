// Covers are <details>, which open without this script. It adds "Show everything", and opens
// whatever a link or a printer needs.
addEventListener("DOMContentLoaded", () => {
  const covers = document.querySelectorAll("details.cover");
  const row = document.querySelector(".show-everything");
  const key = `aoc2019.uncovered.v1.${location.pathname.match(/day\d\d/)}`;

  const showEverything = (shown) => {
    for (const cover of covers) cover.open = shown;
    row.firstChild.textContent = shown ? "Cover the walkthroughs" : "Show everything";
    row.firstChild.onclick = () => {
      showEverything(!shown);
      remember((storage) => (shown ? storage.removeItem(key) : storage.setItem(key, "true")));
    };
  };

  const remember = (use) => {
    try {
      return use(localStorage);
    } catch {} // A browser may be set to keep nothing.
  };

  const openTarget = () => {
    const target = document.getElementById(location.hash.slice(1));
    const cover = target?.closest("details.cover");
    if (!cover) return;
    cover.open = true;
    target.scrollIntoView();
  };

  if (row) {
    row.hidden = false;
    showEverything(Boolean(remember((storage) => storage.getItem(key))));
  }
  openTarget();
  addEventListener("hashchange", openTarget);

  let opened = [];
  addEventListener("beforeprint", () => {
    opened = document.querySelectorAll("article details:not([open], .machinery)");
    for (const fold of opened) fold.open = true;
  });
  addEventListener("afterprint", () => {
    for (const fold of opened) fold.open = false;
  });
});
