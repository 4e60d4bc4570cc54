"""Give each notebook's page what it needs to run: its cells' source, the box and the scripts."""

import json
from html import escape
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

from book.live.needs import needed

from . import appendix, chapters, runtime


def setup(app: Sphinx) -> None:
    # As a setting, so that every page is written again when it changes.
    app.add_config_value("live_edition", runtime.edition(), "html")
    # Before priority 500, at which Sphinx collects the headings and some cells lose their code.
    app.connect("doctree-read", chapters.add_box, priority=400)
    app.connect("doctree-read", appendix.add_box, priority=400)
    app.connect("doctree-read", keep_sources, priority=400)
    app.connect("html-page-context", add_assets)
    app.connect("build-finished", publish)


def keep_sources(app: Sphinx, doctree: nodes.document) -> None:
    """Note each cell's source, and the cells whose changes would make its output out of date."""
    codes = [code for code in doctree.findall(nodes.container) if "cell_input" in code["classes"]]
    sources = [code.astext() for code in codes]
    for index, code in enumerate(codes):
        needs = " ".join(map(str, needed(sources, index)))
        data = f'data-source="{escape(sources[index])}" data-id="{index}" data-needs="{needs}"'
        code.parent.append(chapters.raw_html(f"<template {data}></template>"))


def add_assets(app: Sphinx, page: str, *_: object) -> None:
    if page.startswith("notebooks/"):
        modules = {name: f"../_static/live/{file}" for name, file in runtime.EDITOR_MODULES.items()}
        app.add_js_file(None, priority=1, type="importmap", body=json.dumps({"imports": modules}))
        edition = app.config.live_edition
        main: dict[str, Any] = {"data-main": f"../_static/live/{edition}/main.js"}
        app.add_js_file("live/start.js", loading_method="defer", **main)
        for name in "live", "box", f"{edition}/player":
            app.add_css_file(f"live/{name}.css")


def publish(app: Sphinx, error: Exception | None) -> None:
    if error is None and app.builder.format == "html":
        folder, cache = Path(app.outdir, "_static", "live"), Path(app.srcdir, ".cache")
        runtime.publish(folder, cache, app.config.live_edition)
