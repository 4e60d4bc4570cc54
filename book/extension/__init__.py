"""The Sphinx extension that turns the notebooks into the site. `_config.yml` loads it."""

from typing import Any

from sphinx.application import Sphinx

from . import borrowed, gallery, live, readable, static, threads

# Jupyter Book adds these to every page. The book uses none, and Thebe's throws an error.
UNUSED_ASSETS = ("thebe", "togglebutton", "design-tabs", "sphinx-design")


def setup(app: Sphinx) -> dict[str, bool]:
    static.setup(app)
    live.setup(app)
    borrowed.setup(app)
    app.add_directive("gallery", gallery.Gallery)
    app.add_directive("threads", threads.Threads)
    app.connect("doctree-read", readable.hide_plumbing)
    app.connect("doctree-read", readable.fold_machinery)
    app.connect("doctree-read", readable.wrap_sentences)
    app.connect("doctree-read", readable.stack_wide_tables)
    # Before priority 500, at which Sphinx collects the page's headings.
    app.connect("doctree-read", threads.add_signposts, priority=400)
    app.connect("html-page-context", choose_assets, priority=900)
    return {"parallel_read_safe": True, "parallel_write_safe": True}


def choose_assets(app: Sphinx, page: str, _: str, context: dict[str, Any], __: object) -> None:
    def is_used(asset: Any) -> bool:
        text = f"{asset.filename} {asset.attributes.get('body', '')}".lower()
        return not any(name in text for name in UNUSED_ASSETS)

    for assets in context["script_files"], context["css_files"]:
        assets[:] = filter(is_used, assets)
