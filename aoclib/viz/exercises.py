"""Tell a reader what is still wrong with their answer to an exercise."""

from collections.abc import Callable, Iterable
from copy import deepcopy
from reprlib import Repr
from traceback import extract_tb
from typing import Any

from aoclib.viz.colours import GREEN, ORANGE
from aoclib.viz.output import Html, preformatted

_brief = Repr()
_brief.maxlist = _brief.maxtuple = _brief.maxset = _brief.maxdict = 12
_brief.maxstring = _brief.maxlong = _brief.maxother = 80


class Result(Html):
    """What a check has to say. It is true if every example passed."""

    def __init__(self, passed: bool, text: str) -> None:
        edge = f"border-left:4px solid {GREEN if passed else ORANGE}"
        super().__init__(preformatted(text, edge).markup, text)
        self.passed = passed

    def __bool__(self) -> bool:
        return self.passed


def check(function: Callable[..., object], examples: Iterable[tuple[Any, object]]) -> Result:
    """Try `function` on each `(arguments, right result)`, and report the first that fails."""
    cases = list(examples)
    for passed, (arguments, right) in enumerate(cases):
        call = f"{function.__name__}({', '.join(map(_brief.repr, arguments))})"
        try:
            result = function(*deepcopy(arguments))
        except Exception as error:
            fault = f"{call} raises {type(error).__name__}: {error}{_line_of(error)}."
        else:
            if result == right:
                continue
            if result is None and not passed:
                return Result(False, f"Not yet: {function.__name__} returns nothing so far.")
            fault = f"{call} gives {_brief.repr(result)}."
        score = f"{passed} of {len(cases)} checks passed before it."
        return Result(False, f"Not yet: {fault} It should give {_brief.repr(right)}. {score}")
    return Result(True, f"All {len(cases)} checks pass.")


def _line_of(error: Exception) -> str:
    """Where in the exercise's own cell an error arose, and not in a library that it called."""
    frames = extract_tb(error.__traceback__)[1:]  # The first is `check`.
    own = [frame for frame in frames if frame.filename == frames[0].filename]
    return f", at line {own[-1].lineno} (`{own[-1].line}`)" if own else ""
