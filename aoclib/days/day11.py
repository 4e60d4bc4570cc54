"""Day 11: the hull has no known size, so keep only the painted panels, in a dictionary.

The program decides and we do the rest: we show it the panel below, paint, turn and move.
"""

from collections.abc import Iterator

from aoclib import limits
from aoclib.grid import UP, Point
from aoclib.intcode import Machine, Program, parse_program, protocol_error
from aoclib.ocr import read_letters
from aoclib.reading.parsing import parser

BLACK, WHITE = 0, 1
ORDERS = {(BLACK, 0), (BLACK, 1), (WHITE, 0), (WHITE, 1)}  # a colour, then 0 for left, 1 for right

Hull = dict[Point, int]
Stroke = tuple[Point, int, Point]  # the panel, its new colour, the direction in which we leave it


@parser(11)
def parse(text: str) -> Program:
    return parse_program(text)


@limits.capped("instructions", "The painting robot does not stop.")
def strokes(program: Program, start: int) -> Iterator[Stroke]:
    """What the robot does, panel by panel, when its first panel has the colour `start`."""
    brain = Machine(program)
    panel = x, y = 0, 0
    dx, dy = UP
    colours = {panel: start}
    while (order := tuple(brain.run(colours.get(panel, BLACK)))) or not brain.halted:
        if order not in ORDERS:
            raise protocol_error(11, "it does not answer a colour with two outputs, each 0 or 1")
        colour, clockwise = order
        colours[panel] = colour
        dx, dy = (-dy, dx) if clockwise else (dy, -dx)
        yield panel, colour, (dx, dy)
        panel = x, y = x + dx, y + dy


def paint(program: Program, start: int) -> Hull:
    """The last colour of every panel that the robot paints."""
    hull = {panel: colour for panel, colour, _ in strokes(program, start)}
    if not hull:
        raise protocol_error(11, "it halts without painting anything")
    return hull


def white_panels(hull: Hull) -> set[Point]:
    return {panel for panel, colour in hull.items() if colour == WHITE}


def part1(program: Program) -> int:
    return len(paint(program, BLACK))


def part2(program: Program) -> str:
    return read_letters(white_panels(paint(program, WHITE)))
