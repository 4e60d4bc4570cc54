"""What can be drawn over a grid. Places are in the grid's units, and sizes in pixels."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from aoclib.viz.colours import INK, Colour

Place = tuple[float, float]


class Line(NamedTuple):
    """A line through any number of points, perhaps with an arrowhead at the last."""

    points: Sequence[Place]
    colour: Colour = INK
    width: float = 2
    arrow: bool = False


class Dot(NamedTuple):
    """A disc, or a ring if it is given a `width`."""

    at: Place
    colour: Colour = INK
    radius: float = 5
    width: float = 0


class Box(NamedTuple):
    """A filled rectangle between two corners, or its outline if it is given a `width`.

    Cell (x, y) reaches from (x - 0.5, y - 0.5) to (x + 0.5, y + 0.5).
    """

    corner: Place
    opposite: Place
    colour: Colour = INK
    width: float = 0


class Text(NamedTuple):
    """One line of text. A dark `halo` round light text lets it cross other marks."""

    at: Place
    text: str
    colour: Colour = INK
    size: float = 15
    align: Literal["left", "center", "right"] = "center"
    halo: bool = True


Mark = Line | Dot | Box | Text


def places(mark: Mark) -> Sequence[Place]:
    """The points that fix where a mark is."""
    if isinstance(mark, Line):
        return mark.points
    return (mark.corner, mark.opposite) if isinstance(mark, Box) else (mark.at,)
