// What the theme's two menus need in order to work on a phone.
(() => {
  // "On this page" gets out of the way of the place that it leads to.
  document.querySelector(".bd-sidebar-secondary")?.addEventListener("click", ({ target }) => {
    if (target.closest("a")) document.getElementById("pst-secondary-sidebar-checkbox").checked = false;
  });

  // The theme gives the focus to the first link of the contents, and so scrolls away from this page's.
  const contents = document.querySelector(".bd-sidebar-primary");
  const current = contents?.querySelector("a.current");
  if (!current) return;
  const showCurrent = () => {
    current.focus({ preventScroll: true });
    contents.scrollTop += current.getBoundingClientRect().top - innerHeight / 2;
  };
  document.querySelector("button.primary-toggle").addEventListener("click", () => {
    const opening = { once: true, signal: AbortSignal.timeout(1000) };
    contents.addEventListener("focusin", () => requestAnimationFrame(showCurrent), opening);
  });
})();
