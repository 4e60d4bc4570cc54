"""What the buttons of the box reply. A reader's input arrives as its bytes, in base64."""

from base64 import b64decode
from collections.abc import Callable, Iterator
from functools import wraps
from typing import Any, Literal

from aoclib import InputError, coach, days
from aoclib.errors import LimitError

from .bridge import Page

Line = dict[str, str]
Kind = Literal["value", "right", "wrong", "advice", "error", "report", "case", "where", "clue"]


def line(kind: Kind, text: str, label: str = "") -> Line:
    """One line of a reply. The page shows it as text, never as HTML."""
    return {"kind": kind, "text": text, "label": label}


def refusal(error: InputError, day: int, label: str = "") -> Line:
    """The cause, with a cure that can be followed on the page."""
    if isinstance(error, LimitError):
        cure = "The page cannot go beyond that. Check that the input and any constants are right."
    else:
        cure = f"Check that the box holds your input for day {day}, and all of it."
    return line("error", str(InputError(error.cause, error.cure and cure)), label)


def button(reply: Callable[..., Iterator[Line]]) -> Callable[..., list[Line]]:
    @wraps(reply)
    def pressed(page: Page, day: int, input: str, **fields: Any) -> list[Line]:
        try:
            return list(reply(page, day, b64decode(input), **fields))
        except InputError as error:
            return [refusal(error, day)]

    return pressed


@button
def check(
    _: Page, day: int, text: bytes, part: str, answer: str, constants: str = ""
) -> Iterator[Line]:
    verdict = coach.check(day, int(part), answer, text, days.read_constants(day, constants))
    outcome, *advice = verdict.lines()
    judged = f"Part {part}{with_constants(constants)}: {answer.strip()}"
    yield line("right" if verdict.outcome == "right" else "wrong", outcome, judged)
    if verdict.example:
        advice.append(f"To work as the example does, put `{verdict.example}` under “Constants”.")
    elif verdict.outcome != "right":
        advice.append("“Test my program”, below, finds a small input on which a program fails.")
    yield from (line("advice", each) for each in advice)


@button
def checkpoints(_: Page, day: int, text: bytes, constants: str = "") -> Iterator[Line]:
    found = coach.checkpoints(day, text)
    if constants.strip():
        yield line("advice", "Checkpoints use the real puzzle’s constants.")
    yield from (line("value", value, label) for label, value in found)
    if not found:
        yield line("advice", "On this input, every checkpoint would give an answer away.")


@button
def solve(_: Page, day: int, text: bytes, constants: str = "") -> Iterator[Line]:
    given = days.read_constants(day, constants)
    for part, answer in days.answers(day, days.module(day).parse(text), constants=given):
        used = constants if days.constants_for(day, part, given) else ""
        label = f"Part {part}{with_constants(used)}"
        if isinstance(answer, InputError):
            yield refusal(answer, day, label)
        else:
            yield line("value", str(answer), label)


def with_constants(typed: str) -> str:
    return f", with {typed.strip()}" if typed.strip() else ""
