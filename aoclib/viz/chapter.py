"""What every chapter has: its input, the check of its answers, and "Stuck?"."""

import os
import re
import shutil
import sys
from functools import cache
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory

from aoclib import coach, days, ocr
from aoclib.errors import InputError
from aoclib.grid import find
from aoclib.intcode import parse_program
from aoclib.reading import inputs
from aoclib.viz.output import NO_MATHS, Html


def load(day: int) -> str:
    """`aoclib.load`, which also looks beside the notebook, and says whose input it found."""
    is_folder_chosen = bool(os.environ.get("AOC_INPUTS"))
    own = inputs.own_input(day, *([] if is_folder_chosen else [Path("inputs"), Path()]))
    if is_folder_chosen:  # as on the site, whose readers have no files
        print("Using your input." if own else "Using the book's input.")
    elif own:
        print(f"Using your input, {own}.")
    else:
        print(f"Using the book's input. To use yours, save it as inputs/day{day:02}.txt.")
    return inputs.read_tidy(own or inputs.sample_path(day))


def start(day: int) -> str:
    """`load`, and let the cells run as `python dayNN.py FILE` would, beside `computer.py`."""
    text = load(day)
    copy = Path(_workplace().name, f"day{day:02}.txt")
    copy.write_text(_as_served(day, text), encoding="utf-8")
    sys.argv[1:] = [str(copy)]
    return text


def _as_served(day: int, text: str) -> str:
    """The input as the puzzle gave it, since a plain solution forgives nothing."""
    puzzle = days.module(day).parse(text)
    lines = [line.strip() for line in text.split("\n") if line]
    if day in days.INTCODE_DAYS:
        lines = [",".join(map(str, parse_program(text)))]
    elif day == 1:
        lines = list(map(str, puzzle))
    elif day == 20:
        lines = list(puzzle.rows)
    elif day in (4, 8, 16):
        lines = ["".join(text.split())]
    elif day in (3, 14):
        lines = [(line.replace(" ", "") if day == 3 else line).upper() for line in lines]
    elif day in (12, 22):
        lines = [line.lower() for line in lines]
    return "\n".join(lines) + "\n"


@cache
def _workplace() -> TemporaryDirectory[str]:
    folder = TemporaryDirectory()
    shutil.copy(inputs.SAMPLES / "computer.txt", Path(folder.name, "computer.py"))
    sys.path.insert(0, folder.name)
    return folder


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
