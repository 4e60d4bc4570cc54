"""Day 10: a station sees one asteroid in each direction, and gcd gives a direction one name.

The laser takes the directions in clockwise order, which a cross product decides exactly.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, cmp_to_key
from itertools import islice, zip_longest
from math import gcd

from aoclib import limits
from aoclib.errors import InputError
from aoclib.grid import Point, bounds, find
from aoclib.parsing import grid_rows, parser
from aoclib.text import SAVE_AGAIN

LOOKUPS_PER_STEP = 6  # Looking a direction up is about this much quicker than working it out.


class Belt:
    """The asteroids in reading order, and the survey that both parts need."""

    def __init__(self, asteroids: list[Point]) -> None:
        self.asteroids = asteroids

    @cached_property
    def in_sight(self) -> dict[Point, int]:
        return survey(self.asteroids)

    @property
    def station(self) -> Point:
        """The asteroid that sees the most; of several, the first in reading order."""
        return max(self.asteroids, key=self.in_sight.__getitem__)


@parser(10)
def parse(text: str) -> Belt:
    if asteroids := find(grid_rows(text, ".#", "'#' for an asteroid and '.' for space"), "#"):
        return Belt(asteroids)
    raise InputError(f"The map has no asteroid to build a station on. {SAVE_AGAIN}")


def direction(station: Point, target: Point) -> Point:
    """The shortest whole step that leads from `station` straight towards `target`."""
    dx, dy = target[0] - station[0], target[1] - station[1]
    steps = gcd(dx, dy)
    return dx // steps, dy // steps


def count_in_sight(asteroids: list[Point], station: Point) -> int:
    return len({direction(station, other) for other in asteroids if other != station})


def survey_by_table(asteroids: list[Point], width: int, height: int) -> dict[Point, int]:
    """`count_in_sight` for every asteroid, working out each offset's direction only once."""
    row = 2 * width  # so wide that no two offsets (dx, dy) share the number dy * row + dx
    directions = {
        dy * row + dx: (dy * row + dx) // (gcd(dx, dy) or 1)
        for dy in range(1 - height, height)
        for dx in range(1 - width, width)
    }
    numbers = [y * row + x for x, y in asteroids]
    return {
        asteroid: len({directions[there - here] for there in numbers}) - 1  # less itself
        for asteroid, here in zip(asteroids, numbers, strict=True)
    }


def survey(asteroids: list[Point]) -> dict[Point, int]:
    """How many others each asteroid sees. A table of directions pays unless the map is sparse."""
    width, height = map(len, bounds(asteroids))
    pairs, allowed = len(asteroids) ** 2, limits.current()
    by_table = 4 * width * height <= min(pairs, allowed.states)
    if pairs > allowed.steps * (LOOKUPS_PER_STEP if by_table else 1):
        cause = f"The map has {len(asteroids):,} asteroids, too many to look from each to each."
        raise limits.exceeded("steps", cause)
    if by_table:
        return survey_by_table(asteroids, width, height)
    return {asteroid: count_in_sight(asteroids, asteroid) for asteroid in asteroids}


def compare_clockwise(a: Point, b: Point) -> int:
    """Negative if a laser that starts straight up points along `a` before it points along `b`."""
    # The left half, with straight down, comes late. Within a half, the cross product decides.
    a_late, b_late = (a[0] < 0 or a == (0, 1)), (b[0] < 0 or b == (0, 1))
    return a_late - b_late or a[1] * b[0] - a[0] * b[1]


def lines_of_sight(asteroids: list[Point], station: Point) -> list[list[Point]]:
    """The other asteroids by direction, clockwise from straight up, each line nearest first."""
    x, y = station
    lines = defaultdict(list)
    for other in sorted(asteroids, key=lambda point: abs(point[0] - x) + abs(point[1] - y)):
        if other != station:
            lines[direction(station, other)].append(other)
    return [lines[heading] for heading in sorted(lines, key=cmp_to_key(compare_clockwise))]


def vaporise(asteroids: list[Point], station: Point) -> Iterator[Point]:
    """The asteroids in the order that the laser hits them: one from each line on each turn."""
    for turn in zip_longest(*lines_of_sight(asteroids, station)):
        yield from filter(None, turn)


def part1(belt: Belt) -> int:
    return belt.in_sight[belt.station]


def part2(belt: Belt, nth: int = 200) -> int:
    for x, y in islice(vaporise(belt.asteroids, belt.station), nth - 1, None):
        return 100 * x + y
    raise InputError(
        f"The laser needs {nth} asteroids to hit, but the map has {len(belt.asteroids) - 1} "
        f"besides the station. If this is not an example, it may be cut short. {SAVE_AGAIN}"
    )
