"""The front page's gallery. Its pictures are the notebooks' own stored outputs, made small."""

import json
from base64 import b64decode, b64encode
from html import escape
from io import BytesIO
from pathlib import Path
from typing import Any

from docutils import nodes
from PIL import Image, ImageOps
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective

from aoclib.days import DAYS
from aoclib.viz.colours import PAPER

from .chapters import page_of, raw_html

INNER_SIZE, MARGIN = (340, 280), 10  # twice the size shown, for dense screens

logger = logging.getLogger(__name__)

Cells = list[dict[str, Any]]


class Gallery(SphinxDirective):
    """A picture of each day, as a link to its chapter."""

    def run(self) -> list[nodes.Node]:
        cards = "".join(self.card(day) for day in DAYS)
        return [raw_html(f'<ul class="gallery">{cards}</ul>')]

    def card(self, day: int) -> str:
        notebook = Path(self.env.srcdir, f"{page_of(day)}.ipynb")
        self.env.note_dependency(str(notebook))
        cells = json.loads(notebook.read_bytes())["cells"] if notebook.exists() else []
        if not (cover := find_cover(cells)):
            logger.warning("day %d has no picture with cover=True", day, location=self.env.docname)
            return ""
        link = self.env.app.builder.get_relative_uri(self.env.docname, page_of(day))
        picture = thumbnail(b64decode("".join(cover["data"]["image/png"])))
        alt = cover["metadata"]["cover"]["alt"]
        return (
            f'<li><a href="{link}"><img class="dark-light" src="{picture}" alt="{escape(alt)}">'
            f"<b>Day {day}</b> {escape(puzzle_title(cells))}</a></li>"
        )


def find_cover(cells: Cells) -> dict[str, Any] | None:
    """The stored output of the picture or animation that was made with `cover=True`."""
    outputs = (output for cell in cells for output in cell.get("outputs", ()))
    return next((output for output in outputs if "cover" in output.get("metadata", {})), None)


def puzzle_title(cells: Cells) -> str:
    lines = (line for cell in cells for line in "".join(cell["source"]).splitlines())
    return next((line.partition(": ")[2] for line in lines if line.startswith("# Day")), "")


def thumbnail(png: bytes) -> str:
    """A small copy of a picture, as a data URL."""
    picture = Image.open(BytesIO(png)).convert("RGB")
    inner = ImageOps.pad(picture, INNER_SIZE, Image.Resampling.LANCZOS, PAPER)
    ImageOps.expand(inner, MARGIN, PAPER).save(small := BytesIO(), "webp", quality=80)
    return "data:image/webp;base64," + b64encode(small.getvalue()).decode()
