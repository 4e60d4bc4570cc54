"""Record an animation frame by frame, and show it in the book's one player."""

import json
import zlib
from base64 import b64encode
from collections.abc import Hashable, Mapping, Sequence
from hashlib import sha256
from html import escape
from importlib.resources import files
from pathlib import Path
from typing import Any

from aoclib.grid import Point
from aoclib.viz.colours import MUTED, PAPER, Colour
from aoclib.viz.film import Bounds, Changes, Film, lay_out, stills
from aoclib.viz.marks import Mark
from aoclib.viz.output import Bundle, Legend, Picture, document, save

RUN_ME = f'<div class="aoc-unplayed" style="color:{MUTED}">▶ Run this cell to play it.</div>'


class Still(Picture):
    """A film of one frame. It is painted only when it is shown: by Pillow, or on a canvas."""

    def __init__(self, film: Film, alt: str, legend: Legend | None, cover: bool) -> None:
        super().__init__(None, alt, caption=film["frames"][0].caption, legend=legend, cover=cover)
        self.film = film

    @property
    def size(self) -> tuple[int, int]:
        return self.film["size"]

    def image(self) -> Any:
        from aoclib.viz.poster import poster

        return poster(self.film)

    def unpainted(self) -> str:
        """The card, for a page that has `player.js` to paint it."""
        film = escape(_json(self.film))
        return self.card("aoc-picture", f'<aoc-still data-frame="{film}"></aoc-still>')


class Animation:
    """Paint, label and draw, then call `frame`; and so on for every frame.

    `poster` is the frame shown until it plays, and on the front page if `cover` is set.
    `bounds` (left, top, right, bottom) fixes the view, which otherwise fits all that is drawn.
    `gaps` leaves a thin line between cells that are large enough.
    """

    def __init__(
        self,
        *,
        alt: str,
        legend: Legend | None = None,
        fps: float = 10,
        poster: int = -1,
        cover: bool = False,
        bounds: Bounds | None = None,
        gaps: bool = True,
    ) -> None:
        self.alt, self.legend, self.fps = alt, legend, fps
        self.poster, self.cover, self.bounds, self.gaps = poster, cover, bounds, gaps
        self._frames: list[Changes] = []
        self._next = Changes("", {}, {}, {}, ())
        self._painted: dict[Point, Colour] = {}
        self._on_show: dict[Point, Colour] = {}  # in the last frame, its passing cells included
        self._film: Film | None = None

    def paint(self, cells: Mapping[Point, Colour]) -> None:
        """Colour some cells, from the next frame on. PAPER rubs one out."""
        self._painted.update(cells)
        self._next.cells.update(cells)

    def label(self, labels: Mapping[Point, str | None]) -> None:
        """Write on some cells, from the next frame on. None takes a label off."""
        self._next.labels.update(labels)

    def draw(self, *marks: Mark, name: Hashable = None) -> None:
        """Add marks that stay. They take the place of any that were drawn under the same `name`."""
        self._next.drawn[object() if name is None else name] = marks

    def frame(
        self, caption: str, *marks: Mark, cells: Mapping[Point, Colour] | None = None
    ) -> None:
        """Finish a frame. These `marks` and `cells` show in this frame alone."""
        passing = cells or {}
        wanted = {**self._next.cells, **passing}
        changed = {at: colour for at, colour in wanted.items() if self._on_show.get(at) != colour}
        self._on_show.update(changed)
        self._frames.append(self._next._replace(caption=caption, cells=changed, passing=marks))
        self._next = Changes("", {at: self._painted.get(at, PAPER) for at in passing}, {}, {}, ())
        self._film = None

    def __len__(self) -> int:
        return len(self._frames)

    @property
    def captions(self) -> list[str]:
        return [frame.caption for frame in self._frames]

    def film(self) -> Film:
        """The frames so far, laid out in pixels. Before the first, whatever has been drawn."""
        if not self._frames:
            return lay_out([self._next], self.bounds, self.gaps)
        if self._film is None:
            self._film = lay_out(self._frames, self.bounds, self.gaps)
        return self._film

    def still(self, index: int | None = None) -> Still:
        """One frame, by default the poster. An index past either end gives that end."""
        (film,) = stills(self.film(), [self._clamp(self.poster if index is None else index)])
        return Still(film, self.alt, self.legend, self.cover)

    def save(self, path: str | Path, index: int | None = None) -> None:
        """Write one frame as a `.png`, or all of them as a `.gif` or an `.html` page."""
        formats = {
            ".png": lambda: self.still(index).png,
            ".gif": self._gif,
            ".html": lambda: document(self.alt, self.html()),
        }
        save(path, formats)

    def __repr__(self) -> str:
        # nbval cannot compare packed frames, so this digest is what tells it of a change.
        digest = sha256(_json(self.film()).encode()).hexdigest()[:12]
        return f"Animation: {self.alt} ({len(self):,} frames, digest {digest})"

    def html(self) -> str:
        """A player that needs nothing else. Where scripts may not run, it is the poster."""
        return self._player(self.still())

    def unpainted(self) -> str:
        """The player without its poster and its script, for a page that has `player.js`."""
        return self.still().card("aoc-player", self._transport())

    def widget(self) -> Any:
        """The player as an ipywidget, whose `frame` can be set, observed and linked."""
        return self._widget(self.html())

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        still = self.still()
        data, metadata = still._repr_mimebundle_()
        return data | {"text/html": self._player(still), "text/plain": repr(self)}, metadata

    def _ipython_display_(self) -> None:
        from aoclib.viz.live import display_both

        data, metadata = self._repr_mimebundle_()
        display_both((data, metadata), self._widget(data["text/html"]))

    def _widget(self, html: str) -> Any:
        from aoclib.viz.live import PlayerWidget

        return PlayerWidget(html, len(self), self._clamp(self.poster))

    def _gif(self) -> bytes:
        from aoclib.viz.poster import gif

        return gif(self.film(), self.fps)

    def _player(self, still: Still) -> str:
        card = still.card("aoc-player", RUN_ME + self._transport(), still.png)
        style, script = (
            files(__package__).joinpath(name).read_text("utf-8")
            for name in ("player.css", "player.js")
        )
        return f"<style>{style}</style>{card}<script>{script}</script>"

    def _transport(self) -> str:
        packed = b64encode(zlib.compress(_json(self.film()).encode(), 9)).decode()
        return (
            f'<aoc-transport data-fps="{self.fps:g}" data-poster="{self._clamp(self.poster)}" '
            f'data-film="{packed}"></aoc-transport>'
        )

    def _clamp(self, index: int) -> int:
        return max(min(index if index >= 0 else len(self) + index, len(self) - 1), 0)


def _json(film: Film) -> str:
    return json.dumps(film, separators=(",", ":"))


def grid(
    rows: Sequence[str],
    colours: Mapping[str, Colour],
    *marks: Mark,
    alt: str,
    labels: Mapping[Point, str] | None = None,
    caption: str = "",
    legend: Legend | None = None,
    cover: bool = False,
) -> Picture:
    """A still of a map. A character that has no colour is left as paper."""
    scene = Animation(alt=alt, legend=legend, cover=cover)
    for y, row in enumerate(rows):
        scene.paint({(x, y): colours.get(character, PAPER) for x, character in enumerate(row)})
    scene.label(labels or {})
    scene.frame(caption, *marks)
    return scene.still()
