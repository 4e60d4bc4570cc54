// Not a module: a browser may refuse to load one, and the page could not then say why.
(() => {
  const explain = (text) => {
    for (const place of document.querySelectorAll(".box-result, .aoc-unrun")) place.textContent = text;
  };
  if (location.protocol === "file:") {
    explain(
      "A browser will not run Python on a page opened as a file. " +
        "Run “make serve” in the book’s folder, and open the address that it prints.",
    );
  } else {
    import(new URL("main.js", document.currentScript.src)).catch((error) =>
      explain(
        `This page’s scripts did not load (${error.message}). Reload it. ` +
          "If this is your own server, it must send .js files as text/javascript, as “make serve” does.",
      ),
    );
  }
})();
