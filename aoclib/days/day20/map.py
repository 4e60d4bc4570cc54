"""Read day 20's map, in which a character's column matters, and find its labels."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from aoclib import limits
from aoclib.errors import InputError
from aoclib.grid import DIRECTIONS, DOWN, RIGHT, Point
from aoclib.reading.parsing import check_characters, error_at

MARGIN = 2  # blank cells put round the text, so that no look for a label falls off the map
MOST_LETTERS = 4 * 26**2  # every name, twice
KEEP_SPACES = "Spaces matter here, and a paste can lose them."


class Label(NamedTuple):
    name: str
    tile: Point  # the open tile beside it
    outer: bool


def read_map(text: str) -> tuple[list[str], list[Label]]:
    """The rows, all of one length, and the labels on them."""
    check_characters(text, "#.A-Za-z", "'#', '.', letters and spaces")
    if len(re.findall("[A-Za-z]", text)) > MOST_LETTERS:
        raise InputError("The map has more letters than its labels could hold.")
    if tab := re.search(r"(?<=\S) *\t", text):
        raise error_at(text, tab.end() - 1, f"a tab stands in place of spaces. {KEEP_SPACES}")
    lines = text.upper().expandtabs().split("\n")
    first = next(number for number, line in enumerate(lines) if line)
    if not any(lines[first + 1 :: 2]):  # Some pastes double every line end.
        del lines[first + 1 :: 2]
    if first + 1 < len(lines):
        lines[first] = realigned(lines[first], lines[first + 1])
    width = max(map(len, lines)) + 2 * MARGIN
    spaces_added = width * len(lines) - len(text)
    limits.require("file_bytes", spaces_added, "The map's lines are too uneven to be filled out.")
    blank = [""] * MARGIN
    rows = [(" " * MARGIN + line).ljust(width) for line in blank + lines + blank]
    return rows, find_labels(rows, *outline(rows))


def realigned(first: str, second: str) -> str:
    """The first line, with any leading spaces that a paste has eaten put back.

    It holds either the upper letters of the top labels, which stand exactly over the lower ones,
    or the top wall, which stands exactly over the next row. So its place is certain.
    """
    if wall := re.search(r"[#.]", first):
        below = re.search(r"[#.]", second)
        return " " * (below.start() - wall.start()) + first if below else first
    if re.sub("[A-Z]", "A", first.lstrip()) == re.sub("[A-Z]", "A", second.lstrip()):
        return first.rjust(len(second))
    return first


def outline(rows: list[str]) -> tuple[range, range]:
    """The columns and rows of the maze itself, which must be a rectangle."""
    spans = {
        y: found.span() for y, row in enumerate(rows) if (found := re.search("[#.].*[#.]", row))
    }
    if not spans:
        raise InputError("There is no maze here, only labels. It may be cut short.")
    top, bottom = min(spans), max(spans)
    for y in range(top, bottom + 1):
        if spans.get(y) != spans[top]:
            why = "It may be cut short." if y == len(rows) - MARGIN - 1 else KEEP_SPACES
            raise InputError(f"Line {y - MARGIN + 1} does not line up with the first row. {why}")
    return range(*spans[top]), range(top, bottom + 1)


def labels_from(rows: list[str], x: int, y: int, xs: range, ys: range) -> Iterator[Label]:
    """Any label that has its letter at (x, y) next to its tile."""
    for dx, dy in DIRECTIONS:
        tile, near, far = rows[y - dy][x - dx], rows[y][x], rows[y + dy][x + dx]
        if tile == "." and far.isalpha():
            name = near + far if (dx, dy) in (RIGHT, DOWN) else far + near
            yield Label(name, (x - dx, y - dy), outer=x not in xs or y not in ys)


def find_labels(rows: list[str], xs: range, ys: range) -> list[Label]:
    """Every label. No letter may be left over."""
    letters = [(m.start(), y) for y, row in enumerate(rows) for m in re.finditer("[A-Z]", row)]
    labels, used = [], set()
    for x, y in letters:
        for label in labels_from(rows, x, y, xs, ys):
            labels.append(label)
            used |= {(x, y), (2 * x - label.tile[0], 2 * y - label.tile[1])}
    for x, y in letters:
        if (x, y) not in used:
            why = " A paste may have eaten the first line's leading spaces." if y < ys.start else ""
            raise InputError(
                f"Line {y - MARGIN + 1}, column {x - MARGIN + 1}: {rows[y][x]!r} is not part of "
                f"a two-letter label beside an open tile.{why}"
            )
    return labels
