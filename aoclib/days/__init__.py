"""One module or package a day, each with `parse`, `part1` and (but for day 25) `part2`."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from importlib import import_module
from types import ModuleType
from typing import Any, NamedTuple

from aoclib.errors import InputError, advising, excerpt
from aoclib.reading import calendar, settings
from aoclib.reading.calendar import DAYS, INTCODE_DAYS, check_day, parts

__all__ = [
    "DAYS",
    "INTCODE_DAYS",
    "answers",
    "check_day",
    "constants",
    "constants_for",
    "module",
    "parts",
    "read_constants",
    "solver",
]

Constants = Mapping[str, settings.Value]


class Constant(NamedTuple):
    part: int
    name: str
    default: str


def module(day: int) -> ModuleType:
    """A day's module, imported only now that it is wanted."""
    check_day(day)
    return import_module(f"{__name__}.day{day:02}")


def solver(day: int, part: int) -> Callable[..., int | str]:
    """The function that takes a reader's parsed input to the answer of one part."""
    if part not in parts(day):
        raise ValueError(f"Day {day} has no part {part!r}.")
    function: Callable[..., int | str] = getattr(module(day), f"part{part}")
    cure = f"Check that this is your input for day {day}, and that it is whole."
    if day in (5, 9):
        cure += " The puzzle's small examples are not inputs: `aoclib intcode run` runs those."
    return advising(cure)(function)


def answers(
    day: int, puzzle: Any, parts: Iterable[int] | None = None, constants: Constants | None = None
) -> Iterator[tuple[int, int | str | InputError]]:
    """Each part with its answer, or with its refusal, which does not stop the next part."""
    for part in calendar.parts(day) if parts is None else parts:
        try:
            yield part, solver(day, part)(puzzle, **constants_for(day, part, constants))
        except InputError as refusal:
            yield part, refusal


def constants(day: int) -> list[Constant]:
    """What a reader may set on this day, to run the puzzle's examples."""
    return [
        Constant(part, name, settings.written(default))
        for part in parts(day)
        for name, default in settings.defaults(solver(day, part)).items()
    ]


def constants_for(day: int, part: int, given: Constants | None) -> Constants:
    """Those of `given` that this part takes."""
    names = settings.defaults(solver(day, part)) if given else {}
    return {name: given[name] for name in names if given and name in given}


def read_constants(day: int, typed: str | Iterable[str]) -> Constants:
    """The values in a line, or in several, like `width=3 height=2`."""
    known: dict[str, Any] = {}
    for part in parts(day):
        known = settings.defaults(solver(day, part)) | known
    found = {}
    for setting in settings.split(typed if isinstance(typed, str) else " ".join(typed)):
        name, equals, value = map(str.strip, setting.partition("="))
        if (name := name.lower()) not in known or not equals:
            choices = " or ".join(f"{each}={settings.written(known[each])}" for each in known)
            hint = f"Write it like {choices}." if known else "This day has none."
            raise InputError(f"{excerpt(setting)} does not set a constant of day {day}. {hint}", "")
        found[name] = settings.read_value(day, name, value, known[name])
    return found
