"""Help for a reader whose answer was rejected, without giving the right one away."""

import re
from contextlib import suppress
from time import process_time
from typing import Any, NamedTuple

from aoclib import days
from aoclib.coach import remarks, reports
from aoclib.coach.answers import compare, plain_answer
from aoclib.coach.day import record
from aoclib.coach.examples import example_that_fits
from aoclib.coach.mistakes import Mistake
from aoclib.coach.suspects import (
    day_module,
    known_mistakes,
    mistakes_behind,
    own_mistakes,
    slips_behind,
)
from aoclib.coach.verdict import Verdict
from aoclib.errors import InputError, PictureError
from aoclib.reading import settings
from aoclib.reading.mixups import doubt
from aoclib.reading.text import tidy

__all__ = [
    "Checkpoint",
    "Mistake",
    "Verdict",
    "check",
    "checkpoints",
    "known_mistakes",
    "mistakes_behind",
]

PATIENCE = 5  # seconds. Each wrong solver has its own limits, so together they need a bound.


class Checkpoint(NamedTuple):
    label: str
    value: str


def check(
    day: int,
    part: int,
    answer: int | str,
    text: str | bytes,
    constants: days.Constants | None = None,
) -> Verdict:
    """Judge a reader's `answer` for their input `text`, and look for the mistake behind it."""
    days.solver(day, part)
    plain_answer(answer, part)  # A wrong call is reported before a wrong input.
    verdict = _judge(day, part, answer, days.module(day).parse(text), tidy(text), constants or {})
    if remark := doubt(day, text):
        return verdict._replace(remarks=(*verdict.remarks, remark))
    return verdict


def _judge(
    day: int, part: int, answer: int | str, puzzle: Any, text: str, constants: days.Constants
) -> Verdict:
    deadline = process_time() + PATIENCE
    given, quirks = plain_answer(answer, part), record(day)
    real = settings.defaults(days.solver(day, part))
    in_force = {**real, **days.constants_for(day, part, constants)}
    [(_, right)] = days.answers(day, puzzle, [part], constants)
    outputs = reports.pasted_outputs(part, answer, puzzle) if quirks.self_test else []
    if not isinstance(right, InputError):
        if compare(given, right) == "right" and 0 not in outputs[:1]:
            return Verdict("right")
        if quirks.has_zeros_first and outputs and not any(outputs[:-1]):
            given, outputs = str(outputs[-1]), []
            if compare(given, right) == "right":
                return Verdict("right", remarks=("The answer is the last number alone.",))

    example = example_that_fits(day, part, given, puzzle)
    if example and constants and not days.read_constants(day, example).items() <= in_force.items():
        example = ""
    if isinstance(right, InputError):
        if example:
            return Verdict("right", example=example)
        raise _without_picture(right)
    if example and constants:  # the whole deck of day 22
        return Verdict("right")

    mistakes: tuple[Mistake, ...] = ()
    if in_force == real:  # The wrong solvers know only the real constants.
        telling = [*filter(None, outputs)][:1] + outputs[-1:]
        mistakes = own_mistakes(day, part, [*map(str, telling)] or [given], puzzle, deadline)
    if not (mistakes or outputs or example):
        mistakes = slips_behind(day, part, given, puzzle, right, constants, deadline)

    said: list[str] = []
    if quirks.self_test and (numbers := outputs or [*map(int, re.findall(r"^-?\d{1,9}$", given))]):
        said += quirks.self_test(part, numbers, puzzle)
    if not (outputs or example):
        reasons = remarks.impossibilities(day, part, given, right, text, in_force)
        said += [f"It cannot be right: {reason}." for reason in reasons]
    if not (mistakes or example):
        said.append(
            "No known mistake gives it."
            if process_time() < deadline
            else "This input is too slow to try every known mistake on."
        )
        said += remarks.size_read(day, text)
    return Verdict("wrong" if outputs else compare(given, right), mistakes, tuple(said), example)


def _without_picture(refusal: InputError) -> InputError:
    if not isinstance(refusal, PictureError):
        return refusal
    return InputError(
        "This input's picture cannot be read as letters, so no answer can be checked. "
        "Solving it shows the picture.",
        refusal.cure,
    )


def checkpoints(day: int, text: str | bytes) -> list[Checkpoint]:
    """Values from the way to the answers, to compare with one's own run. None is an answer."""
    puzzle = days.module(day).parse(text)
    outcomes = [outcome for _, outcome in days.answers(day, puzzle)]
    refusals = [outcome for outcome in outcomes if isinstance(outcome, InputError)]
    if refusals == outcomes:
        raise refusals[0]
    answers = set(map(str, outcomes))
    found = []
    with suppress(InputError):  # One part has no answer: give the checkpoints that come before.
        for label, value in day_module(day).checkpoints(puzzle):
            if answers.isdisjoint(re.findall(r"-?\w+", str(value))):
                found.append(Checkpoint(label, str(value)))
    return found
