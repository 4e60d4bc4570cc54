"""What a cell can show, and the card that holds every picture."""

from base64 import b64encode
from collections.abc import Mapping
from html import escape
from io import BytesIO
from pathlib import Path
from typing import Any

from PIL import Image

from aoclib.viz.colours import INK, MUTED, PAPER, Colour
from aoclib.viz.marks import Box, Dot, Line, Mark, Text

Bundle = tuple[dict[str, Any], dict[str, Any]]  # data and metadata, as Jupyter wants them
Legend = Mapping[str, Colour | Mark]

DENSITY = 2  # image pixels to a CSS pixel
NARROWEST_CARD = 340
NO_MATHS = "tex2jax_ignore mathjax_ignore"  # classes that keep MathJax away from a reader's text


class Html:
    """Markup that is ready to show, with the same in plain text. The caller escapes it."""

    def __init__(self, markup: str, text: str) -> None:
        self.markup, self.text = markup, text

    def __repr__(self) -> str:
        return self.text

    def html(self) -> str:
        return self.markup

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        return {"text/html": self.html(), "text/plain": repr(self)}, {}


class Picture:
    """A still image with its alt text, and perhaps a caption and a legend."""

    def __init__(
        self,
        image: Image.Image,
        alt: str,
        *,
        caption: str = "",
        legend: Legend | None = None,
        cover: bool = False,
    ) -> None:
        self.png = small_png(image)
        self.width, self.height = image.width // DENSITY, image.height // DENSITY
        self.alt, self.caption, self.legend, self.cover = alt, caption, legend or {}, cover

    def __repr__(self) -> str:
        return f"Picture: {self.alt} {self.caption}".rstrip()

    def save(self, path: str | Path) -> None:
        Path(path).write_bytes(self.png)

    def html(self, kind: str = "aoc-picture", footer: str = "") -> str:
        """The card. Its styles are inline, since Jupyter drops an untrusted style sheet."""
        # The site's dark theme dims any image that lacks the class "dark-light".
        image = (
            f'<img class="dark-light" alt="{escape(self.alt)}" width="{self.width}" '
            f'height="{self.height}" style="display:block;margin:0 auto;max-width:100%;'
            f'height:auto" src="data:image/png;base64,{b64encode(self.png).decode()}">'
        )
        caption = f'<div class="aoc-caption" style="margin-top:6px">{escape(self.caption)}</div>'
        return (
            f'<div class="{kind} {NO_MATHS}" style="box-sizing:border-box;margin:6px auto;'
            f"max-width:{max(self.width, NARROWEST_CARD) + 16}px;padding:8px;border-radius:8px;"
            f"background-color:{PAPER};color:{INK};font-size:14px;line-height:1.4;"
            f'text-align:center;overflow-wrap:anywhere">'
            f"{image}{caption if self.caption else ''}{legend_html(self.legend)}{footer}</div>"
        )

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        data = {"text/html": self.html(), "text/plain": repr(self)}
        if not self.cover:
            return data, {}
        return data | {"image/png": b64encode(self.png).decode()}, {"cover": {"alt": self.alt}}


def legend_html(legend: Legend) -> str:
    entries = (
        f'<span style="display:inline-block;margin:0 7px">{_swatch(key)} {escape(name)}</span>'
        for name, key in legend.items()
    )
    style = f"margin-top:4px;font-size:13px;color:{MUTED}"
    return f'<div class="aoc-legend" style="{style}">{" ".join(entries)}</div>' if legend else ""


def _swatch(key: Colour | Mark) -> str:
    """A small copy of a cell or a mark."""
    mark = Box((0, 0), (1, 1), key) if isinstance(key, str) else key
    colour = escape(mark.colour)
    if isinstance(mark, Text):
        return f'<b style="color:{colour}">{escape(mark.text)}</b>'
    if isinstance(mark, Line):
        style = f"width:18px;height:3px;background-color:{colour}"
    elif mark.width:
        style = f"width:13px;height:13px;border:2px solid {colour}"
    else:  # The thin edge shows a colour that is close to the paper's.
        style = f"width:13px;height:13px;background-color:{colour};border:1px solid {MUTED}"
    if isinstance(mark, Dot):
        style += ";border-radius:7px"
    return (
        f'<span style="display:inline-block;box-sizing:border-box;vertical-align:middle;{style}">'
        "</span>"
    )


def small_png(image: Image.Image) -> bytes:
    """A PNG with a palette, which is about a third of the size of one in full colour."""
    file = BytesIO()
    few_colours = image.convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE)
    few_colours.save(file, "png", compress_level=9)
    return file.getvalue()
