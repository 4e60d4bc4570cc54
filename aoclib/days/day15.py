"""Day 15: first make a map, then both parts are a breadth-first search on it.

The droid makes the map depth first: it tries any square that it knows nothing about, and where
there is none it takes back its last step. That finds open rooms as well as corridors.
"""

from collections import deque
from collections.abc import Iterator
from functools import cached_property

from aoclib import limits
from aoclib.errors import InputError, LimitError
from aoclib.grid import Point, neighbours
from aoclib.intcode import Machine
from aoclib.intcode.program import Program, parse_program, protocol_error
from aoclib.reading.parsing import parser
from aoclib.search import distances

NORTH, SOUTH, WEST, EAST = 1, 2, 3, 4
COMMANDS = NORTH, EAST, SOUTH, WEST  # in the order of `neighbours`
OPPOSITE = {NORTH: SOUTH, SOUTH: NORTH, WEST: EAST, EAST: WEST}
WALL, FLOOR, OXYGEN = 0, 1, 2
START = (0, 0)
NO_WALLS = "The droid keeps finding new squares: no walls close the space in."

Chart = dict[Point, int]


class Ship:
    """The droid's program, and the map that both parts need."""

    def __init__(self, program: Program) -> None:
        self.program = program

    @cached_property
    def chart(self) -> Chart:
        return {START: FLOOR} | dict(explore(self.program))

    @cached_property
    def from_oxygen(self) -> dict[Point, int]:
        return flood(self.chart, oxygen_system(self.chart))


@parser(15)
def parse(text: str) -> Ship:
    return Ship(parse_program(text))


def new_droid(program: Program) -> Machine:
    droid = Machine(program)
    if droid.run():
        raise protocol_error(15, "it gives output before any command to move")
    return droid


def send(droid: Machine, command: int) -> int:
    """Try one step, and return what is there. At a WALL the droid stays where it was."""
    replies = droid.run(command)
    if droid.halted:
        raise protocol_error(15, "it halts, where a droid would wait for its next command")
    if len(replies) != 1 or not WALL <= replies[0] <= OXYGEN:
        raise protocol_error(15, "it does not answer each command with a single 0, 1 or 2")
    return replies[0]


@limits.capped("instructions", NO_WALLS)
def explore(program: Program) -> Iterator[tuple[Point, int]]:
    """Each square that the droid bumps into or steps on, with its reply, until all are known."""
    droid, chart, here = new_droid(program), {START: FLOOR}, START
    way_home: list[tuple[int, Point]] = []
    while True:
        for command, there in zip(COMMANDS, neighbours(here), strict=True):
            if there not in chart:
                chart[there] = send(droid, command)
                if chart[there] != WALL:
                    way_home.append((OPPOSITE[command], here))
                    here = there
                break
        else:
            if not way_home:
                return
            command, there = way_home.pop()
            if send(droid, command) != chart[there]:
                raise protocol_error(15, f"it gives two different reports of the square {there}")
            here = there
        yield there, chart[there]


@limits.capped("instructions", NO_WALLS)
def explore_by_copies(program: Program) -> Iterator[tuple[Point, int, int]]:
    """Each square, nearest first, with its reply and its distance: a new droid takes each step."""
    seen = {START}
    queue = deque([(new_droid(program), START, 0)])
    while queue:
        droid, here, steps = queue.popleft()
        for command, there in zip(COMMANDS, neighbours(here), strict=True):
            if there not in seen:
                seen.add(there)
                twin = droid.copy()
                reply = send(twin, command)
                yield there, reply, steps + 1
                if reply != WALL:
                    queue.append((twin, there, steps + 1))


def oxygen_system(chart: Chart) -> Point:
    found = [square for square, reply in chart.items() if reply == OXYGEN]
    if len(found) != 1:
        raise InputError(f"The droid has found {len(found)} oxygen systems, not one.")
    return found[0]


def flood(chart: Chart, source: Point) -> dict[Point, int]:
    """The steps from `source` to every square that is not a wall."""
    floor = {square for square, reply in chart.items() if reply != WALL}
    return distances(source, lambda square: [at for at in neighbours(square) if at in floor])


def part1(ship: Ship) -> int:
    try:
        return ship.from_oxygen[START]
    except LimitError:
        # A space with no end has no whole map, but its oxygen system may still be near.
        for _, reply, steps in explore_by_copies(ship.program):
            if reply == OXYGEN:
                return steps
        raise


def part2(ship: Ship) -> int:
    return max(ship.from_oxygen.values())
