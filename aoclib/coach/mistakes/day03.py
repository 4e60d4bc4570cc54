"""Day 3: checkpoints and usual mistakes."""

from collections import Counter
from functools import lru_cache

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


def _walk(moves: list[Move]) -> list[Point]:
    """Every point after the start, as the solutions that make these mistakes list them."""
    return [
        (segment.start[0] + HEADINGS[heading][0] * n, segment.start[1] + HEADINGS[heading][1] * n)
        for segment, (heading, length) in zip(segments(moves), moves, strict=True)
        for n in range(1, length + 1)
    ]


def walks(panel: Panel) -> list[list[Point]]:
    length = sum(length for moves in panel.wires for _, length in moves)
    limits.require("states", length, "The wires are too long to walk point by point.")
    return [_walk(moves) for moves in panel.wires]


@lru_cache(maxsize=1)
def shared_points(panel: Panel) -> set[Point]:
    """Every crossing. The solver lists only those of an overlap that could be right."""
    first, second = walks(panel)
    return set(first).intersection(second) - {ORIGIN}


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
    visits = Counter(point for points in walks(panel) for point in points)
    return min(manhattan(p) for p, count in visits.items() if count > 1 and p != ORIGIN)


@mistake(
    1,
    "`abs(x + y)` as the distance",
    "Left and up then cancel out: (-3, 4) is 7 steps away, not 1. Use `abs(x) + abs(y)`.",
)
def abs_of_the_sum(panel: Panel) -> int:
    return min(abs(x + y) for x, y in shared_points(panel))


@mistake(
    1,
    "The distance has no `abs`",
    "Steps to the left or down count as much as any others. Use `abs(x) + abs(y)`.",
)
def signs_kept(panel: Panel) -> int:
    return min(x + y for x, y in shared_points(panel))


@mistake(
    1,
    "Crossings at negative x and y were missed",
    "Wires go left of the origin and below it too. A test such as `x > 0 or y > 0` drops more "
    "than the origin: use `(x, y) != (0, 0)`.",
)
def both_negative_missed(panel: Panel) -> int | None:
    return min((manhattan(p) for p in shared_points(panel) if max(p) > 0), default=None)


@mistake(
    1,
    "Only crossings at positive x and y were kept",
    "A crossing can lie on any side of the origin. A set of points holds negative coordinates, "
    "where a grid of lists does not.",
)
def only_positive_kept(panel: Panel) -> int | None:
    return min((manhattan(p) for p in shared_points(panel) if min(p) >= 0), default=None)


@mistake(
    1,
    "Crossings on an axis were dropped",
    "`x != 0 and y != 0` drops (5, 0) along with the origin. Use `(x, y) != (0, 0)`.",
)
def axes_dropped(panel: Panel) -> int | None:
    return min((manhattan(p) for p in shared_points(panel) if all(p)), default=None)


@mistake(
    1,
    "The first crossing was taken",
    "The first crossing along a wire need not be the nearest to the origin. Compare them all.",
)
def first_crossing(panel: Panel) -> int:
    return manhattan(min(panel.crossings, key=lambda crossing: crossing.second_steps).point)


@mistake(
    2,
    "The steps to part 1's crossing",
    "The crossing nearest to the origin may be a long way along the wires. Add up the steps for "
    "every crossing, and take the smallest sum.",
)
def steps_to_the_nearest(panel: Panel) -> int:
    return min((manhattan(point), a + b) for point, a, b in panel.crossings)[1]


@mistake(
    2,
    "The last visit, not the first",
    "When a wire comes back to a point, its earlier step count stands. Store a count only if "
    "the point has none yet.",
)
def last_visit_kept(panel: Panel) -> int:
    a, b = ({point: n for n, point in enumerate(points, 1)} for points in walks(panel))
    return min(a[point] + b[point] for point in (a.keys() & b.keys()) - {ORIGIN})


@mistake(
    2,
    "Steps counted from 0",
    "The first point after the origin is 1 step away, but its index in a list is 0. "
    "Add one for each wire.",
)
def steps_from_zero(panel: Panel) -> int:
    return part2(panel) - 2


@mistake(
    2,
    "The origin counted as a step",
    "A wire at the origin has taken 0 steps. Count the moves between points, not the points.",
)
def origin_as_a_step(panel: Panel) -> int:
    return part2(panel) + 2
