"""Day 10: crowded square maps, since part 2 needs 200 asteroids to hit.

On a real map, one station is the best, and it sees more than 200 others.
"""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from aoclib.coach.cases import Case, with_fewer
from aoclib.coach.day import Ceiling, Day, Size
from aoclib.days.day10 import lines_of_sight, parse, vaporise
from aoclib.grid import Point


def chart(asteroids: list[Point], size: int) -> str:
    places = set(asteroids)
    return "\n".join("".join(".#"[(x, y) in places] for x in range(size)) for y in range(size))


def scatter(rng: Random, size: int, count: int) -> str:
    return chart(rng.sample([(x, y) for y in range(size) for x in range(size)], count), size)


def cases() -> Iterator[Case]:
    yield Case(scatter(Random(1), 16, 225), parts=(2,))


def random_case(rng: Random, size: int) -> str:
    return scatter(rng, 19 + size, rng.randint(310, 340))


def smaller(text: str) -> Iterator[str]:
    """Only part 1 has an answer on most of these, so they serve when it is tested alone."""
    asteroids, size = parse(text).asteroids, len(text.split())
    for side in range(3, size):
        for corner in 0, size - side:
            yield chart([(x - corner, y - corner) for x, y in asteroids], side)
    if len(asteroids) <= 200:
        yield from (chart(fewer, size) for fewer in with_fewer(asteroids) if len(fewer) > 1)


def oddity(text: str, part: int) -> str:
    if part == 1:
        return ""
    counts = sorted(parse(text).in_sight.values())
    if counts.count(counts[-1]) > 1:
        return "two stations are equally good"
    return "the laser must go round more than once" if counts[-1] <= 200 else ""


def working(text: str, part: int) -> Iterator[str]:
    belt = parse(text)
    yield f"The station is at {belt.station}, counting x to the right and y down from 0."
    if part == 1:
        seen = {line[0] for line in lines_of_sight(belt.asteroids, belt.station)}
        marks = dict.fromkeys(belt.asteroids, "-") | dict.fromkeys(seen, "#") | {belt.station: "S"}
        yield "From S, each # is in sight and each - is hidden:"
        for y, row in enumerate(text.split()):
            line = "".join(marks.get((x, y), ".") for x in range(len(row)))
            yield f"{line}  {line.count('#')}"
    else:
        order = list(vaporise(belt.asteroids, belt.station))
        for number in 1, 2, 3, 50, 100, 150, 199, 200:
            yield f"Hit {number} is at {order[number - 1]}"


def ceiling(part: int, text: str, constants: Mapping[str, Any]) -> Ceiling:
    if part == 1:
        return Ceiling(text.count("#") - 1, "the map does not have that many other asteroids")
    rows = text.split()
    return Ceiling(100 * (len(rows[0]) - 1) + len(rows) - 1, "that place is off the map")


DAY = Day(
    cases,
    served=lambda text: "\n".join(text.split()),
    random_case=random_case,
    smaller=smaller,
    oddity=oddity,
    working=working,
    seconds=30,  # No legal map is much less work than a real one.
    random_cases=8,
    pair_part=2,
    real_size=Size(20, 50, "line"),
    ceiling=ceiling,
)
