"""What the site has without Python running: covers, downloads, search and wrapped code."""

from sphinx.application import Sphinx
from sphinx.highlighting import PygmentsBridge

from . import anchors, covers, downloads, readable, search


def setup(app: Sphinx) -> None:
    PygmentsBridge.html_formatter = readable.WrappingFormatter
    for script in "covers.js", "menus.js":
        app.add_js_file(script, loading_method="defer")
    app.connect("doctree-read", anchors.keep_old_anchors, priority=300)  # before any are added
    # Before priority 500, at which Sphinx collects the page's headings.
    app.connect("doctree-read", covers.cover_walkthroughs, priority=450)
    app.connect("doctree-read", downloads.offer, priority=450)
    app.connect("build-finished", downloads.publish)
    app.connect("build-finished", search.publish)
