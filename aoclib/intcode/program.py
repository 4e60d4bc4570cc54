"""Read an Intcode program, and make sense of what it prints."""

import re
from collections.abc import Iterable

from aoclib import limits
from aoclib.errors import InputError, excerpt
from aoclib.parsing import check_characters, error_at, integer, numbered_lines
from aoclib.text import SAVE_AGAIN

Program = tuple[int, ...]


def parse_program(text: str) -> Program:
    """The numbers of a comma-separated program, which may be wrapped over lines."""
    check_characters(text, r"0-9,\-", "whole numbers with commas between them")
    *full_lines, last_line = (line for _, line in numbered_lines(text))
    # Lines of one width were wrapped by a tool that breaks anywhere, even inside a number.
    widths = {len(line) for line in text.split("\n")[:-1] if line}
    wrapped_anywhere = len(widths) == 1 and all("," in line for line in full_lines)
    if wrapped_anywhere and len(last_line) <= max(widths):
        joined = "".join(full_lines) + last_line
    else:
        joined = text
    fields = joined.removesuffix(",").split(",")
    if len(fields) > limits.current().cells:
        raise limits.exceeded("cells", "The program is too long to fit in memory.")
    try:
        if max(map(len, fields)) < 20:
            return tuple(map(int, fields))
    except ValueError:
        pass  # The slow way, below, finds the place.
    return tuple(_numbers(text, fields))


def _numbers(text: str, fields: list[str]) -> Iterable[int]:
    start = 0
    for field in map(str.strip, fields):
        if not re.fullmatch(r"-?\d+", field):
            found = excerpt(field) if field else "nothing"
            first_mark = len(text) - len(text[start:].lstrip())
            message = f"expected one number before the next comma, found {found}. {SAVE_AGAIN}"
            raise error_at(text, first_mark, message)
        yield integer(field)
        start = text.find(",", start) + 1


def as_text(outputs: Iterable[int]) -> str:
    """Outputs read as ASCII. A value that is not ASCII is written as a number on its own line."""
    return "".join([chr(value) if 0 <= value < 128 else f"{value}\n" for value in outputs])


def protocol_error(day: int, complaint: str) -> InputError:
    """The error for a program that runs, but not as the puzzle says: "it halted at once"."""
    return InputError(
        f"This Intcode program does not follow the protocol of day {day}: {complaint}. "
        f"Check that it is your input for day {day}, not another day's, and that it is whole."
    )
