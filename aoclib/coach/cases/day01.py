"""Day 1: a few masses."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from aoclib.coach.cases import Case, with_fewer_lines
from aoclib.coach.day import Ceiling, Day, Size
from aoclib.days.day01 import fuel, fuel_series, parse


def cases() -> Iterator[Case]:
    yield Case("300", "This case has one module, whose mass divides by 3.")
    yield Case("200", "This mass does not divide by 3: round down, even from two thirds.")
    yield Case("84", "Here the fuel's fuel comes to 6, which needs no more.")
    yield Case("111", "Here the fuel's fuel comes to 9, which needs 1 more.")
    yield Case("100\n250", "This case has two modules. Each one's fuel is worked out by itself.")
    yield Case("400\n400", "This case has two modules of the same mass.")
    yield Case("90\n2", parts=(2,), unusual="a mass is so small that its fuel would be negative")


def random_case(rng: Random, size: int) -> str:
    return "\n".join(str(rng.randint(50, 1500 * size**2)) for _ in range(size))


def smaller(text: str) -> Iterator[str]:
    yield from with_fewer_lines(text)
    masses = parse(text)
    if min(masses) > 50:
        yield "\n".join(str(fuel(mass)) for mass in masses)


def working(text: str, part: int) -> Iterator[str]:
    for mass in parse(text):
        if part == 1:
            yield f"{mass} // 3 - 2 = {mass // 3 - 2}"
        else:
            series = list(fuel_series(mass))
            yield f"{mass} needs {' + '.join(map(str, series or [0]))} = {sum(series)}"


def ceiling(part: int, text: str, constants: Mapping[str, Any]) -> Ceiling:
    return Ceiling(sum(parse(text)) // 2, "fuel is less than half the modules' mass")


def served(text: str) -> str:
    return "\n".join(map(str, parse(text)))


DAY = Day(
    cases,
    served=served,
    random_case=random_case,
    smaller=smaller,
    working=working,
    random_cases=30,
    shrinking_runs=50,
    real_size=Size(100, 100),
    ceiling=ceiling,
)
