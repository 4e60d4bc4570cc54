"""Keep links to a renamed heading working: its cell is tagged `was-` and the old anchor."""

import json
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx

LINES_A_CELL = 10_000  # MyST-NB numbers the lines of the first cell from here, and so on.


def keep_old_anchors(app: Sphinx, doctree: nodes.document) -> None:
    source = Path(app.env.doc2path(app.env.docname))
    if source.suffix != ".ipynb":
        return
    sections = list(doctree.findall(nodes.section))
    for number, cell in enumerate(json.loads(source.read_bytes())["cells"], 1):
        tags = cell["metadata"].get("tags", [])
        if old := [tag.removeprefix("was-") for tag in tags if tag.startswith("was-")]:
            so_far = [found for found in sections if (found.line or 0) // LINES_A_CELL <= number]
            for anchor in old:
                if anchor not in doctree.ids:  # An id must be unique, so the first claim wins.
                    doctree.ids[anchor] = so_far[-1]
                    so_far[-1]["ids"].append(anchor)
    # MyST checks a link from another page against this table, and not against the anchors.
    known = app.env.metadata[app.env.docname]["myst_slugs"]
    for section in sections:
        for anchor in section["ids"]:
            known.setdefault(anchor, (section.line, section["ids"][0], section[0].astext()))
