"""Day 10: checkpoints and usual mistakes."""

from itertools import islice

from aoclib.coach.mistakes import Checkpoints, mistake
from aoclib.days.day10 import Belt, direction, lines_of_sight, part1, part2, vaporise
from aoclib.grid import Point


def checkpoints(belt: Belt) -> Checkpoints:
    yield "Asteroids on the map", len(belt.asteroids)
    first = belt.asteroids[0]
    yield "Asteroids in sight of the first one in reading order", belt.in_sight[first]
    yield "The best station, as (x, y) with (0, 0) at the top left", belt.station
    hits = list(vaporise(belt.asteroids, belt.station))
    yield "The first three asteroids hit", ", ".join(map(str, hits[:3])) or "none"
    if len(hits) >= 100:
        yield "The 100th asteroid hit", hits[99]


def two_hundredth(asteroids: list[Point], station: Point) -> list[Point]:
    return list(islice(vaporise(asteroids, station), 199, 200))


@mistake(
    1,
    "The station sees itself",
    "Leave the station out when you collect directions. Its offset from itself, (0, 0), "
    "is no direction, but a set counts it as one.",
)
def station_counted(belt: Belt) -> int:
    return part1(belt) + 1


@mistake(
    1,
    "Opposite directions merged",
    "A slope, or a `Fraction`, is the same for (1, 2) and (-1, -2), but asteroids on opposite "
    "sides do not hide each other. Keep both signs.",
)
def slopes_only(belt: Belt) -> int | None:
    def slopes(station: Point) -> int:
        others = (other for other in belt.asteroids if other != station)
        return len({direction(min(station, other), max(station, other)) for other in others})

    if len(belt.asteroids) > 1000:  # far more than a real map has, and too slow pair by pair
        return None
    return max(map(slopes, belt.asteroids))


@mistake(
    2,
    "x and y swapped",
    "x is the column and y is the row, so `rows[y][x]` is the place (x, y). "
    "It is the column that is multiplied by 100.",
)
def swapped(belt: Belt) -> int | None:
    return next((100 * y + x for x, y in two_hundredth(belt.asteroids, belt.station)), None)


@mistake(
    2,
    "The map upside down",
    "y grows downwards, so straight up is (0, -1). With y the other way, the laser starts "
    "downwards and turns anticlockwise.",
)
def upside_down(belt: Belt) -> int | None:
    station, *flipped = [(x, -y) for x, y in [belt.station, *belt.asteroids]]
    return next((100 * x - y for x, y in two_hundredth(flipped, station)), None)


@mistake(
    2,
    "A whole line in one shot",
    "The laser takes only the nearest asteroid in a direction, and the rest wait for later "
    "turns. One sort by angle and then distance destroys them all on the first.",
)
def whole_lines(belt: Belt) -> int | None:
    hits = [hit for line in lines_of_sight(belt.asteroids, belt.station) for hit in line]
    return next((100 * x + y for x, y in hits[199:]), None)


@mistake(2, "The 201st asteroid", "A list counts from 0, so the 200th hit is at index 199.")
def one_too_far(belt: Belt) -> int:
    return part2(belt, nth=201)


@mistake(
    1,
    "Directions not reduced",
    "The offsets (1, 2) and (2, 4) are one direction. Divide each by the gcd of its two numbers.",
)
def not_reduced(belt: Belt) -> int:
    return len(belt.asteroids) - 1


@mistake(
    2,
    "The laser starts to the right",
    "`atan2(dy, dx)` is 0 along the x axis, but the laser starts upwards. Use `atan2(dx, -dy)`.",
)
def starts_right(belt: Belt) -> int | None:
    station, *turned = [(y, -x) for x, y in [belt.station, *belt.asteroids]]
    return next((-100 * y + x for x, y in two_hundredth(turned, station)), None)


@mistake(2, "The laser turns anticlockwise", "After up comes right, where x is larger.")
def anticlockwise(belt: Belt) -> int | None:
    station, *mirrored = [(-x, y) for x, y in [belt.station, *belt.asteroids]]
    return next((-100 * x + y for x, y in two_hundredth(mirrored, station)), None)


@mistake(2, "The 199th asteroid", "The first hit is number 1, and the station is never hit.")
def one_too_soon(belt: Belt) -> int:
    return part2(belt, nth=199)
