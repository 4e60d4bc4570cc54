"""What every chapter has: its input, the check of its answers, and "Stuck?"."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory

from aoclib import coach, days, ocr
from aoclib.coach.day import record
from aoclib.errors import InputError
from aoclib.grid import find
from aoclib.reading import inputs
from aoclib.reading.text import tidy
from aoclib.viz import computer
from aoclib.viz.output import NO_MATHS, Html

COMPUTER_DAY = 9  # whose cells make computer.py


@contextmanager
def _without_traceback() -> Iterator[None]:
    """Have Jupyter show a refusal's message alone: no line of code is at fault."""
    try:
        yield
    except InputError as error:
        error._render_traceback_ = str(error).splitlines  # type: ignore[attr-defined]
        raise


def load(day: int) -> str:
    """`aoclib.load`, which also looks beside the notebook, and says whose input it found."""
    return _load(day)[0]


@_without_traceback()
def _load(day: int) -> tuple[str, bool]:
    """The input as the puzzle gave it, since a plain solution forgives nothing; and if it's own."""
    own = inputs.own_input(day, *inputs.notebook_folders())
    if inputs.is_folder_chosen():  # as on the site, whose readers have no files
        print("Using your input." if own else "Using the book's input.")
    elif own:
        print(f"Using your input, {own}.")
    else:
        print(f"Using the book's input. To use yours, save it as inputs/day{day:02}.txt.")
    if not own:
        return inputs.sample_path(day).read_text(encoding="utf-8"), False
    saved = inputs.read(own)
    days.module(day).parse(saved)  # for its refusals, which point into the file as it was saved
    return record(day).served(tidy(saved)) + "\n", True


@_without_traceback()
def start(day: int) -> str:
    """`load`, and let the cells run as `python dayNN.py FILE` would, beside `computer.py`."""
    text, is_own = _load(day)
    refusals = _refusals(day, text) if is_own else {}
    if len(refusals) == len(days.parts(day)):
        raise InputError(refusals[1].cause, refusals[1].cure)
    for part, refusal in refusals.items():
        print(f"Part {part} has no answer for this input, so its cells may fail. {refusal.cause}")
    copy = Path(_workplace().name, f"day{day:02}.txt")
    copy.write_text(text, encoding="utf-8")
    sys.argv[1:] = [str(copy)]
    if day == COMPUTER_DAY:
        computer.use_cells()
    elif day > COMPUTER_DAY and day in days.INTCODE_DAYS:
        computer.use_file()
    return text


@lru_cache(maxsize=1)  # The site starts the chapter again for every run.
def _refusals(day: int, text: str) -> dict[int, InputError]:
    """The parts that have no answer. Only running it can tell another day's Intcode program."""
    found = days.answers(day, days.module(day).parse(text))
    return {part: answer for part, answer in found if isinstance(answer, InputError)}


@cache
def _workplace() -> TemporaryDirectory[str]:
    return TemporaryDirectory()


def check_answers(day: int, text: str, *plain: object) -> None:
    """Say whether each part's plain answer is the one that aoclib finds, without showing it."""
    found = days.answers(day, days.module(day).parse(text))
    for (part, right), answer in zip(found, plain, strict=False):
        if isinstance(right, InputError):
            print(f"Part {part}: aoclib has no answer for this input. {right.cause}")
        elif str(right) == _as_typed(answer):
            print(f"Part {part} agrees with aoclib.")
        else:
            print(f"Part {part} does NOT agree with aoclib.")


def _as_typed(answer: object) -> str | None:
    """An answer as text. The letters of a picture are read."""
    try:
        lit = find(str(answer).split("\n"), "#█")
        return ocr.read_letters(lit) if lit else str(answer)
    except InputError:
        return None


def stuck(day: int, text: str) -> Html:
    """The day's usual mistakes, and checkpoints for the input `text`, each folded."""
    mistakes = coach.known_mistakes(day)
    checkpoints = coach.checkpoints(day, text)
    folds = [
        _fold(f"The usual mistakes in part {part}", _advice(day, part))
        for part in sorted({mistake.part for mistake in mistakes})
    ]
    items = "".join(
        f'<li>{_with_code(label)}: <code style="white-space:pre-wrap;overflow-wrap:anywhere">'
        f"{escape(value)}</code></li>"
        for label, value in checkpoints
    )
    markup = (
        f'<div class="aoc-stuck {NO_MATHS}"><p>In a terminal, for a program in any language, '
        f'<code>aoclib test {day} -- python mine.py "{{}}"</code> looks for an input on which it '
        f"fails. With only a number, <code>aoclib check {day} PART ANSWER</code> looks for the "
        "mistake that gives it. Neither prints your answer.</p>"
        "<p><b>Spoilers.</b> A list of mistakes gives away the method of its part, and the "
        f"checkpoints may give away both.</p>{''.join(folds)}"
        f"{_fold('Checkpoints, to find where your run first differs', f'<ul>{items}</ul>')}</div>"
    )
    return Html(markup, f"Day {day}: {len(mistakes)} mistakes, {len(checkpoints)} checkpoints")


def _advice(day: int, part: int) -> str:
    """A paragraph for each piece of advice, headed by the mistakes that it mends."""
    names: dict[str, list[str]] = {}
    for mistake in coach.known_mistakes(day):
        if mistake.part == part:
            names.setdefault(mistake.advice, []).append(mistake.name)
    return "".join(
        f"<p><b>{_with_code('. '.join(mended))}.</b> {_with_code(advice)}</p>"
        for advice, mended in names.items()
    )


def _fold(summary: str, content: str) -> str:
    return f'<details style="margin-bottom:8px"><summary>{summary}</summary>{content}</details>'


def _with_code(text: str) -> str:
    """Plain text as HTML, with `backticks` turned to code."""
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text))
