// Not a module, and in old syntax: a browser that cannot run the rest must be able to say why.
(function () {
  function explain(text) {
    var places = document.querySelectorAll(".box-result, .aoc-unrun");
    for (var index = 0; index < places.length; index++) places[index].textContent = text;
  }

  // Each of the three browsers was last to gain a different one of these.
  var isNewEnough =
    HTMLScriptElement.supports &&
    HTMLScriptElement.supports("importmap") &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("color: color-mix(in srgb, red, blue)");
  if (!isNewEnough) {
    explain("This browser is too old to run the book’s Python. It needs Chrome or Edge 111, Firefox 121 or Safari 16.4, or later.");
  } else if (location.protocol === "file:") {
    explain(
      "A browser will not run Python on a page opened as a file. " +
        "Run “make serve” in the book’s folder, and open the address that it prints."
    );
  } else {
    var main = document.createElement("script");
    main.type = "module";
    main.src = document.currentScript.dataset.main;
    main.onerror = function () {
      explain(
        "This page’s scripts did not load. Reload it, as the book may have been updated. " +
          "If this is your own server, it must send .js files as text/javascript, as “make serve” does."
      );
    };
    document.head.appendChild(main);
  }
})();
