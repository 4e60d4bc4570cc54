"""The `adventofcode.user` entry point, through which aocd's runner calls aoclib."""

from aoclib import days


def solve_day(year: int, day: int, data: str) -> tuple[int | str, int | str | None]:
    """Both answers for one input. Day 25 has no second."""
    if year != 2019:
        raise ValueError(f"aoclib solves only 2019, not {year}: run aoc with --years 2019.")
    puzzle = days.module(day).parse(data)
    first = days.solver(day, 1)(puzzle)
    return first, days.solver(day, 2)(puzzle) if 2 in days.parts(day) else None
