"""Join each chapter's cells tagged `solution` into the program that a reader downloads.

`python -m book.solutions FOLDER` writes them all.
"""

import ast
import sys
from pathlib import Path
from typing import Any

import jupytext  # type: ignore[import-untyped]

from aoclib.days import DAYS
from aoclib.reading.inputs import SAMPLES

NOTEBOOKS = Path(__file__).resolve().parent.parent / "notebooks"
COMPUTER = SAMPLES / "computer.txt"  # the copy of day 9's computer that later chapters import
LABELS = {"solution": "# Your program", "computer": "# Your computer.py"}  # each cell's first line


def joined(notebook: Any, tag: str) -> str:
    """The cells that have `tag`, unlabelled, with two blank lines round functions and classes."""
    program, was_block = "", False
    for cell in notebook.cells:
        if tag in cell.metadata.get("tags", []):
            code = cell.source.removeprefix(LABELS[tag] + "\n").strip()
            body = ast.parse(code).body
            first, last = (isinstance(body[n], ast.FunctionDef | ast.ClassDef) for n in (0, -1))
            program += ("\n\n" if was_block or first else "\n") + code + "\n"
            was_block = last
    return program.lstrip()


def of_day(day: int) -> dict[str, str]:
    """The files that a chapter's cells make, by name."""
    notebook = jupytext.read(NOTEBOOKS / f"day{day:02}.py")
    tags = {f"day{day:02}.py": "solution", "computer.py": "computer"}
    return {name: text for name, tag in tags.items() if (text := joined(notebook, tag))}


def publish(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for day in DAYS:
        for name, text in of_day(day).items():
            (folder / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    publish(Path(sys.argv[1]))
