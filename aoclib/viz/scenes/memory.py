"""Cells of Intcode memory, drawn as boxes with their addresses."""

from aoclib.viz.colours import FLOOR, MUTED, ORANGE, SKY, YELLOW, Colour, ink_on
from aoclib.viz.marks import Box, Mark, Place, Text

INSTRUCTION, READ, WRITTEN = ORANGE, SKY, YELLOW
LONGEST_NUMBER = 7  # characters that fit in a box


def memory_cell(at: Place, address: int, value: int, colour: Colour = FLOOR) -> list[Mark]:
    """A box, 2 wide and 1 high with its margin, and its address above it."""
    x, y = at
    return [
        Box((x - 0.92, y - 0.3), (x + 0.92, y + 0.4), colour),
        Text((x, y + 0.05), short(value), ink_on(colour), 20, halo=False),
        Text((x - 0.9, y - 0.48), str(address), MUTED, 14, "left"),
    ]


def ring(at: Place, colour: Colour) -> Box:
    """An outline for the box at `at`."""
    x, y = at
    return Box((x - 0.92, y - 0.3), (x + 0.92, y + 0.4), colour, 4)


def short(value: int) -> str:
    digits = str(value)
    return digits if len(digits) <= LONGEST_NUMBER else digits[: LONGEST_NUMBER - 1] + "…"
