"""The puzzles' examples use smaller constants. Tell when an answer is right under those."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from aoclib import days
from aoclib.coach.answers import compare
from aoclib.coach.day import record
from aoclib.errors import InputError


def example_that_fits(day: int, part: int, given: str, puzzle: Any) -> str:
    """The constants of an example under which `given` is right, as they are typed; or ""."""
    with suppress(InputError):
        for constants, answer in _example_answers(day, part, puzzle):
            if compare(given.replace(",", ""), answer) == "right":
                return constants
    return ""


def _example_answers(day: int, part: int, puzzle: Any) -> Iterator[tuple[str, int | str]]:
    yield from record(day).other_examples(part, puzzle)
    for typed in record(day).example_constants(part, puzzle):
        for _, answer in days.answers(day, puzzle, [part], days.read_constants(day, typed)):
            if not isinstance(answer, InputError):
                yield typed, answer
