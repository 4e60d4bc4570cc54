"""Day 12: four moons that come home sooner than real ones."""

from collections.abc import Iterator
from random import Random

from aoclib.coach.cases import Case
from aoclib.coach.day import Day, Size
from aoclib.days.day12 import Axis, parse, state_at

# Where three moons stand on an axis, beyond the first. Programs rely on half periods of over 3,000
# steps, as real ones have, and these take from 6,618 to 17,368 steps to come home.
SPACINGS = [
    *[(3, 9, 14), (1, 5, 7), (1, 9, 12), (3, 7, 15), (5, 8, 18), (4, 10, 15), (2, 11, 18)],
    *[(2, 5, 13), (5, 7, 17), (3, 8, 16), (1, 6, 14), (2, 10, 17), (1, 9, 16), (2, 4, 7)],
]
EASY = "<x=-2, y=5, z=3>\n<x=4, y=-3, z=1>\n<x=-1, y=0, z=-1>\n<x=2, y=-2, z=0>"  # 2,520 steps


def axis(rng: Random, spacing: tuple[int, int, int], reach: int = 15) -> Axis:
    first, sign = rng.randint(-reach, reach - spacing[-1]), rng.choice((-1, 1))
    return rng.sample([sign * (first + gap) for gap in (0, *spacing)], 4)


def written(axes: list[Axis]) -> str:
    return "\n".join(f"<x={x}, y={y}, z={z}>" for x, y, z in zip(*axes, strict=True))


def cases() -> Iterator[Case]:
    yield Case(EASY, unusual="the moons come home very soon")


def random_case(rng: Random, size: int) -> str:
    """As in a real scan, no two moons start level, and the three periods differ."""
    return written([axis(rng, spacing) for spacing in rng.sample(SPACINGS[: 4 + size], 3)])


def smaller(text: str) -> Iterator[str]:
    """Put numbers of one digit, which come home soonest, in place of one axis."""
    axes = parse(text)
    for index, spacing in enumerate(SPACINGS[:3]):
        yield written([*axes[:index], axis(Random(index), spacing, 9), *axes[index + 1 :]])


def hopeless(text: str, part: int) -> str:
    if part == 1:
        return ""
    return (
        "It is right on moons that come home within a few thousand steps, so its rules are sound. "
        "But real ones take hundreds of trillions of steps, and more time will not help."
    )


def working(text: str, part: int) -> Iterator[str]:
    axes = parse(text)
    if part == 2:  # Any working would give the method away.
        yield "After that many steps, every position and velocity is first as it was at the start."
        yield "The hints under Part 2 in the chapter for day 12 lead to a way of finding it."
        return
    for steps in 1, 2, 1000:
        yield f"Positions and velocities after step {steps}:"
        places, speeds = zip(*(state_at(axis, steps) for axis in axes), strict=True)
        for place, speed in zip(zip(*places, strict=True), zip(*speeds, strict=True), strict=True):
            energy = f"  energy {sum(map(abs, place))} * {sum(map(abs, speed))}"
            yield f"  {place} {speed}{energy * (steps == 1000)}"


def example_constants(part: int, puzzle: object) -> list[str]:
    return ["steps=10", "steps=100"] if part == 1 else []


DAY = Day(
    cases,
    served=lambda text: written(parse(text)),
    random_case=random_case,
    smaller=smaller,
    working=working,
    seconds=6,
    random_cases=6,
    full_size_cases=1,
    shrinking_runs=3,
    hopeless=hopeless,
    easy_case=EASY,
    real_size=Size(4, 4, "line"),
    example_constants=example_constants,
)
