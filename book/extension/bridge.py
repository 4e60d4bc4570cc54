"""The Python side of the box. It runs in the reader's browser, called by worker.js."""

import json
from collections.abc import Iterator
from typing import Literal, NamedTuple

from aoclib import InputError, coach, days

NO_KNOWN_MISTAKE = "No known mistake gives it. The checkpoints have values to compare with yours."


class Line(NamedTuple):
    """One line of a reply. The page shows it as text, never as HTML."""

    kind: Literal["value", "right", "wrong", "advice", "error"]
    text: str
    label: str = ""


def reply(action: str, day: int, part: int, answer: str, text: bytes) -> str:
    """What the button named `action` has to say, as a JSON list of lines."""
    replies = {
        "check": check(day, part, answer, text),
        "checkpoints": checkpoints(day, text),
        "solve": solve(day, text),
    }
    try:
        lines = list(replies[action])
    except InputError as error:
        lines = [Line("error", str(error))]
    return json.dumps([line._asdict() for line in lines])


def check(day: int, part: int, answer: str, text: bytes) -> Iterator[Line]:
    verdict = coach.check(day, part, answer, text)
    outcome, *mistakes = str(verdict).split("\n")
    if verdict.outcome == "right":
        yield Line("right", outcome)
    else:
        yield Line("wrong", outcome)
        yield from (Line("advice", advice) for advice in mistakes or [NO_KNOWN_MISTAKE])


def checkpoints(day: int, text: bytes) -> Iterator[Line]:
    found = coach.checkpoints(day, text)
    yield from (Line("value", value, label) for label, value in found)
    if not found:
        yield Line("advice", "On this input, every checkpoint would give an answer away.")


def solve(day: int, text: bytes) -> Iterator[Line]:
    puzzle = days.module(day).parse(text)
    for part in days.parts(day):
        try:
            yield Line("value", str(days.solver(day, part)(puzzle)), f"Part {part}")
        except InputError as error:  # The other part may still have an answer.
            yield Line("error", str(error), f"Part {part}")
