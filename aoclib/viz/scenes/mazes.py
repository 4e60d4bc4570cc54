"""What the scenes of days 18 and 20 share."""

from collections.abc import Container, Sequence

from aoclib.grid import Point, neighbours
from aoclib.search import cheapest_route
from aoclib.viz import FLOOR, PAPER, WALL, Colour, blend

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
    route = cheapest_route(
        start,
        lambda cell: [(there, 1) for there in neighbours(cell) if there in floor],
        lambda cell: cell == end,
    )
    assert route, "a solver has walked from one to the other"
    return [cell for cell, _ in route.stops[1:]]
