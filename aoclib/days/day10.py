"""Day 10: a station sees one asteroid in each direction, and gcd gives a direction one name.

Held as the bits of one number, a crowded map is surveyed from every station at once.
The laser takes the directions in clockwise order, which a cross product decides exactly.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property, cmp_to_key
from itertools import islice, product, zip_longest
from math import gcd

from aoclib import limits
from aoclib.errors import InputError
from aoclib.grid import Point, bounds, find
from aoclib.reading.parsing import grid_rows, parser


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
    raise InputError("The map has no asteroid to build a station on.")


def direction(station: Point, target: Point) -> Point:
    """The shortest whole step that leads from `station` straight towards `target`."""
    dx, dy = target[0] - station[0], target[1] - station[1]
    steps = gcd(dx, dy)
    return dx // steps, dy // steps


def count_in_sight(asteroids: list[Point], station: Point) -> int:
    return len({direction(station, other) for other in asteroids if other != station})


def hidden_from(bits: int, width: int, height: int) -> Iterator[int]:
    """For each offset, the stations that have an asteroid there and cannot see it."""
    across, down = width // 2, height // 2  # A longer step does not fit on the map twice.
    for dx, dy in product(range(-across, across + 1), range(-down, down + 1)):
        if gcd(dx, dy) == 1:
            x, y, blocked = dx, dy, 0
            while abs(x) < width and abs(y) < height:
                shift = y * 2 * width + x
                found = bits & (bits >> shift if shift > 0 else bits << -shift)
                yield found & blocked
                blocked |= found
                x, y = x + dx, y + dy


def tally(masks: Iterable[int]) -> dict[int, int]:
    """Count the 1s at every bit at once: for each power of two, the counts that contain it."""
    digits: dict[int, int] = defaultdict(int)
    for carry in masks:
        power = 1
        while carry:
            digits[power], carry = digits[power] ^ carry, digits[power] & carry
            power *= 2
    return digits


def survey_by_bits(asteroids: list[Point]) -> dict[Point, int]:
    """`count_in_sight` for every asteroid, as all the others less the hidden ones."""
    xs, ys = bounds(asteroids)
    # Each row is followed by as many blanks, so that no shift carries one row into the next.
    places = {(x, y): (y - ys.start) * 2 * len(xs) + x - xs.start for x, y in asteroids}
    bits = sum(1 << place for place in places.values())
    hidden = tally(hidden_from(bits, len(xs), len(ys))).items()
    return {
        asteroid: len(asteroids) - 1 - sum(power for power, mask in hidden if mask >> place & 1)
        for asteroid, place in places.items()
    }


def survey(asteroids: list[Point]) -> dict[Point, int]:
    """How many others each asteroid sees. Bits are quicker unless the map is nearly empty."""
    width, height = map(len, bounds(asteroids))
    area = width * height
    by_bits, by_pairs = area * (4 + area // 400), len(asteroids) ** 2  # in calls of `direction`
    limits.require("steps", min(by_bits, by_pairs), "There are too many asteroids to survey.")
    if by_bits < by_pairs:
        return survey_by_bits(asteroids)
    return {asteroid: count_in_sight(asteroids, asteroid) for asteroid in asteroids}


def compare_clockwise(a: Point, b: Point) -> int:
    """Negative if a laser that starts straight up points along `a` before it points along `b`."""
    (ax, ay), (bx, by) = a, b
    # The left half, with straight down, comes late.
    a_late, b_late = (ax < 0 or a == (0, 1)), (bx < 0 or b == (0, 1))
    if a_late != b_late:
        return 1 if a_late else -1
    return -(ax * by - ay * bx)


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
    others = len(belt.asteroids) - 1
    cause = f"The laser needs {nth} asteroids to hit, but the map has only {others}."
    raise InputError(cause, "If this is not an example, it may be cut short, or be day 24's grid.")
