"""Find the mistakes that give a wrong answer, by making each one."""

from collections.abc import Sequence
from importlib import import_module
from math import inf, isclose
from time import process_time
from types import ModuleType
from typing import Any

from aoclib import days
from aoclib.coach.answers import as_float, as_number, compare, plain_answer
from aoclib.coach.mistakes import Mistake
from aoclib.coach.slips import OTHER_PART, slips
from aoclib.errors import InputError


def day_module(day: int) -> ModuleType:
    """The day's checkpoints and mistakes."""
    days.check_day(day)
    return import_module(f"aoclib.coach.mistakes.day{day:02}")


def known_mistakes(day: int) -> list[Mistake]:
    """The usual mistakes of a day."""
    return [value for value in vars(day_module(day)).values() if isinstance(value, Mistake)]


def mistakes_behind(
    day: int, part: int, answer: int | str, puzzle: Any, right: int | str
) -> tuple[Mistake, ...]:
    """The day's own mistakes that give this wrong `answer`, or else the slips of any day."""
    given = plain_answer(answer, part)
    own = own_mistakes(day, part, [given], puzzle)
    return own or slips_behind(day, part, given, puzzle, right)


def own_mistakes(
    day: int, part: int, given: Sequence[str], puzzle: Any, deadline: float = inf
) -> tuple[Mistake, ...]:
    """Those that give any of `given`. None is started after `deadline`, in `process_time`."""
    found = []
    for suspect in known_mistakes(day):
        if suspect.part == part and process_time() < deadline:
            wrong = suspect.solve(puzzle)
            if wrong is not None and any(is_given(each, wrong) for each in given):
                found.append(suspect)
    return tuple(found)


def slips_behind(
    day: int,
    part: int,
    given: str,
    puzzle: Any,
    right: int | str,
    constants: days.Constants | None = None,
    deadline: float = inf,
) -> tuple[Mistake, ...]:
    found = list(slips(given, right)) if isinstance(right, int) else []
    others = [other for other in days.parts(day) if other != part and process_time() < deadline]
    for _, answer in days.answers(day, puzzle, others, constants):
        if not isinstance(answer, InputError) and compare(given, answer) == "right":
            found.insert(0, OTHER_PART)
    return tuple(Mistake(part, name, advice, lambda _: given) for name, advice in found)


def is_given(given: str, wrong: int | str) -> bool:
    """Whether `given` is `wrong`. A reader may have cut or rounded one that has decimals."""
    if isinstance(wrong, str) and (value := as_float(wrong)) is not None:
        if (typed := as_float(given)) is not None:
            return isclose(typed, value, rel_tol=1e-12, abs_tol=0.05)
        return given == plain_answer(wrong) or as_number(given) in (int(value), round(value))
    return compare(given, wrong) == "right"
