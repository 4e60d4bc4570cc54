"""What every day's `parse` is made of. Each piece ignores blank lines and indentation."""

import re
from collections.abc import Callable, Iterator
from functools import wraps
from typing import TypeVar

from aoclib import limits
from aoclib.errors import InputError, advising, excerpt
from aoclib.reading.mixups import mix_up, why_not_whole
from aoclib.reading.text import SAVE_AGAIN, tidy

Puzzle = TypeVar("Puzzle")

SPACES = re.compile(r"\s+")


def parser(day: int) -> Callable[[Callable[[str], Puzzle]], Callable[[str | bytes], Puzzle]]:
    """Make a day's `parse` take an input as people save it, and notice another day's."""

    def decorate(parse: Callable[[str], Puzzle]) -> Callable[[str | bytes], Puzzle]:
        @wraps(parse)
        @advising(SAVE_AGAIN)
        def tolerant_parse(text: str | bytes) -> Puzzle:
            text = tidy(text)
            # Bare digits parse as several days' inputs, so that mix-up is looked for first.
            if re.fullmatch(r"[0-9\s]+", text) and day != 8 and (cause := mix_up(day, text)):
                raise InputError(cause, f"Give day {day} its own input.")
            try:
                return parse(text)
            except InputError as error:
                if cause := why_not_whole(day, text):
                    raise InputError(cause, "") from None
                if cause := mix_up(day, text):
                    cause += f" (As day {day}: {error.cause})"
                    raise InputError(cause, f"Give day {day} its own input.") from None
                raise

        return tolerant_parse

    return decorate


def error_at(text: str, index: int, message: str) -> InputError:
    """An error that points at `text[index]` by line and column."""
    line = text.count("\n", 0, index) + 1
    column = index - text.rfind("\n", 0, index)
    return InputError(f"Line {line}, column {column}: {message}")


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """Each line that is not blank, stripped, with its number in the file."""
    for number, line in enumerate(text.split("\n"), 1):
        if line := line.strip():
            yield number, line


def check_characters(text: str, allowed: str, expected: str) -> None:
    """Refuse anything but white space and `allowed`, the inside of a regex class like `0-9,`."""
    if stray := re.search(rf"[^{allowed} \t\n]", text, re.ASCII):
        message = f"unexpected {stray[0]!r}. This input holds only {expected}."
        raise error_at(text, stray.start(), message)


def match_lines(text: str, pattern: str, example: str) -> list[re.Match[str]]:
    """The match of `pattern`, in either letter case, with the whole of each line."""
    regex = re.compile(pattern, re.ASCII | re.IGNORECASE)
    matches = []
    for number, line in numbered_lines(text):
        if not (match := regex.fullmatch(line)):
            if line == text.strip() and (joined := _joined_lines(line, regex)):
                return joined
            check_characters(text, r"\w+\-" + re.escape(example), f"lines like {example!r}")
            if _joined_lines(line, regex):
                why = "It may be several lines run together."
            elif number > text.count("\n"):
                why = "The file may be cut short."
            else:
                why = "The line may be damaged."
            raise InputError(
                f"Line {number}: expected something like {example!r}, found {excerpt(line)}.",
                f"{why} {SAVE_AGAIN}",
            )
        matches.append(match)
    return matches


def _joined_lines(line: str, regex: re.Pattern[str]) -> list[re.Match[str]]:
    """The matches that fill `line`, if a paste has turned their line ends into spaces."""
    matches, start = [], 0
    while match := regex.match(line, start):
        matches.append(match)
        if not (gap := SPACES.match(line, match.end())):
            return matches if match.end() == len(line) else []
        start = gap.end()
    return []


def grid_rows(text: str, allowed: str, expected: str) -> list[str]:
    """The rows of a rectangular map, made of the characters that `check_characters` allows."""
    check_characters(text, allowed, expected)
    if gap := re.search(r"(?<=\S)[ \t]", text):
        raise error_at(text, gap.start(), "the map has a gap in it.")
    rows: list[str] = []
    for number, row in numbered_lines(text):
        if rows and len(row) != len(rows[0]):
            raise InputError(
                f"Line {number} is {len(row)} wide, but the map's first row is {len(rows[0])}.",
                f"The file may be cut short or damaged. {SAVE_AGAIN}",
            )
        rows.append(row)
    return rows


def integer(digits: str) -> int:
    """`int(digits)`, unless the number is too wide to work with."""
    bits = limits.current().number_bits
    try:
        # A digit holds over three bits, so this turns a huge number away before converting it.
        if len(digits) * 3 <= bits + 3 and (number := int(digits)).bit_length() <= bits:
            return number
    except ValueError as error:  # Python has a limit of its own on the length of a number
        raise InputError(f"Cannot read the number {excerpt(digits)}: {error}") from None
    raise limits.exceeded("number_bits", f"The number {excerpt(digits)} is too large.")
