"""Record an animation frame by frame, and show it in the book's one player."""

import json
import re
import zlib
from base64 import b64encode
from collections.abc import Hashable, Mapping, Sequence
from functools import cache
from hashlib import sha256
from importlib.resources import files
from pathlib import Path

from aoclib.grid import Point
from aoclib.viz.colours import MUTED, PAPER, Colour
from aoclib.viz.film import Bounds, Changes, Film, lay_out
from aoclib.viz.live import PlayerWidget, with_widget
from aoclib.viz.marks import Mark
from aoclib.viz.output import Bundle, Legend, Picture
from aoclib.viz.poster import poster

RUN_ME = f'<div class="aoc-unplayed" style="color:{MUTED}">▶ Run this cell to play it.</div>'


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

    def still(self, index: int | None = None) -> Picture:
        """One frame, by default the poster. An index past either end gives that end."""
        film = self.film()
        index = self._clamp(self.poster if index is None else index)
        caption = film["frames"][index].caption
        image = poster(film, index)
        return Picture(image, self.alt, caption=caption, legend=self.legend, cover=self.cover)

    def save(self, path: str | Path, index: int | None = None) -> None:
        """Write one frame to a PNG file."""
        self.still(index).save(path)

    def __repr__(self) -> str:
        # nbval cannot compare packed frames, so this digest is what tells it of a change.
        digest = sha256(self._json()).hexdigest()[:12]
        return f"Animation: {self.alt} ({len(self):,} frames, digest {digest})"

    def html(self) -> str:
        """A player that needs nothing else. Where scripts may not run, it is the poster."""
        return self._player(self.still())

    def widget(self) -> PlayerWidget:
        """The player as an ipywidget, whose `frame` can be set, observed and linked."""
        return PlayerWidget(self.html(), len(self), self._clamp(self.poster))

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        still = self.still()
        data, metadata = still._repr_mimebundle_()
        data |= {"text/html": self._player(still), "text/plain": repr(self)}
        widget = PlayerWidget(data["text/html"], len(self), self._clamp(self.poster))
        return with_widget(data, widget), metadata

    def _player(self, still: Picture) -> str:
        packed = b64encode(zlib.compress(self._json(), 9)).decode()
        controls = (
            f'<aoc-transport data-fps="{self.fps:g}" data-poster="{self._clamp(self.poster)}" '
            f'data-film="{packed}"></aoc-transport>'
        )
        card = still.html("aoc-player", RUN_ME + controls)
        style, script = _one_line("player.css"), _one_line("player.js")
        return f"<style>{style}</style>{card}<script>{script}</script>"

    def _json(self) -> bytes:
        return json.dumps(self.film(), separators=(",", ":")).encode()

    def _clamp(self, index: int) -> int:
        return max(min(index if index >= 0 else len(self) + index, len(self) - 1), 0)


@cache
def _one_line(name: str) -> str:
    """A file of this package without its comments and line breaks, to go in every notebook."""
    code = files(__package__).joinpath(name).read_text("utf-8")
    return " ".join(re.sub(r"(^|\s)// .*", "", code).split())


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
