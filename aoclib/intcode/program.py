"""Read an Intcode program, and make sense of what it prints."""

import re
from collections.abc import Iterable

from aoclib import limits
from aoclib.errors import InputError, excerpt
from aoclib.reading.parsing import check_characters, error_at, integer

Program = tuple[int, ...]

NARROWEST_WINDOW = 60


def parse_program(text: str) -> Program:
    """The numbers of a comma-separated program, which may be wrapped, or in brackets."""
    if bracketed := re.fullmatch(r"(\s*)(\[[^]]*]|\([^)]*\)|\{[^}]*})\s*", text):
        text = f"{bracketed[1]} {bracketed[2][1:-1]}".rstrip()  # Every number keeps its column.
    check_characters(text, r"0-9,\-", "whole numbers with commas between them")
    fields = _unwrapped(text).removesuffix(",").split(",")
    if len(fields) > limits.current().cells:
        raise limits.exceeded("cells", "The program is too long to fit in memory.")
    try:
        if max(map(len, fields)) < 20:
            return tuple(map(int, fields))
    except ValueError:
        pass  # The slow way, below, finds the place.
    return tuple(_numbers(text, fields))


def _unwrapped(text: str) -> str:
    """Join lines that are all one width: a tool has broken them anywhere, even inside a number."""
    *full_lines, last_line = [line for line in text.split("\n") if line] or [""]
    widths = set(map(len, full_lines))
    # One short line shows no such pattern, and may just have lost its comma.
    has_margin = len(widths) == 1 and (len(full_lines) > 1 or max(widths) >= NARROWEST_WINDOW)
    if has_margin and "," in text and len(last_line) <= max(widths):
        return "".join(line.strip() for line in (*full_lines, last_line))
    return text


def _numbers(text: str, fields: list[str]) -> Iterable[int]:
    start = 0
    for field in map(str.strip, fields):
        if not re.fullmatch(r"-?\d+", field):
            found = excerpt(field) if field else "nothing"
            first_mark = len(text) - len(text[start:].lstrip())
            cause = "A comma is missing" if len(field.split()) > 1 else "It may be cut short"
            message = f"expected one number, found {found}. {cause}."
            raise error_at(text, first_mark, message)
        yield integer(field)
        start = text.find(",", start) + 1


def ascii_text(outputs: Iterable[int]) -> str:
    """Outputs read as ASCII. A value that is not ASCII is written as a number on its own line."""
    pieces: list[str] = []
    for value in outputs:
        if 0 <= value < 128:
            pieces.append(chr(value))
        else:
            line_is_open = pieces and not pieces[-1].endswith("\n")
            pieces.append(f"\n{value}\n" if line_is_open else f"{value}\n")
    return "".join(pieces)


as_text = ascii_text  # its released name


def protocol_error(day: int, complaint: str) -> InputError:
    """The error for a program that runs, but not as the puzzle says: "it halted at once"."""
    return InputError(
        f"This Intcode program does not follow the protocol of day {day}: {complaint}."
    )
