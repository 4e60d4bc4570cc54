"""How a day's coach describes a usual mistake."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

WrongSolver = Callable[[Any], int | str | None]
Checkpoints = Iterator[tuple[str, object]]  # what each day's `checkpoints` yields: label, value


class Mistake(NamedTuple):
    part: int
    name: str
    advice: str
    solve: WrongSolver  # from the parsed puzzle to the wrong answer; None if it would give none


def mistake(part: int, name: str, advice: str) -> Callable[[WrongSolver], Mistake]:
    """Mark a function as the answer that a reader gets by making the mistake `name`."""
    return lambda solve: Mistake(part, name, advice, solve)
