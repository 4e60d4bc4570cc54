"""Day 19: beams as narrow and as steep as real ones, from a drone that is quick to run."""

from collections.abc import Iterator, Mapping
from itertools import count
from random import Random
from typing import Any

from aoclib.coach.cases import Case
from aoclib.coach.cases.worlds import World, drawing, noted, working
from aoclib.coach.day import Ceiling, Day, Size
from aoclib.samples.building import build
from aoclib.samples.day19 import CORNER, SQUARE


def beam(left: int, right: int) -> str:
    """A beam whose edges move `left` and `right` columns in a hundred rows."""

    def row(y: int) -> range:
        return range(-(-left * y // 100), right * y // 100 + 1)

    def span(y: int) -> str:
        return f"Row {y} is lit from x = {row(y)[0]} to {row(y)[-1]}"

    counts = [sum(x < CORNER for x in row(y)) for y in range(CORNER)]
    top = next(y for y in count() if row(y).stop - row(y + SQUARE - 1).start >= SQUARE)
    bottom = top + SQUARE - 1
    x = row(bottom).start
    corner = ["".join(".#"[x in row(y)] for x in range(30)) for y in range(14)]
    world = World(
        f"The beam holds (x, y) if {left} * y <= 100 * x <= {right} * y. Its first rows:\n"
        + "\n".join(corner),
        [
            f"Points in the beam with x from 0 to {CORNER - 1}, row by row:",
            *(
                f"Rows {y} to {y + 9}: {' '.join(map(str, counts[y : y + 10]))}"
                for y in range(0, CORNER, 10)
            ),
        ],
        [
            f"{span(top)}.",
            f"{span(bottom)}.",
            f"Both hold x = {x} to {x + SQUARE - 1}, and no earlier pair of rows shares {SQUARE}.",
            f"So the top left corner is ({x}, {top}), and the answer is 10000 * {x} + {top}.",
        ],
    )
    return noted(build("drone", LEFT=left, RIGHT=right), world)


def cases() -> Iterator[Case]:
    yield Case(
        beam(67, 89),
        "This case tries a beam below the diagonal. Each point needs a fresh copy of the program, "
        "which reads x and then y. A square of 100 reaches 99 past its corner.",
    )
    yield Case(
        beam(173, 231),
        "This case tries a beam above the diagonal, which leaves the area by its right side.",
    )
    yield Case(
        beam(87, 98),
        "This case tries a narrow beam, which misses several rows next to the emitter.",
    )


def random_case(rng: Random, size: int) -> Case:
    left = rng.randint(70, 180)
    return Case(
        beam(left, left * rng.randint(112, 120) // 100),
        "This case tries ragged edges: the square may fit in one row and not in the next, so a "
        "bisection can miss the first.",
    )


def full_size(rng: Random) -> str:
    left = rng.randint(57, 190)
    return beam(left, left * rng.randint(115, 130) // 100)


def ceiling(part: int, text: str, constants: Mapping[str, Any]) -> Ceiling | None:
    if part == 2:
        return None
    return Ceiling(constants["size"] ** 2, "the area does not have that many points")


def example_constants(part: int, puzzle: object) -> list[str]:
    return ["size=10"]


DAY = Day(
    cases,
    random_case=random_case,
    full_size=full_size,
    has_robot=True,
    working=working,
    drawing=drawing,
    seconds=30,  # The square is as far away as in a real beam.
    random_cases=3,
    full_size_cases=1,
    shrinking_runs=4,
    real_size=Size(424, 424),
    ceiling=ceiling,
    example_constants=example_constants,
)
