"""The puzzles' examples use smaller constants. Tell when an answer is right under those."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from aoclib import days
from aoclib.coach.answers import compare
from aoclib.errors import InputError

SMALL_IMAGES = ["width=3 height=2", "width=2 height=2"]
EXAMPLE_CONSTANTS = {
    (8, 1): SMALL_IMAGES,
    (8, 2): SMALL_IMAGES,
    (12, 1): ["steps=10", "steps=100"],
    (16, 1): ["phases=1", "phases=2", "phases=3", "phases=4"],
    (19, 1): ["size=10"],
    (19, 2): ["size=10"],
    (24, 2): ["minutes=10"],
}


def example_that_fits(day: int, part: int, given: str, puzzle: Any) -> str:
    """The constants of an example under which `given` is right, as they are typed; or ""."""
    with suppress(InputError):
        for constants, answer in _example_answers(day, part, puzzle):
            if compare(given.replace(",", ""), answer) == "right":
                return constants
    return ""


def _example_answers(day: int, part: int, puzzle: Any) -> Iterator[tuple[str, int | str]]:
    choices = EXAMPLE_CONSTANTS.get((day, part), [])
    if day == 8 and len(puzzle) >= 25 * 6:  # Cut into tiny layers, a real image fits by chance.
        return
    if (day, part) == (2, 1) and len(puzzle) > 2:
        choices = [f"noun={puzzle[1]} verb={puzzle[2]}"]  # which leaves it unpatched
    if (day, part) == (22, 1):  # These examples give the whole deck, from the top.
        place = days.solver(day, part)
        deck = sorted(range(10), key=lambda card: place(puzzle, size=10, card=card))
        yield "size=10", "".join(map(str, deck))
    for typed in choices:
        for _, answer in days.answers(day, puzzle, [part], days.read_constants(day, typed)):
            if not isinstance(answer, InputError):
                yield typed, answer
