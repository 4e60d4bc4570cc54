"""Run a notebook's cells, and keep the controls that they make.

Every run starts with no names defined, so that a cell gives the same result whatever ran before.
"""

import ast
import io
import os
import re
import sys
from base64 import b64decode
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from tempfile import mkdtemp
from types import ModuleType
from typing import Any

from aoclib import viz

from . import tracebacks
from .bridge import Page
from .needs import needed

MOST_PRINTED = 20_000  # characters, by one cell
CELL_FILE = re.compile(r"<cell (\d+)>")

controls: dict[int, tuple[int, viz.Controls]] = {}  # by cell, with the number of the run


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


def run(
    page: Page, number: int, sources: list[str], day: int, input: str | None, target: int | None
) -> None:
    """Run the cell `target` after those that it needs, or else all the cells."""
    use_input(day, input)
    if day == 9:  # Its cells are computer.py, and the reader's edits to them must count.
        sources = [re.sub(r"(?m)^from computer import .*", "", source) for source in sources]
    main = sys.modules["__main__"] = ModuleType("__main__")
    for index in range(len(sources)) if target is None else needed(sources, target):
        shown = target in (None, index)
        page.tell(cell=index, started=True)
        printed: Any = Printed(page, index, shown)
        try:
            with redirect_stdout(printed), redirect_stderr(printed):
                result = evaluate(sources[index], f"<cell {index}>", vars(main))
                html = viz.page.html(result) if shown and result is not None else ""
        except BaseException as error:
            page.tell(cell=index if shown else target, fault=fault(error, index, shown))
            if not shown:
                return
        else:
            if shown:
                if isinstance(result, viz.Controls):
                    controls[index] = number, result
                page.tell(cell=index, html=html)


def handle(_: Page, number: int, cell: int, events: list[dict[str, Any]]) -> dict[str, Any] | None:
    """Pass on what the reader did to a control; None if its cell has to be run first."""
    if cell not in controls or controls[cell][0] != number:
        return None
    panel = controls[cell][1]
    try:
        for event in events:
            panel.handle(event)
        return {"described": panel.describe(), "html": viz.page.view(panel)}
    except Exception as error:
        return {"fault": fault(error, cell)}


def use_input(day: int, input: str | None) -> None:
    os.environ["AOC_INPUTS"] = folder = mkdtemp()
    if input is not None:
        Path(folder, f"day{day:02}.txt").write_bytes(b64decode(input))
    sys.stdin = io.StringIO()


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
    file, line = where[-1] if where else (f"<cell {cell}>", 0)
    return {
        "text": text,
        "cell": int(CELL_FILE.sub(r"\1", file)),
        "line": line,
        "isChart": shown and str(getattr(error, "name", "")).startswith("matplotlib"),
    }
