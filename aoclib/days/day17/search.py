"""Day 17's wider search, for a scaffold whose obvious path does not compress move by move.

It writes the routines while it walks. So a routine may stop in the middle of a run, end with a
turn, turn at a crossing, or go over scaffold that is already clean. Each choice that `trace`
would not have made is a *whim*, and plans with few whims are tried first.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from aoclib import limits
from aoclib.days.day17 import NAMES, Plan, View, spell, ways_on
from aoclib.errors import InputError
from aoclib.grid import Point, move, neighbours, turn_left, turn_right
from aoclib.reading.text import SAVE_AGAIN

TURNS = {"L": turn_left, "R": turn_right}
# Cheapest first: how many whims a plan may have, and whether a routine may stop along a corridor.
STAGES = (
    (0, False),
    (0, True),
    (1, False),
    (2, False),
    (4, False),
    (1, True),
    (99, False),
    (99, True),
)

Pose = tuple[Point, Point]  # a cell and a heading


class Trip(NamedTuple):
    """What a routine does from some pose. `cleans` has one bit for each cell of the scaffold."""

    steps: str
    end: Pose
    cleans: int
    whims: int = 0


class Search:
    def __init__(self, view: View, memory: int) -> None:
        self.scaffold, self.memory = view.scaffold, memory
        self.start = view.robot, view.heading
        self.index = {cell: number for number, cell in enumerate(view.scaffold)}
        self.work_left = limits.current().steps // (5 + len(view.scaffold) // 500)
        self.replay = cache(self._replay)
        self.new_routines = cache(self._new_routines)

    def extend(self, plan: Plan, pose: Pose, dirty: int, whims: int, anywhere: bool) -> Plan | None:
        """Go on with `plan`, which has left the robot at `pose`, until no cell is `dirty`."""
        self.spend(1)
        calls_left = (self.memory + 1) // 2 - len(plan.main)
        if not dirty or not calls_left:
            return None if dirty else plan
        for name, steps in zip(NAMES, plan.routines, strict=False):
            if trip := self.replay(steps, pose):
                longer = Plan(plan.main + name, plan.routines)
                if found := self.extend(longer, trip.end, dirty & ~trip.cleans, whims, anywhere):
                    return found
        if len(plan.routines) == len(NAMES):
            return None
        # Some routine must be long enough to clean what is left in the calls that are left.
        shortest = -(-dirty.bit_count() // calls_left)
        if len(plan.routines) < len(NAMES) - 1 or any(len(r) >= shortest for r in plan.routines):
            shortest = 0
        main = plan.main + NAMES[len(plan.routines)]
        for steps, end, cleans, used in self.new_routines(pose, whims, anywhere):
            if len(steps) < shortest:
                break
            if steps not in plan.routines:
                longer = Plan(main, (*plan.routines, steps))
                if found := self.extend(longer, end, dirty & ~cleans, whims - used, anywhere):
                    return found
        return None

    def _replay(self, steps: str, pose: Pose) -> Trip | None:
        """Carry out a routine, or return None if the robot would fall."""
        (cell, heading), cleans = pose, 0
        for step in steps:
            if step in TURNS:
                heading = TURNS[step](heading)
            elif (cell := move(cell, heading)) in self.index:
                self.spend(1)
                cleans |= 1 << self.index[cell]
            else:
                return None
        return Trip(steps, (cell, heading), cleans)

    def _new_routines(self, pose: Pose, whims: int, anywhere: bool) -> list[Trip]:
        """Every routine that is safe from `pose` and fits in memory, longest first."""
        found, unfinished = [], [Trip("", pose, 0)]
        while unfinished:
            for trip, may_go_on in self.one_step_more(unfinished.pop()):
                self.spend(2 + len(trip.steps) // 100)
                if trip.whims <= whims and len(spell(trip.steps)) <= self.memory:
                    if anywhere or not self.is_corridor(trip.end[0]):
                        found.append(trip)
                    if may_go_on:
                        unfinished.append(trip)
        return sorted(found, key=lambda trip: -len(trip.steps))

    def one_step_more(self, trip: Trip) -> Iterator[tuple[Trip, bool]]:
        """`trip` with one more step forward (True), or with a turn that ends it (False)."""
        steps, (cell, heading), cleans, whims = trip
        ways = list(ways_on(self.scaffold, cell, heading))
        usual = ways[0][0]
        if ways[-1][0] == "RR":
            is_sensible = usual == "RR" or (trip.end == self.start and not steps)
            ways = [*ways, ("LL", ways[-1][1])] if is_sensible else ways[:-1]
        for turn, way in ways:
            ahead = move(cell, way)
            cleaned = cleans | 1 << self.index[ahead]
            yield Trip(steps + turn + "F", (ahead, way), cleaned, whims + (turn != usual)), True
        if not self.is_corridor(cell) or trip.end == self.start:
            for turn, rotate in TURNS.items():
                end = cell, rotate(heading)
                yield Trip(steps + turn, end, cleans, whims + (turn != usual)), False

    def is_corridor(self, cell: Point) -> bool:
        up, right, down, left = (near in self.scaffold for near in neighbours(cell))
        return up == down != left == right

    def spend(self, work: int) -> None:
        self.work_left -= work
        if self.work_left < 0:
            raise limits.exceeded(
                "steps", "No three routines that cover this scaffold were found. It may be damaged."
            )


def is_connected(view: View) -> bool:
    unreached, edge = view.scaffold - {view.robot}, [view.robot]
    while edge:
        near = unreached.intersection(neighbours(edge.pop()))
        unreached -= near
        edge += near
    return not unreached


def search(view: View, memory: int) -> Plan:
    """A plan that covers the scaffold, or an `InputError`."""
    if not is_connected(view):
        raise InputError(
            f"The robot cannot reach all the scaffold. The program may be damaged. {SAVE_AGAIN}"
        )
    state = Search(view, memory)
    dirty = (1 << len(view.scaffold)) - 1 - (1 << state.index[view.robot])
    for whims, anywhere in STAGES:
        if plan := state.extend(Plan(), state.start, dirty, whims, anywhere):
            return plan
    raise InputError(
        f"No three routines of {memory} characters cover this scaffold, unless the robot turns "
        f"back before a dead end, which is not tried. The program may be damaged. {SAVE_AGAIN}"
    )
