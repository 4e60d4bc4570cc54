"""Solutions to Advent of Code 2019, written to be read."""

import sys

from aoclib import days, limits, moved
from aoclib.errors import InputError
from aoclib.reading import inputs as inputs  # once `aoclib/inputs.py`
from aoclib.reading.inputs import load

__all__ = ["InputError", "limits", "load", "solve"]
__version__ = "1.1.0"

sys.meta_path.append(moved.Forwarder())


def solve(day: int, part: int, text: str | bytes) -> int | str:
    """The answer to one part of one day, for the puzzle input `text`."""
    return days.solver(day, part)(days.module(day).parse(text))
