"""How a day's coach describes a usual mistake."""

from collections.abc import Callable, Iterator
from functools import wraps
from typing import Any, NamedTuple

from aoclib.errors import InputError

WrongSolver = Callable[[Any], int | str | None]
Checkpoints = Iterator[tuple[str, object]]  # what each day's `checkpoints` yields: label, value


class Mistake(NamedTuple):
    part: int
    name: str
    advice: str
    solve: WrongSolver  # from the parsed puzzle to the wrong answer; None if it would give none


def mistake(part: int, name: str, advice: str) -> Callable[[WrongSolver], Mistake]:
    """Mark a function as the answer that a reader gets by making the mistake `name`."""

    def mark(solve: WrongSolver) -> Mistake:
        @wraps(solve)
        def answer(puzzle: Any) -> int | str | None:
            try:
                return solve(puzzle)
            except InputError:  # On this input the mistake ends in a crash or a hang.
                return None

        return Mistake(part, name, advice, answer)

    return mark
