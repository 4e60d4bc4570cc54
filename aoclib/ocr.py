"""Read the capital letters, six pixels high, in which days 8 and 11 give their answers."""

from collections.abc import Collection

from aoclib.errors import InputError, PictureError
from aoclib.grid import Point, bounds

PITCH = 5  # columns from the start of one letter to the start of the next

_LETTERS = "ABCEFGHIJKLOPRSUYZ"  # The puzzles are not known to draw any other.
_SPECIMEN = """
.##. ###. .##. #### #### .##. #..# .### ..## #..# #... .##. ###. ###. .### #..# #...# ####
#..# #..# #..# #... #... #..# #..# ..#. ...# #.#. #... #..# #..# #..# #... #..# #...# ...#
#..# ###. #... ###. ###. #... #### ..#. ...# ##.. #... #..# #..# #..# #... #..# .#.#. ..#.
#### #..# #... #... #... #.## #..# ..#. ...# #.#. #... #..# ###. ###. .##. #..# ..#.. .#..
#..# #..# #..# #... #... #..# #..# ..#. #..# #.#. #... #..# #... #.#. ...# #..# ..#.. #...
#..# ###. .##. #### #... .### #..# .### .##. #..# #### .##. #... #..# ###. .##. ..#.. ####
"""

FONT: dict[str, tuple[str, ...]] = dict(
    zip(_LETTERS, zip(*map(str.split, _SPECIMEN.strip().split("\n")), strict=True), strict=True)
)
"""Each letter's six rows, with `#` for a lit pixel. Y is five wide, and the rest are four."""


def write_letters(letters: str) -> set[Point]:
    """The lit pixels of `letters`, laid out from (0, 0) as the puzzles do it."""
    return {
        (PITCH * place + x, y)
        for place, letter in enumerate(letters)
        for y, row in enumerate(FONT[letter])
        for x, pixel in enumerate(row)
        if pixel == "#"
    }


def read_letters(lit: Collection[Point]) -> str:
    """The letters that the `lit` pixels spell, wherever they stand. y grows downwards."""
    if not lit:
        raise InputError("The picture is blank, so it has no letters. Check the input.")
    unread, letters = columns(lit), ""
    for x in sorted(unread):
        if x in unread:
            if not (letter := letter_at(unread, x)):
                raise PictureError(
                    "Cannot read the picture as letters. If you can, they are the answer; "
                    f"if not, check that the input is whole.\n{picture(lit)}"
                )
            letters += letter
            for offset in range(len(SHAPES[letter])):
                del unread[x + offset]
    return letters


def columns(lit: Collection[Point]) -> dict[int, frozenset[int]]:
    """For each column with something in it, its lit rows, counted from the picture's top."""
    top = min(y for _, y in lit)
    rows: dict[int, list[int]] = {}
    for x, y in lit:
        rows.setdefault(x, []).append(y - top)
    return {x: frozenset(rows[x]) for x in sorted(rows)}


SHAPES = {letter: list(columns(write_letters(letter)).values()) for letter in FONT}


def letter_at(unread: dict[int, frozenset[int]], x: int) -> str | None:
    """The letter that starts in column `x`. Gaps are no guide, since Y touches the next letter."""
    for letter, shape in SHAPES.items():
        if all(unread.get(x + offset) == column for offset, column in enumerate(shape)):
            return letter
    return None


def picture(lit: Collection[Point], width: int = 100, height: int = 40) -> str:
    """The pixels as lines of text, cropped if they would not fit in a message."""
    xs, ys = bounds(lit)
    pixels = set(lit)
    lines = ["".join("#" if (x, y) in pixels else "." for x in xs[:width]) for y in ys[:height]]
    if xs[width:] or ys[height:]:
        lines.append("(This is only the top left corner.)")
    return "\n".join(lines)
