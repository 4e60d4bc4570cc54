"""Day 19: the beam is a cone, so one cut across it, far away, says where its edges are everywhere.

We cut along diagonals, the lines x + y = d. Each is finite however the beam points, and a square
fits exactly where a diagonal has as many lit cells as the square is wide. Every probe is checked
against the cone; a beam of another shape is scanned without that shortcut.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice, product
from typing import NamedTuple

from aoclib import limits
from aoclib.errors import InputError
from aoclib.grid import Point
from aoclib.intcode import Machine, Program, parse_program, protocol_error
from aoclib.reading.parsing import parser

LEFT, INSIDE, RIGHT = -1, 0, 1
SHARPNESS = 32  # how many times wider than the square the beam is, where we survey it
TRIAL = 40  # how many diagonals near the emitter must fit the cone, before we trust it to jump
TOO_NARROW = "The beam is too narrow for the square, as far as it was followed."


class NotAConeError(InputError):
    """The beam was not found, or a probe contradicts the survey."""


class Beam:
    """Which cells are lit. `probe` is asked about a cell only once."""

    def __init__(self, probe: Callable[[int, int], bool]) -> None:
        self.probe = probe
        self.seen: dict[Point, bool] = {}

    def lit(self, x: int, y: int) -> bool:
        if (x, y) not in self.seen:
            self.seen[x, y] = self.probe(x, y)
        return self.seen[x, y]


class Cut(NamedTuple):
    """On the diagonal x + y = d, the lit cells are those with first <= x <= last."""

    d: int
    first: int
    last: int

    @property
    def width(self) -> int:
        return self.last - self.first + 1


def drone(program: Program) -> Callable[[int, int], bool]:
    """A function that sends a fresh drone to a cell, and says whether the beam pulls it."""
    unused = Machine(program)

    def probe(x: int, y: int) -> bool:
        machine = unused.copy()
        report = machine.run(x, y)
        if report not in ([0], [1]) or machine.inputs:
            raise protocol_error(19, "it does not answer two coordinates with one 0 or 1")
        return report == [1]

    return probe


@parser(19)
def parse(text: str) -> Beam:
    return Beam(drone(parse_program(text)))


def first_sight(beam: Beam) -> Cut:
    """The first of the diagonals 1, 2, 4, 8, ... that has a lit cell."""
    for d in (2**power for power in range(13)):
        # An even x lies in the same direction as a dark cell of the diagonal before.
        new_directions = range(1, d, 2) if d > 1 else range(2)
        if lit := [x for x in new_directions if beam.lit(x, d - x)]:
            return Cut(d, lit[0], lit[-1])
    raise NotAConeError("There is no beam in any direction that was tried.")


def doubled(beam: Beam, cut: Cut) -> Cut:
    """The cut twice as far out. Only one cell at each end is in doubt."""
    d, first, last = 2 * cut.d, 2 * cut.first, 2 * cut.last
    if first > 0 and beam.lit(first - 1, d - first + 1):
        first -= 1
    if last < d and beam.lit(last + 1, d - last - 1):
        last += 1
    return Cut(d, first, last)


def survey(beam: Beam, size: int) -> Cut:
    """A cut far enough out to place the edges well, for a square of `size`."""
    far = first_sight(beam)
    while far.width < SHARPNESS * size:
        if far.d > 2**16 * far.width:
            raise NotAConeError("The beam does not widen.")
        far = doubled(beam, far)
    return far


def side(beam: Beam, far: Cut, x: int, y: int) -> int:
    """Probe a cell: is it LEFT of the beam, INSIDE it or RIGHT of it?"""
    # The cell's direction meets the far diagonal at x * far.d / d. Multiply through by d.
    d, direction = x + y, x * far.d
    if beam.lit(x, y):
        if d == 0 or (far.first - 1) * d < direction < (far.last + 1) * d:
            return INSIDE
    elif direction < far.first * d:
        return LEFT
    elif direction > far.last * d:
        return RIGHT
    raise NotAConeError(f"The cell ({x}, {y}) does not fit the cone.")


def cut_at(beam: Beam, far: Cut, d: int) -> Cut:
    """The cut on any diagonal: start just outside the surveyed edges, and close in."""
    first = max((far.first - 1) * d // far.d, 0)
    last = min((far.last + 1) * d // far.d + 1, d)
    while side(beam, far, first, d - first) == LEFT:
        first += 1
    while side(beam, far, last, d - last) == RIGHT:
        last -= 1
    return Cut(d, first, last)


@limits.capped("states", TOO_NARROW)
def walk(beam: Beam, far: Cut, start: int) -> Iterator[Cut]:
    """Every cut from the diagonal `start` on. Each edge stays, or moves one cell to the right."""
    d, first, last = cut_at(beam, far, start)
    while True:
        yield Cut(d, first, last)
        d += 1
        first += side(beam, far, first, d - first) == LEFT
        last += side(beam, far, last + 1, d - last - 1) != RIGHT


def too_near(far: Cut, size: int) -> int:
    """A diagonal such that none before it can have `size` lit cells."""
    return (size - 1) * far.d // (far.width + 1)


def leap(beam: Beam, cut: Cut, steps: int) -> Cut:
    """The cut that is `steps` further out. That is less than its width, so `last` is still lit."""
    d = cut.d + steps
    xs = range(cut.last + steps + 1)
    first = bisect_left(xs, True, cut.first, cut.last, key=lambda x: beam.lit(x, d - x))
    beyond = bisect_left(xs, True, cut.last + 1, key=lambda x: not beam.lit(x, d - x))
    return Cut(d, first, beyond - 1)


@limits.capped("states", TOO_NARROW, lambda cut: cut.width.bit_length() or cut.d + 1)
@limits.capped("instructions", TOO_NARROW)
def scan(beam: Beam, size: int) -> Iterator[Cut]:
    """Every cut that might have `size` cells, in any unbroken band whose edges never turn back.

    Such a band gains at most one cell from a diagonal to the next, so a narrow cut rules out many.
    """
    cut = Cut(size - 2, 0, -1)
    while True:
        if cut.width > 1:
            cut = leap(beam, cut, min(cut.width - 1, size - cut.width))
        else:
            d = cut.d + 1
            xs = range(cut.first, cut.last + 2) if cut.width else range(d + 1)
            lit = [x for x in xs if beam.lit(x, d - x)]
            cut = Cut(d, lit[0], lit[-1]) if lit else Cut(d, 0, -1)
        yield cut


def first_fit(cuts: Iterator[Cut], size: int) -> Point:
    """The top left corner of the square whose diagonal is the first cut with `size` cells."""
    cut = next(cut for cut in cuts if cut.width >= size)
    return cut.first, cut.d - cut.first - (size - 1)


def nearest_square(beam: Beam, size: int) -> Point:
    """The top left corner of the lit square of `size` that is nearest to the emitter."""
    with suppress(NotAConeError):
        far = survey(beam, size)
        list(islice(walk(beam, far, 0), TRIAL))  # only for the checks that `side` makes
        x, y = first_fit(walk(beam, far, too_near(far, size)), size)
        if beam.lit(x, y) and beam.lit(x + size - 1, y + size - 1):  # as they are in a cone
            return x, y
    x, y = first_fit(scan(beam, size), size)
    rim = (cell for cell in product(range(size), repeat=2) if {0, size - 1} & {*cell})
    if not all(beam.lit(x + dx, y + dy) for dx, dy in rim):
        raise protocol_error(19, "its beam is not one unbroken band")
    return x, y


def part1(beam: Beam, size: int = 50) -> int:
    with suppress(NotAConeError):
        cuts = islice(walk(beam, survey(beam, size), 0), 2 * size - 1)
        # y = d - x, so y is below `size` where x is above d - size.
        spans = (range(max(first, d - size + 1), min(last + 1, size)) for d, first, last in cuts)
        return sum(map(len, spans))
    return sum(beam.lit(x, y) for x, y in product(range(size), repeat=2))


def part2(beam: Beam, size: int = 100) -> int:
    x, y = nearest_square(beam, size)
    return 10_000 * x + y
