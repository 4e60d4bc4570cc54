"""Read the letters of days 8 and 11 from a program's output, however it draws them."""

import re
from collections.abc import Iterator
from contextlib import suppress

from aoclib.coach.tester.labels import LABEL
from aoclib.coach.tester.numbers import LIKELIEST, Places
from aoclib.coach.tester.report import ESCAPE
from aoclib.errors import InputError
from aoclib.grid import Point
from aoclib.ocr import read_letters

HEIGHT = 6
TURNS = {"upside down": (1, -1), "mirrored": (-1, 1), "turned half way round": (-1, -1)}


def letters_by_place(output: str) -> Places:
    """The last picture that can be read, and any capitals that the program has read itself."""
    words = re.findall(r"\b[A-Z]{3,10}\b", LABEL.sub("", ESCAPE.sub("", output[-10_000:])))
    found: Places = {("word", index): word for index, word in enumerate(reversed(words))}
    if drawn := read(output):
        found[LIKELIEST] = drawn
    elif words:
        found[LIKELIEST] = words[-1]
    return found


def how_turned(output: str, letters: str) -> str:
    """Words for a picture that would spell `letters` if it were the right way round."""
    return next((words for words, turn in TURNS.items() if read(output, turn) == letters), "")


def read(output: str, turn: Point = (1, 1)) -> str:
    for lit in pictures(output[-50_000:]):
        with suppress(InputError):
            if len(letters := read_letters({(x * turn[0], y * turn[1]) for x, y in lit})) > 1:
                return letters
    return ""


def pictures(output: str) -> Iterator[set[Point]]:
    """Each way to see six lines as pixels: any symbol may be the lit one, up to 5 columns wide."""
    for text in dict.fromkeys([output, colours_as_symbols(output)]):
        rows = [
            row for row in ESCAPE.sub("", text).replace("\ufe0f", "").splitlines() if row.strip()
        ]
        for top in range(len(rows) - HEIGHT, max(len(rows) - 150, -1), -1):
            first, *rest = rows[top : top + HEIGHT]
            label = len(first) - len(first.split(": ")[-1])
            for start in dict.fromkeys([first[label:], " " * label + first[label:]]):
                for symbol in sorted(set(start).intersection(*rest)):
                    lit = [
                        (x, y)
                        for y, row in enumerate([start, *rest])
                        for x, mark in enumerate(row[:400])
                        if mark == symbol
                    ]
                    left = min(lit, default=(0, 0))[0]
                    for width in range(1, 6):
                        yield {((x - left) // width, y) for x, y in lit}


def colours_as_symbols(output: str) -> str:
    """Some draw every pixel with one character, and change only its colour."""
    symbols: dict[str, str] = {}

    def paint(match: re.Match[str]) -> str:
        return symbols.setdefault(match[1], chr(0x4E00 + len(symbols))) * len(match[2])

    return re.sub(r"\x1b\[([\d;]*)m([^\x1b\r\n]+)", paint, output)
