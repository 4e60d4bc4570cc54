"""Give each notebook's page what it needs to run: its cells' source, the box and the scripts."""

import json
from html import escape
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx

from . import chapters, runtime


def setup(app: Sphinx) -> None:
    # Before priority 500, at which Sphinx collects the headings and some cells lose their code.
    app.connect("doctree-read", chapters.add_box, priority=400)
    app.connect("doctree-read", keep_sources, priority=400)
    app.connect("html-page-context", add_assets)
    app.connect("build-finished", publish)


def keep_sources(app: Sphinx, doctree: nodes.document) -> None:
    for code in list(doctree.findall(nodes.container)):
        if "cell_input" in code["classes"]:
            source = escape(code.astext())
            code.parent.append(chapters.raw_html(f'<template data-source="{source}"></template>'))


def add_assets(app: Sphinx, page: str, *_: object) -> None:
    if page.startswith("notebooks/"):
        modules = {name: f"../_static/live/{file}" for name, file in runtime.EDITOR_MODULES.items()}
        app.add_js_file(None, priority=1, type="importmap", body=json.dumps({"imports": modules}))
        app.add_js_file("live/start.js", loading_method="defer")
        for name in "live", "box", "player":
            app.add_css_file(f"live/{name}.css")


def publish(app: Sphinx, error: Exception | None) -> None:
    if error is None and app.builder.format == "html":
        runtime.publish(Path(app.outdir, "_static", "live"), cache=Path(app.srcdir, ".cache"))
