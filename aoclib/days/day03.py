"""Day 3: a wire is a few hundred straight segments, however many points it covers.

A sweep from left to right finds the segments that cross, and a sweep along each line finds those
that overlap. The cost depends on how many segments there are and how many meet, not on lengths.
"""

import re
from bisect import bisect_left, insort
from collections.abc import Iterator
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from aoclib import limits
from aoclib.errors import InputError, excerpt
from aoclib.grid import Point
from aoclib.reading.parsing import check_characters, error_at, integer, parser

Move = tuple[str, int]
HEADINGS = {"U": (0, 1), "D": (0, -1), "L": (-1, 0), "R": (1, 0)}
ORIGIN = (0, 0)


class Segment(NamedTuple):
    """One straight run of a wire, as a box that has no height or no width."""

    left: int
    right: int
    bottom: int
    top: int
    start: Point
    steps: int  # along the wire, from the origin to `start`

    def steps_to(self, point: Point) -> int:
        return self.steps + manhattan(self.start, point)


Pair = tuple[Segment, Segment]


class Crossing(NamedTuple):
    point: Point
    first_steps: int
    second_steps: int


class Panel:
    """The moves of the two wires, and where they meet, found once for both parts."""

    def __init__(self, first: list[Move], second: list[Move]) -> None:
        self.wires = first, second

    @cached_property
    def crossings(self) -> list[Crossing]:
        lengths = [length for moves in self.wires for _, length in moves]
        kept = 4 * len(lengths) * limits.words(sum(lengths))  # a segment and three events each
        limits.require("states", kept, "The wires have far more moves than a puzzle's do.")
        if found := list(crossings(*(list(segments(moves)) for moves in self.wires))):
            return found
        raise InputError("The wires never cross away from the origin.")


@parser(3)
def parse(text: str) -> Panel:
    check_characters(text, "UDLRudlr0-9,", "moves like R75 with commas between them")
    lines = list(re.finditer(r"\S.*", text))
    if len(lines) != 2:
        raise InputError(f"Expected two wires, each on one line, but found {len(lines)} lines.")
    if text.endswith(",") and not lines[0][0].endswith(","):
        raise error_at(text, len(text) - 1, "the wire is cut short at a comma.")
    return Panel(*map(parse_moves, lines))


def parse_moves(line: re.Match[str]) -> list[Move]:
    moves, index = [], line.start()
    for field in line[0].removesuffix(",").split(","):
        move = field.strip()
        heading, length = move[:1].upper(), move[1:].lstrip()
        if heading not in HEADINGS or not length.isdigit():
            problem = f"expected a move like 'R75', found {excerpt(move)}. It may be cut short."
            raise error_at(line.string, index, problem)
        moves.append((heading, integer(length)))
        index += len(field) + 1
    return moves


def manhattan(a: Point, b: Point = ORIGIN) -> int:
    """The distance between two points for someone who cannot cut corners."""
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def segments(moves: list[Move]) -> Iterator[Segment]:
    """The straight runs of a wire, in order."""
    x = y = steps = 0
    for heading, length in moves:
        dx, dy = HEADINGS[heading]
        end_x, end_y = x + dx * length, y + dy * length
        box = (x, end_x, y, end_y) if dx + dy > 0 else (end_x, x, end_y, y)
        yield Segment(*box, (x, y), steps)
        x, y, steps = end_x, end_y, steps + length


def meeting_points(a: Segment, b: Segment) -> set[Point]:
    """Of the points that two segments share, the few that could be an answer."""
    left, right = max(a.left, b.left), min(a.right, b.right)
    bottom, top = max(a.bottom, b.bottom), min(a.top, b.top)
    # Steps are fewest at an end, and distance is least at 0, or next to it if that is the origin.
    xs = [x for x in {left, right, -1, 0, 1} if left <= x <= right]
    ys = [y for y in {bottom, top, -1, 0, 1} if bottom <= y <= top]
    return {(x, y) for x in xs for y in ys} - {ORIGIN}


def crossing_pairs(wire: list[Segment], other: list[Segment]) -> Iterator[Pair]:
    """Each horizontal segment of `wire` with each vertical one of `other` that it meets."""
    begin, look, end = range(3)  # At one x they happen in this order, so touching counts.
    events = [(s.left, look, s) for s in other if s.bottom < s.top]
    events += [(s.left, begin, s) for s in wire if s.left < s.right]
    events += [(s.right, end, s) for s in wire if s.left < s.right]
    under_ruler: list[tuple[int, Segment]] = []  # in order of height
    for _, event, segment in sorted(events):
        if event == begin:
            insort(under_ruler, (segment.top, segment))
        elif event == end:
            del under_ruler[bisect_left(under_ruler, (segment.top, segment))]
        else:
            low = bisect_left(under_ruler, (segment.bottom,))
            high = bisect_left(under_ruler, (segment.top + 1,))
            for _, horizontal in under_ruler[low:high]:
                yield horizontal, segment


def overlapping_pairs(first: list[Segment], second: list[Segment]) -> Iterator[Pair]:
    """Each segment of `first` with each of `second` that it meets along the same line."""
    lines: dict[tuple[str, int], list[tuple[int, int, int, Segment]]] = {}
    for side, wire in enumerate((first, second)):
        for s in wire:
            if s.left < s.right:
                lines.setdefault(("y", s.top), []).append((s.left, s.right, side, s))
            elif s.bottom < s.top:
                lines.setdefault(("x", s.left), []).append((s.bottom, s.top, side, s))
    for line in lines.values():
        if len(line) > 1:
            begun: list[list[tuple[int, Segment]]] = [[], []]  # for each wire, with their far ends
            for low, high, side, segment in sorted(line):
                begun[side].append((high, segment))
                begun[1 - side] = [(end, other) for end, other in begun[1 - side] if end >= low]
                for _, other in begun[1 - side]:
                    yield (other, segment) if side else (segment, other)


def _size(found: list[Crossing]) -> int:
    return 2 + sum(map(limits.words, [c.first_steps + c.second_steps for c in found]))


@limits.capped("states", "The wires meet far more often than a puzzle's do.", _size)
def meetings(first: list[Segment], second: list[Segment]) -> Iterator[list[Crossing]]:
    """The crossings of each pair of segments that meet."""
    exchanged = ((a, b) for b, a in crossing_pairs(second, first))
    for a, b in chain(crossing_pairs(first, second), exchanged, overlapping_pairs(first, second)):
        yield [Crossing(at, a.steps_to(at), b.steps_to(at)) for at in meeting_points(a, b)]


def crossings(first: list[Segment], second: list[Segment]) -> Iterator[Crossing]:
    """Where the wires meet. A point that a wire passes twice comes up once for each visit."""
    return chain.from_iterable(meetings(first, second))


def part1(panel: Panel) -> int:
    return min(manhattan(crossing.point) for crossing in panel.crossings)


def part2(panel: Panel) -> int:
    return min(crossing.first_steps + crossing.second_steps for crossing in panel.crossings)
