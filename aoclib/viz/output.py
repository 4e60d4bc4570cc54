"""What a cell can show, and the card that holds every picture."""

from base64 import b64encode
from collections.abc import Callable, Mapping
from functools import cached_property
from html import escape
from io import BytesIO
from pathlib import Path
from typing import Any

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


def preformatted(text: str, style: str = "") -> Html:
    """Plain text, with its lines kept."""
    markup = (
        f'<pre class="{NO_MATHS}" style="margin:6px 0;padding:6px 10px;line-height:1.35;'
        f'white-space:pre-wrap;overflow-wrap:anywhere;{style}">{escape(text)}</pre>'
    )
    return Html(markup, text)


class Picture:
    """A still image with its alt text, and perhaps a caption and a legend."""

    def __init__(
        self,
        image: Any,  # Pillow's
        alt: str,
        *,
        caption: str = "",
        legend: Legend | None = None,
        cover: bool = False,
    ) -> None:
        self._image = image
        self.alt, self.caption, self.legend, self.cover = alt, caption, legend or {}, cover

    def __repr__(self) -> str:
        return f"Picture: {self.alt} {self.caption}".rstrip()

    @property
    def size(self) -> tuple[int, int]:
        return self._image.width // DENSITY, self._image.height // DENSITY

    width = property(lambda self: self.size[0])
    height = property(lambda self: self.size[1])

    def image(self) -> Any:
        return self._image

    @cached_property
    def png(self) -> bytes:
        """With a palette, which takes about a third of the room of full colour."""
        from PIL import Image

        file = BytesIO()
        few_colours = self.image().convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE)
        few_colours.save(file, "png", compress_level=9)
        return file.getvalue()

    def save(self, path: str | Path) -> None:
        """Write a `.png`, or an `.html` page."""
        save(path, {".png": lambda: self.png, ".html": lambda: document(self.alt, self.html())})

    def html(self) -> str:
        return self.card("aoc-picture", png=self.png)

    def card(self, kind: str, footer: str = "", png: bytes = b"") -> str:
        """Its styles are inline, since Jupyter drops an untrusted style sheet."""
        width, height = self.size
        source = f' src="data:image/png;base64,{b64encode(png).decode()}"' if png else ""
        # The site's dark theme dims any image that lacks the class "dark-light".
        image = (
            f'<img class="dark-light" alt="{escape(self.alt)}" width="{width}" height="{height}" '
            f'style="display:block;margin:0 auto;max-width:100%;height:auto"{source}>'
        )
        caption = f'<div class="aoc-caption" style="margin-top:6px">{escape(self.caption)}</div>'
        return (
            f'<div class="{kind} {NO_MATHS}" style="box-sizing:border-box;margin:6px auto;'
            f"max-width:{max(width, NARROWEST_CARD) + 16}px;padding:8px;border-radius:8px;"
            f"background-color:{PAPER};color:{INK};font-size:14px;line-height:1.4;"
            f'text-align:center;overflow-wrap:anywhere">'
            f"{image}{caption if self.caption else ''}{legend_html(self.legend)}{footer}</div>"
        )

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        data = {"text/html": self.html(), "text/plain": repr(self)}
        if not self.cover:
            return data, {}
        return data | {"image/png": b64encode(self.png).decode()}, {"cover": {"alt": self.alt}}


def save(path: str | Path, formats: Mapping[str, Callable[[], bytes]]) -> None:
    """Write the format that the file's name asks for."""
    if not (content := formats.get(Path(path).suffix.lower())):
        raise ValueError(f"Cannot write {path}: the name must end in {' or '.join(formats)}.")
    Path(path).write_bytes(content())


def document(title: str, body: str) -> bytes:
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8">'
        f'<meta name="viewport" content="width=device-width"><title>{escape(title)}</title>'
        f'<body style="font-family:sans-serif">{body}</body></html>'
    ).encode()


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
