"""One module a day, each with `parse`, `part1` and (but for day 25) `part2`."""

from collections.abc import Callable
from importlib import import_module
from types import ModuleType
from typing import Any

DAYS = range(1, 26)
INTCODE_DAYS = (2, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25)


def check_day(day: int) -> None:
    if not isinstance(day, int) or day not in DAYS:
        raise ValueError(f"There is no day {day!r}: the days run from 1 to 25.")


def parts(day: int) -> tuple[int, ...]:
    """The parts of a day that have an answer."""
    check_day(day)
    return (1,) if day == 25 else (1, 2)


def module(day: int) -> ModuleType:
    """A day's module, imported only now that it is wanted."""
    check_day(day)
    return import_module(f"{__name__}.day{day:02}")


def solver(day: int, part: int) -> Callable[[Any], int | str]:
    """The function that takes a day's parsed puzzle to the answer of one part."""
    if part not in parts(day):
        raise ValueError(f"Day {day} has no part {part!r}.")
    function: Callable[[Any], int | str] = getattr(module(day), f"part{part}")
    return function
