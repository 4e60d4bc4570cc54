"""Help for a reader whose answer was rejected, without giving the right one away."""

import re
from contextlib import suppress
from importlib import import_module
from types import ModuleType
from typing import Any, Literal, NamedTuple

from aoclib import days
from aoclib.coach.answers import as_number, plain_answer
from aoclib.coach.mistakes import Mistake
from aoclib.errors import InputError, PictureError

__all__ = ["Checkpoint", "Mistake", "Verdict", "check", "checkpoints", "known_mistakes"]

Outcome = Literal["right", "too high", "too low", "wrong"]


class Checkpoint(NamedTuple):
    label: str
    value: str


class Verdict(NamedTuple):
    outcome: Outcome
    mistakes: tuple[Mistake, ...] = ()  # those that give this very answer on this very input

    def __str__(self) -> str:
        lines = [f"That answer is {self.outcome}."]
        for found in self.mistakes:
            lines.append(f"A usual mistake gives exactly that: {found.name}. {found.advice}")
        return "\n".join(lines)


def check(day: int, part: int, answer: int | str, text: str | bytes) -> Verdict:
    """Judge a reader's `answer` for their input `text`, and look for the mistake behind it."""
    solve = days.solver(day, part)
    given = plain_answer(answer)
    puzzle = days.module(day).parse(text)
    try:
        right = solve(puzzle)
    except PictureError:
        raise InputError(
            "This input's picture cannot be read as letters, so no answer can be checked. Make "
            "sure that the input is whole. Solving it shows the picture."
        ) from None
    outcome = _compare(given, right)
    if outcome == "right":
        return Verdict(outcome)
    suspects = (found for found in known_mistakes(day) if found.part == part)
    return Verdict(outcome, tuple(found for found in suspects if _explains(found, puzzle, given)))


def checkpoints(day: int, text: str | bytes) -> list[Checkpoint]:
    """Values from the way to the answers, to compare with one's own run. None is an answer."""
    puzzle = days.module(day).parse(text)
    answers, refusals = set(), []
    for part in days.parts(day):
        try:
            answers.add(str(days.solver(day, part)(puzzle)))
        except InputError as refusal:
            refusals.append(refusal)
    if not answers:
        raise refusals[0]
    found = []
    with suppress(InputError):  # One part has no answer: give the checkpoints that come before.
        for label, value in _coach(day).checkpoints(puzzle):
            if answers.isdisjoint(re.findall(r"-?\w+", str(value))):
                found.append(Checkpoint(label, str(value)))
    return found


def known_mistakes(day: int) -> list[Mistake]:
    """The usual mistakes of a day."""
    return [value for value in vars(_coach(day)).values() if isinstance(value, Mistake)]


def _coach(day: int) -> ModuleType:
    days.check_day(day)
    return import_module(f"{__name__}.mistakes.day{day:02}")


def _compare(given: str, right: int | str) -> Outcome:
    if isinstance(right, str):
        return "right" if given == right else "wrong"
    if (number := as_number(given)) is None:
        return "wrong"
    return "right" if number == right else "too high" if number > right else "too low"


def _explains(suspect: Mistake, puzzle: Any, given: str) -> bool:
    try:
        wrong = suspect.solve(puzzle)
    except InputError:  # On this input the mistake ends in a crash or a hang, not in an answer.
        return False
    return wrong is not None and _compare(given, wrong) == "right"
