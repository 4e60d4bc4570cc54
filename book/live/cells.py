"""Run a notebook's cells, and keep the controls that they make.

Every run starts with no names defined, so that a cell gives the same result whatever ran before.
"""

import ast
import io
import os
import re
import sys
from base64 import b64decode
from collections.abc import Iterator
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from tempfile import mkdtemp
from types import ModuleType
from typing import Any, NamedTuple

from aoclib import InputError, days, viz
from aoclib.intcode import parse_program
from aoclib.reading.text import tidy

from . import tracebacks
from .box import line, refusal
from .bridge import Page
from .needs import needed

MOST_PRINTED = 20_000  # characters, by one cell
CELL_FILE = re.compile(r"<cell (\d+)>")
ANY_PROGRAM = 0  # in place of a day


class Made(NamedTuple):
    """A control, with the number of the run that made it, and that run's folder of inputs."""

    number: int
    panel: viz.Controls
    inputs: str


controls: dict[int, Made] = {}  # by cell


class Printed(io.TextIOBase):
    """Passes on what a cell prints as it comes, since the reader may have to stop the cell."""

    def __init__(self, page: Page, cell: int, shown: bool) -> None:
        self.page, self.cell, self.room = page, cell, MOST_PRINTED if shown else 0

    def write(self, text: str) -> int:
        if self.room > 0 and text:
            piece = text[: self.room]
            self.room -= len(text)
            cut = "\n… The rest is not shown." if self.room <= 0 else ""
            self.page.tell(cell=self.cell, printed=piece + cut)
        return len(text)


def admit(_: Page, day: int, input: str) -> dict[str, Any]:
    """Whether the cells may run on an input, and what to say. Day 0 takes any Intcode program."""
    text = b64decode(input)
    try:
        if day == ANY_PROGRAM:
            parse_program(tidy(text))
            return {"mayRun": True, "lines": []}
        answers = dict(days.answers(day, days.module(day).parse(text)))
    except InputError as error:
        said = line("error", error.cause) if day == ANY_PROGRAM else refusal(error, day)
        return {"mayRun": False, "lines": [said]}
    refused = {part: error for part, error in answers.items() if isinstance(error, InputError)}
    if len(refused) == len(answers):
        return {"mayRun": False, "lines": [refusal(refused[1], day)]}
    lines = [refusal(error, day, f"Part {part}") for part, error in refused.items()]
    return {"mayRun": True, "lines": lines}


class Step(NamedTuple):
    cell: int
    source: str
    is_shown: bool
    is_edited: bool
    is_vital: bool = False  # If it fails, the cell that was asked for cannot run.


def plan(
    sources: list[str], originals: list[str], exercises: list[int], target: int | None
) -> Iterator[Step]:
    """What to run. An attempt at an exercise is for its own cell: later ones get the book's."""
    settled = [originals[cell] if cell in exercises else text for cell, text in enumerate(sources)]
    if target is None:
        for cell, source in enumerate(sources):
            yield Step(cell, source, True, source != originals[cell])
            if source != settled[cell]:
                yield Step(cell, settled[cell], False, False)
        return
    settled[target] = sources[target]
    edited = {cell for cell, source in enumerate(settled) if source != originals[cell]}
    vital = needed(settled, target)
    for cell in needed(settled, target, edited) if edited - {target} else vital:
        yield Step(cell, settled[cell], cell == target, cell in edited, cell in vital)


def run(
    page: Page,
    number: int,
    sources: list[str],
    originals: list[str],
    exercises: list[int],
    day: int,
    input: str | None,
    target: int | None,
) -> None:
    """Run the cell `target` after those that it needs, or else all the cells."""
    folder = use_input(day, input)
    main = sys.modules["__main__"] = ModuleType("__main__")
    is_inputs_fault = input is not None
    for cell, source, is_shown, is_edited, is_vital in plan(sources, originals, exercises, target):
        is_inputs_fault &= not is_edited
        page.tell(cell=cell, started=True)
        printed: Any = Printed(page, cell, is_shown)
        try:
            with redirect_stdout(printed), redirect_stderr(printed):
                result = evaluate(source, f"<cell {cell}>", vars(main))
                html = viz.page.html(result) if is_shown and result is not None else ""
        except BaseException as error:
            told = fault(error, cell, is_shown)
            if is_inputs_fault:
                told |= {"text": cannot_run(error), "line": 0}
            if is_shown:
                page.tell(cell=cell, fault=told)
            elif is_vital and not told["isChart"]:
                page.tell(cell=target, fault=told)
                return
        else:
            if is_shown:
                if isinstance(result, viz.Controls):
                    controls[cell] = Made(number, result, folder)
                page.tell(cell=cell, html=html)


def handle(_: Page, number: int, cell: int, events: list[dict[str, Any]]) -> dict[str, Any] | None:
    """Pass on what the reader did to a control; None if its cell has to be run first."""
    if cell not in controls or controls[cell].number != number:
        return None
    panel, os.environ["AOC_INPUTS"] = controls[cell].panel, controls[cell].inputs
    try:
        for event in events:
            panel.handle(event)
        return {"described": panel.describe(), "html": viz.page.view(panel)}
    except Exception as error:
        return {"fault": fault(error, cell)}


def use_input(day: int, input: str | None) -> str:
    """Make a folder of inputs in which `aoclib.load` finds this one, and return its path."""
    os.environ["AOC_INPUTS"] = folder = mkdtemp()
    if input is not None:
        for each in days.INTCODE_DAYS if day == ANY_PROGRAM else [day]:
            Path(folder, f"day{each:02}.txt").write_bytes(b64decode(input))
    sys.stdin = io.StringIO()
    return folder


def evaluate(source: str, file: str, names: dict[str, Any]) -> object:
    """Run a cell, and return the value of its last line, as Jupyter does."""
    tracebacks.compiled(source, source, file)
    tree = ast.parse(source)
    last = tree.body[-1] if tree.body else None
    if not isinstance(last, ast.Expr):
        exec(tracebacks.compiled(tree, source, file), names)
        return None
    tree.body.pop()
    exec(tracebacks.compiled(tree, source, file), names)
    return eval(tracebacks.compiled(ast.Expression(last.value), source, file, "eval"), names)


def fault(error: BaseException, cell: int, shown: bool = True) -> dict[str, Any]:
    """What to say of an error, and the cell and line to point at."""
    where = tracebacks.places(error, lambda file: bool(CELL_FILE.fullmatch(file)))
    own = f"<cell {cell}>" if shown else None
    text = tracebacks.report(
        error, where, lambda file: "this cell" if file == own else "an earlier cell"
    )
    file, number = where[-1] if where else (f"<cell {cell}>", 0)
    return {
        "text": text,
        "cell": int(CELL_FILE.sub(r"\1", file)),
        "line": number,
        "isChart": str(getattr(error, "name", "")).startswith("matplotlib"),
    }


def cannot_run(error: BaseException) -> str:
    """One sentence for when the book's own code fails, which leaves the reader no line to mend."""
    if isinstance(error, InputError):
        return error.cause
    if isinstance(error, NameError):
        return "This cell cannot run on your input, because an earlier one could not."
    return f"The book’s code cannot run on your input ({tracebacks.message(error)})."
