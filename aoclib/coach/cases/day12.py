"""Day 12: four moons that come home sooner than real ones, but not before part 1's last step."""

from collections.abc import Iterator
from random import Random

from aoclib.coach.cases import Case
from aoclib.coach.day import Day, Size
from aoclib.days.day12 import Axis, parse, period_of_four, state_at


def scan(rng: Random, shortest: int, longest: int) -> str:
    """As in a real scan, no two moons start level, and the three periods differ."""
    axes: dict[int, Axis] = {}
    while len(axes) < 3:
        start = rng.sample(range(-12, 13), 4)
        if (period := period_of_four(start, range(1, longest // 2 + 1))) and period > shortest:
            axes[period] = start
    return "\n".join(f"<x={x}, y={y}, z={z}>" for x, y, z in zip(*axes.values(), strict=True))


def cases() -> Iterator[Case]:
    yield Case(scan(Random(1), 10, 500), unusual="an axis repeats within 1,000 steps")


def random_case(rng: Random, size: int) -> str:
    return scan(rng, 1000, 4000 + 2000 * size)


def working(text: str, part: int) -> Iterator[str]:
    axes = parse(text)
    if part == 2:
        for name, axis in zip("xyz", axes, strict=True):
            period = period_of_four(axis, range(1, 10**6))
            yield f"The {name} positions and velocities repeat after {period} steps."
        yield "The answer is the smallest number that all three divide."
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
    random_case=random_case,
    working=working,
    seconds=10,
    real_size=Size(4, 4, "line"),
    example_constants=example_constants,
)
