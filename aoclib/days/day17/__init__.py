"""Day 17: trace the scaffold, then compress the path into three routines by backtracking.

A path is a string of single steps: L and R turn, F goes forward. Wherever the routines so far
leave off, the rest must begin with one of them or with a new one, so there are few choices.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property

from aoclib import limits
from aoclib.days.day17.plans import NAMES, Plan, View, spell, ways_on
from aoclib.errors import InputError
from aoclib.grid import DOWN, LEFT, RIGHT, UP, Point, find, move, neighbours
from aoclib.intcode import Machine, Program, parse_program, protocol_error
from aoclib.reading.parsing import parser

HEADINGS = {"^": UP, ">": RIGHT, "v": DOWN, "<": LEFT}
MEMORY = 20  # characters in one line, commas included


class Vacuum:
    """The program, and the work that both parts share."""

    def __init__(self, program: Program) -> None:
        self.program = program

    @cached_property
    def woken(self) -> tuple[Machine, str]:
        """The robot, awake and waiting for its main routine, and what it has printed."""
        machine = Machine(self.program)
        machine[0] = 2
        printed = machine.talk()
        if not machine.waiting:
            raise protocol_error(17, "it does not ask for a main routine when it is woken")
        return machine, printed

    @cached_property
    def picture(self) -> list[str]:
        # A woken robot shows the picture before its prompt, which saves drawing it twice.
        if self.program[0] == 1:
            with suppress(InputError):
                return read_picture(self.woken[1])
        return read_picture(Machine(self.program).talk())

    @cached_property
    def view(self) -> View:
        # Whole programs seldom end their picture with an empty row, so only those are tested.
        if not self.picture[-1].strip(".") and self.is_cut_short():
            raise InputError("The program is cut short in the middle of its map.")
        return read_view(self.picture)

    def is_cut_short(self) -> bool:
        """Would more numbers at the end of the file carry the scaffold on from where it stops?

        A program that has lost the end of its map still runs, and what is left can be a perfectly
        good scaffold. So the picture alone cannot tell.
        """
        drawn = "".join(self.picture).rstrip(".")
        with suppress(InputError):
            longer = "".join(read_picture(Machine((*self.program, 1, 1)).talk())).rstrip(".")
            return longer != drawn and longer.startswith(drawn)
        return False


@parser(17)
def parse(text: str) -> Vacuum:
    return Vacuum(parse_program(text))


def read_picture(printed: str) -> list[str]:
    """The rows of the camera's picture, which ends at the first blank line."""
    rows = printed.strip("\n").partition("\n\n")[0].split("\n")
    cells = "".join(rows)
    if not re.fullmatch(r"[.#^>v<]+", cells) or len(set(map(len, rows))) > 1:
        raise protocol_error(17, "it does not draw a rectangle of scaffold and open space")
    if (robots := sum(map(cells.count, HEADINGS))) != 1:
        raise protocol_error(17, f"its picture shows {robots} robots, not one")
    return rows


def read_view(rows: list[str]) -> View:
    [(x, y)] = find(rows, "^>v<")
    return View({*find(rows, "#"), (x, y)}, (x, y), HEADINGS[rows[y][x]])


def crossings(scaffold: set[Point]) -> list[Point]:
    return sorted(cell for cell in scaffold if scaffold.issuperset(neighbours(cell)))


def trace(view: View) -> str | None:
    """The path that turns only where it must, or None if that misses some scaffold."""
    scaffold, cell, heading = view
    unvisited = scaffold - {cell}
    steps: list[str] = []
    for _ in range(4 * len(scaffold)):  # Any longer, and it is going round in circles.
        if not unvisited:
            return "".join(steps)
        if not (way := next(ways_on(scaffold, cell, heading), None)):
            break
        turn, heading = way
        cell = move(cell, heading)
        steps.append(turn + "F")
        unvisited.discard(cell)
    return None


def moves(path: str) -> list[str]:
    """A path in pieces, each a turn with the whole run after it."""
    return re.findall("[LR]*F+", path)


def attempts(pieces: Sequence[str], plan: Plan, memory: int = MEMORY) -> Iterator[tuple[Plan, int]]:
    """Each way to go on with `plan`, cutting only between `pieces`, and how many are then left."""
    yield plan, len(pieces)
    if 2 * len(plan.main) + 1 > memory:
        return  # The main routine has no room for a comma and another call.
    may_add = len(plan.routines) < len(NAMES)
    steps = ""
    for used, piece in enumerate(pieces, 1):
        steps += piece
        if steps in plan.routines:
            routines = plan.routines
        elif may_add and len(spell(steps)) <= memory:
            routines = (*plan.routines, steps)
        elif any(routine.startswith(steps) for routine in plan.routines):
            continue
        else:
            return
        longer = Plan(plan.main + NAMES[routines.index(steps)], routines)
        yield from attempts(pieces[used:], longer, memory)


def compress(pieces: Sequence[str], memory: int = MEMORY) -> Plan | None:
    """A plan that fits in `memory` and spells out exactly these pieces, if one is found."""
    tries = limits.capped("states", "There are too many ways to cut the path.")(attempts)
    return next((plan for plan, left in tries(pieces, Plan(), memory) if not left), None)


def find_plan(view: View, memory: int = MEMORY) -> Plan:
    """Routines that take the robot over all the scaffold: the likely kinds first."""
    path = trace(view)
    if path is not None and (plan := compress(moves(path), memory)):
        return plan
    from aoclib.days.day17.search import search  # Real inputs very rarely get this far.

    return search(view, memory)


def collect_dust(vacuum: Vacuum, plan: Plan) -> int:
    """Type in the plan, say no to the video feed, and read the robot's report."""
    machine = vacuum.woken[0].copy()
    typed = "\n".join([*plan.lines(), "n", ""])
    outputs = machine.run(*typed.encode())
    if not outputs or outputs[-1] < 128:
        raise protocol_error(17, "it reports no dust after a tour of the scaffold that it showed")
    return outputs[-1]


def part1(vacuum: Vacuum) -> int:
    return sum(x * y for x, y in crossings(vacuum.view.scaffold))


def part2(vacuum: Vacuum) -> int:
    return collect_dust(vacuum, find_plan(vacuum.view))
