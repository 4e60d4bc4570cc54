"""Day 3: checkpoints and usual mistakes."""

from collections import Counter

from aoclib import limits
from aoclib.coach.mistakes import Checkpoints, mistake
from aoclib.days.day03 import HEADINGS, ORIGIN, Move, Panel, manhattan, part2, segments
from aoclib.grid import Point


def checkpoints(panel: Panel) -> Checkpoints:
    for name, moves in zip(("first", "second"), panel.wires, strict=True):
        *_, end = segments([*moves, ("R", 0)])
        yield f"Where the {name} wire ends, as (right, up)", end.start
    farthest = max((crossing.point for crossing in panel.crossings), key=manhattan)
    yield "Distance to the farthest crossing", manhattan(farthest)
    yield "Steps in the whole of each wire", [sum(n for _, n in moves) for moves in panel.wires]


def walk(moves: list[Move]) -> list[Point]:
    """Every point after the start, as the solutions that make these mistakes list them."""
    if sum(length for _, length in moves) > limits.current().states:
        raise limits.exceeded("states", "The wire is too long to walk point by point.")
    return [
        (segment.start[0] + HEADINGS[heading][0] * n, segment.start[1] + HEADINGS[heading][1] * n)
        for segment, (heading, length) in zip(segments(moves), moves, strict=True)
        for n in range(1, length + 1)
    ]


@mistake(
    1,
    "The origin as a crossing",
    "Both wires start at the origin, but that is not a crossing. Take it out before the minimum.",
)
def origin_counted(panel: Panel) -> int:
    return manhattan(ORIGIN)


@mistake(
    1,
    "A wire crossing itself",
    "A point that one wire visits twice is not a crossing. Keep a set for each wire, and look "
    "only at the points that are in both.",
)
def self_crossings_counted(panel: Panel) -> int:
    visits = Counter(point for moves in panel.wires for point in walk(moves))
    return min(manhattan(p) for p, count in visits.items() if count > 1 and p != ORIGIN)


@mistake(
    2,
    "The last visit, not the first",
    "When a wire comes back to a point, its earlier step count stands. Store a count only if "
    "the point has none yet.",
)
def last_visit_kept(panel: Panel) -> int:
    a, b = ({point: n for n, point in enumerate(walk(moves), 1)} for moves in panel.wires)
    return min(a[point] + b[point] for point in (a.keys() & b.keys()) - {ORIGIN})


@mistake(
    2,
    "Steps counted from 0",
    "The first point after the origin is 1 step away, but its index in a list is 0. "
    "Add one for each wire.",
)
def steps_from_zero(panel: Panel) -> int:
    return part2(panel) - 2
