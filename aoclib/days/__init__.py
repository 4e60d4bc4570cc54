"""One module or package a day, each with `parse`, `part1` and (but for day 25) `part2`."""

from collections.abc import Callable, Iterable, Iterator
from importlib import import_module
from types import ModuleType
from typing import Any

from aoclib.errors import InputError, advising
from aoclib.reading.calendar import DAYS, INTCODE_DAYS, check_day, parts

__all__ = ["DAYS", "INTCODE_DAYS", "answers", "check_day", "module", "parts", "solver"]


def module(day: int) -> ModuleType:
    """A day's module, imported only now that it is wanted."""
    check_day(day)
    return import_module(f"{__name__}.day{day:02}")


def solver(day: int, part: int) -> Callable[..., int | str]:
    """The function that takes a reader's parsed input to the answer of one part."""
    if part not in parts(day):
        raise ValueError(f"Day {day} has no part {part!r}.")
    function: Callable[..., int | str] = getattr(module(day), f"part{part}")
    return advising(f"Check that this is your input for day {day}, and that it is whole.")(function)


def answers(
    day: int, puzzle: Any, chosen: Iterable[int] | None = None
) -> Iterator[tuple[int, int | str | InputError]]:
    """Each part with its answer, or with its refusal, which does not stop the next part."""
    for part in parts(day) if chosen is None else chosen:
        try:
            yield part, solver(day, part)(puzzle)
        except InputError as refusal:
            yield part, refusal
