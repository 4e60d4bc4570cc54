"""The `adventofcode.user` entry point, through which aocd's runner calls aoclib."""

from aoclib import days
from aoclib.errors import InputError


def solve_day(year: int, day: int, data: str) -> tuple[int | str, int | str | None]:
    """Both answers for one input. Day 25 has no second."""
    if year != 2019:
        raise ValueError(f"aoclib solves only 2019, not {year}: run aoc with --years 2019.")
    found = {}
    for part, answer in days.answers(day, days.module(day).parse(data)):
        if isinstance(answer, InputError):
            raise answer
        found[part] = answer
    return found[1], found.get(2)
