"""What the scenes of days 18 and 20 share."""

from collections.abc import Callable, Container, Sequence
from functools import wraps
from typing import ParamSpec, TypeVar

from aoclib.errors import InputError
from aoclib.grid import Point, neighbours
from aoclib.search import breadth_first
from aoclib.viz import FLOOR, PAPER, WALL, Colour, Html, blend
from aoclib.viz.output import preformatted

Arguments = ParamSpec("Arguments")
Scene = TypeVar("Scene")

FAINT_WALL = blend(PAPER, WALL, 0.75)  # so that a thin trail stands out among many walls


def ground(rows: Sequence[str]) -> dict[Point, Colour]:
    """The walls and floor of a map."""
    return {
        (x, y): FAINT_WALL if mark == "#" else FLOOR
        for y, row in enumerate(rows)
        for x, mark in enumerate(row)
        if mark != " "
    }


def cells_between(floor: Container[Point], start: Point, end: Point) -> list[Point]:
    """A shortest walk, cell by cell and without its start. The solvers keep only its length."""
    steps = {}
    for cell, distance in breadth_first(end, lambda at: [n for n in neighbours(at) if n in floor]):
        steps[cell] = distance
        if cell == start:
            break
    walk = [start]
    for distance in reversed(range(steps[start])):
        walk.append(next(cell for cell in neighbours(walk[-1]) if steps.get(cell) == distance))
    return walk[1:]


def or_why_not(draw: Callable[Arguments, Scene]) -> Callable[Arguments, Scene | Html]:
    """A maze may have only one of the two parts. Then a scene of the other says so."""

    @wraps(draw)
    def drawn(*args: Arguments.args, **options: Arguments.kwargs) -> Scene | Html:
        try:
            return draw(*args, **options)
        except InputError as refusal:
            return preformatted(refusal.cause)

    return drawn
