"""Day 4: short ranges. Neither end of a real range has digits that never decrease."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from random import Random
from typing import Any

from aoclib.coach.cases import Case
from aoclib.coach.day import Ceiling, Day
from aoclib.days.day04 import candidates, has_pair, has_repeat, parse


def cases() -> Iterator[Case]:
    yield Case("245550-245600", "These numbers have runs of two, three and four.")
    yield Case("224440-224470", "These numbers begin with a pair, and have a longer run too.")
    yield Case("134560-134700", "Here the only pair can be the last two digits.")
    yield Case("223450-223530", "Here the pair is the first two digits.")
    yield Case("333440-333510", "Here a run of three comes before the other digits.")
    yield Case("155550-155700", "These numbers have runs of three, four and five.")
    yield Case("234430-234620", "Here the pair is in the middle, and the range begins mid-way.")
    yield Case("555550-556000", "One of these numbers is a single run of six.")
    yield Case("223344-223355")


def random_case(rng: Random, size: int) -> str:
    inside = int("".join(sorted(rng.choices("12345678", k=6))))
    low, high = (inside + sign * rng.randint(1, 10 * size**3) for sign in (-1, 1))
    return f"{low}-{high}"


def smaller(text: str) -> Iterator[str]:
    low, high = map(int, text.split("-"))
    middle = (low + high) // 20 * 10  # A number that ends in 0 is never a password.
    if low < middle < high:
        yield from (f"{low}-{middle}", f"{middle}-{high}")


def oddity(text: str, part: int) -> str:
    ends = text.strip().split("-")
    if any(len(end) != 6 for end in ends):
        return "an end of the range does not have six digits"
    if any(list(end) == sorted(end) for end in ends):
        return "an end of the range could itself be a password"
    return ""


def working(text: str, part: int) -> Iterator[str]:
    yield "The numbers whose digits never decrease, split into runs:"
    for digits in candidates(parse(text), 6):
        runs = " ".join("".join(run) for _, run in groupby(digits))
        yield f"{runs:12} {'counts' if (has_repeat, has_pair)[part - 1](digits) else 'does not'}"


def ceiling(part: int, text: str, constants: Mapping[str, Any]) -> Ceiling:
    span = parse(text)
    return Ceiling(span.stop - span.start, "the range does not hold that many numbers")


def served(text: str) -> str:
    passwords = parse(text)
    return f"{passwords.start}-{passwords.stop - 1}"


DAY = Day(
    cases,
    served=served,
    random_case=random_case,
    smaller=smaller,
    oddity=oddity,
    working=working,
    seconds=10,  # Some programs go through every number of six digits, whatever the range.
    random_cases=30,
    shrinking_runs=50,
    full_size_cases=1,
    ceiling=ceiling,
)
