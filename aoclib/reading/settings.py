"""A puzzle's constants, which its examples change: they are the keyword arguments of its parts."""

import re
from collections.abc import Callable
from typing import Any

from aoclib.errors import InputError, excerpt

Value = int | str | tuple[int, ...]

NOT_THE_PUZZLES = ("patience", "script")  # These choose how a solver works.
MAY_BE_NEGATIVE = ("noun", "verb", "target", "system")
MAY_BE_ZERO = ("budget", "card", "minutes", "phases", "position", "steps", "times")
# Card 255 of day 23 would be the NAT. The other two are past any limit, and fit an index.
LARGEST = {(10, "nth"): 10**9, (19, "size"): 10**8, (23, "size"): 255}


def defaults(part: Callable[..., Any]) -> dict[str, Any]:
    """The constants of one part, with the real puzzle's values."""
    from inspect import signature  # slow to import, and most runs set nothing

    _puzzle, *others = signature(part).parameters.values()
    return {each.name: each.default for each in others if each.name not in NOT_THE_PUZZLES}


def written(value: Any) -> str:
    """A value as it is typed."""
    return str(value) if isinstance(value, int | str) else ",".join(map(str, value))


def split(typed: str) -> list[str]:
    """Each NAME=VALUE of a line like `width = 3, height = 2`."""
    pieces = re.split(r"[\s,;](?=[A-Za-z]+\s*=)", typed)
    return [piece for piece in (piece.strip(" \t\r\n,;") for piece in pieces) if piece]


def read_value(day: int, name: str, typed: str, default: Any) -> Value:
    """`typed` as a value of the same kind as `default`."""
    if isinstance(default, str):
        if re.fullmatch(r"\w+", typed, re.ASCII):
            return typed
        kind = "a name"
    elif isinstance(default, int):
        most = LARGEST.get((day, name), 10**30)
        least = None if name in MAY_BE_NEGATIVE else 0 if name in MAY_BE_ZERO else 1
        if re.fullmatch(r"-?([0-9]{1,30}|[0-9]{1,3}([,_][0-9]{3}){1,9})", typed):
            number = int(typed.replace(",", ""))
            if (least is None or number >= least) and number <= most:
                return number
        kind = "a whole number" if least is None else f"a whole number, {least} or more"
        kind += f", up to {most:,}" if (day, name) in LARGEST or len(typed) > 30 else ""
    else:
        if re.fullmatch(r"[0-9]{1,9}(\s*,\s*[0-9]{1,9}){0,19}", typed):
            return tuple(map(int, typed.split(",")))
        kind = "up to 20 numbers with commas between them"
    raise InputError(
        f"{name} cannot be {excerpt(typed)}. It is {kind}, as in {name}={written(default)}.", ""
    )
