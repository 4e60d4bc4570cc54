"""What `from computer import ...` finds in a chapter: day 9's cells, the reader's file, or ours."""

import sys
from pathlib import Path
from types import ModuleType

from aoclib.reading import inputs

BOOKS = inputs.SAMPLES / "computer.txt"
NAMES = "Computer", "load"  # that the chapters import

_in_use: tuple[Path, bytes] | None = None  # None while day 9's cells are


def use_cells() -> None:
    """Day 9's cells are the file, so importing from it gives whatever they last defined."""
    global _in_use
    _in_use, sys.modules["computer"] = None, sys.modules["__main__"]


def use_file() -> None:
    """Import `computer.py` afresh, and say whose it is. In Jupyter, follow its changes."""
    global _in_use
    path = _chosen()
    if path != BOOKS:
        print(f"Using your computer, {path}.")
    elif inputs.is_folder_chosen():
        print("Using the book's computer.")
    else:
        print("Using the book's computer. To use yours, save it as inputs/computer.py.")
    cells = vars(sys.modules["__main__"])
    if "get_ipython" in cells:
        cells["get_ipython"]().events.register("pre_run_cell", _follow_changes)
    _in_use = path, path.read_bytes()
    _import(*_in_use)


def _chosen() -> Path:
    own = (folder / "computer.py" for folder in inputs.notebook_folders())
    return BOOKS if inputs.is_folder_chosen() else next(filter(Path.is_file, own), BOOKS)


def _import(path: Path, source: bytes) -> None:
    """Python's own loader would write bytecode in the reader's folder, and miss a quick edit."""
    module = sys.modules["computer"] = ModuleType("computer")
    module.__file__ = str(path)
    exec(compile(source, path, "exec"), vars(module))


def _follow_changes(_cell: object) -> None:
    """Before a cell runs, give the notebook's `Computer` and `load` as the file now has them."""
    path = _chosen()
    if _in_use in (None, (path, path.read_bytes())):
        return
    cells = vars(sys.modules["__main__"])
    imported = [name for name in NAMES if name not in cells or _is_imported(cells[name])]
    for name in imported:  # If the file now fails, the old ones must not run in its place.
        cells.pop(name, None)
    use_file()
    fresh = vars(sys.modules["computer"])
    cells |= {name: fresh[name] for name in imported if name in fresh}


def _is_imported(value: object) -> bool:
    return getattr(value, "__module__", "__main__") != "__main__"
