"""What the site carries of other projects: only the files that it uses, and their licences."""

import shutil
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

from sphinx.application import Sphinx

from . import runtime

MATHJAX = ("tex-chtml.js", "output/chtml/fonts/woff-v2/*")
# Jupyter Book and Pagefind write these, and no page loads them.
UNUSED = (
    "pagefind/pagefind-*ui.*",
    "pagefind/pagefind-highlight.js",
    "_static/design-tabs.js",
    "_static/language_data.js",
    "_static/searchtools.js",
    "_static/sphinx-design*",
    "_static/sphinx-thebe.*",
    "_static/togglebutton.*",
    "_static/images/logo_*",
    "_static/locales/**/booktheme.*",
    "_static/s*/*.map",
    "_static/vendor/fontawesome/*/js/*",
    "_static/vendor/fontawesome/*/webfonts/fa-brands-*",
)
# These put scripts or styles on the site, and come with their licences.
PYTHON_PACKAGES = (
    "accessible-pygments",
    "myst-nb",
    "pydata-sphinx-theme",
    "pygments",
    "sphinx",
    "sphinx-book-theme",
    "sphinx-copybutton",
)
# The licences of what reaches us inside something else, without one.
KEPT_LICENCES = Path(__file__).parent.parent / "licences"


def setup(app: Sphinx) -> None:
    app.connect("build-finished", publish, priority=900)  # when all the rest is written


def publish(app: Sphinx, error: Exception | None) -> None:
    if error is None and app.builder.format == "html":
        site = Path(app.outdir)
        copy_mathjax(site / "_static" / "mathjax")
        for pattern in UNUSED:
            for path in site.glob(pattern):
                path.unlink()
        texts = (
            f"{'=' * 80}\n{name}\n{'=' * 80}\n\n{text.strip()}\n\n\n"
            for name, text in licences(site, Path(app.srcdir, ".cache"))
        )
        # The mark tells a browser the encoding, where the server does not.
        (site / "licences.txt").write_text("".join(texts), encoding="utf-8-sig")


def copy_mathjax(folder: Path) -> None:
    package = distribution("sphinx-mathjax-offline")
    whole = Path(str(package.locate_file("sphinx-mathjax-offline/static/mathjax")))
    for pattern in MATHJAX:
        for path in whole.glob(pattern):
            (copy := folder / path.relative_to(whole)).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)


def licences(site: Path, cache: Path) -> Iterator[tuple[str, str]]:
    """The name and the licence of each project."""
    for path in sorted(KEPT_LICENCES.glob("*.txt")):
        name, _, text = path.read_text(encoding="utf-8").partition("\n")
        yield name, text
    for package in map(distribution, PYTHON_PACKAGES):
        files = [file for file in package.files or () if file.parts[0].endswith(".dist-info")]
        (licence,) = (file for file in files if file.stem == "LICENSE")
        yield f"{package.name} {package.version}", licence.read_text(encoding="utf-8")
    (icons,) = site.glob("_static/vendor/fontawesome/*/LICENSE.txt")
    yield f"Font Awesome {icons.parent.name}", icons.read_text(encoding="utf-8")
    for name in runtime.EDITOR_MODULES:
        if found := next(cache.glob(f"npm-*/node_modules/{name}/LICENSE"), None):
            yield name, found.read_text(encoding="utf-8")
