"""Day 17's wider search, for a scaffold whose obvious path does not compress move by move.

It writes the routines while it walks. So a routine may stop in the middle of a run, end with a
turn, turn at a crossing, or go over scaffold that is already clean. Each choice that `trace`
would not have made is a *detour*, and plans with few detours are tried first.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from aoclib import limits
from aoclib.days.day17.plans import NAMES, Plan, View, spell, ways_on
from aoclib.errors import InputError, LimitError
from aoclib.grid import Point, move, neighbours, turn_left, turn_right
from aoclib.search import distances

TURNS = {"L": turn_left, "R": turn_right}
# Where a routine may stop: at a corner or crossing; in a corridor too; or there with a turn, too.
CORNERS, CORRIDORS, ANYWHERE = range(3)
# Cheapest first: how many detours a plan may have, and where its routines may stop.
STAGES = [(0, CORNERS), (0, CORRIDORS), (1, CORNERS), (2, CORNERS), (4, CORNERS), (1, CORRIDORS)]
STAGES += [(99, CORNERS), (99, CORRIDORS)]

Pose = tuple[Point, Point]  # a cell and a heading


class Trip(NamedTuple):
    """What a routine does from some pose. `cleans` has one bit for each cell of the scaffold."""

    steps: str
    end: Pose
    cleans: int
    detours: int = 0


class Search:
    def __init__(self, view: View, memory: int) -> None:
        self.scaffold, self.memory = view.scaffold, memory
        self.start = view.robot, view.heading
        self.index = {cell: number for number, cell in enumerate(view.scaffold)}
        self.budget = limits.Budget("steps", "No three routines were found to cover the scaffold.")
        self.effort = 5 + len(view.scaffold) // 500  # A larger scaffold makes longer bit masks.
        self.replay = cache(self._replay)
        self.new_routines = cache(self._new_routines)

    def run(self, stages: list[tuple[int, int]]) -> Plan | None:
        dirty = (1 << len(self.scaffold)) - 1 - (1 << self.index[self.start[0]])
        plans = (self.extend(Plan(), self.start, dirty, *stage) for stage in stages)
        return next(filter(None, plans), None)

    def extend(self, plan: Plan, pose: Pose, dirty: int, detours: int, stops: int) -> Plan | None:
        """Go on with `plan`, which has left the robot at `pose`, until no cell is `dirty`."""
        self.budget.charge(self.effort)
        calls_left = (self.memory + 1) // 2 - len(plan.main)
        if not dirty or not calls_left:
            return None if dirty else plan
        for name, steps in zip(NAMES, plan.routines, strict=False):
            if trip := self.replay(steps, pose):
                longer = Plan(plan.main + name, plan.routines)
                if found := self.extend(longer, trip.end, dirty & ~trip.cleans, detours, stops):
                    return found
        if len(plan.routines) == len(NAMES):
            return None
        # Some routine must be long enough to clean what is left in the calls that are left.
        shortest = -(-dirty.bit_count() // calls_left)
        if len(plan.routines) < len(NAMES) - 1 or any(len(r) >= shortest for r in plan.routines):
            shortest = 0
        main = plan.main + NAMES[len(plan.routines)]
        for steps, end, cleans, used in self.new_routines(pose, detours, stops):
            if len(steps) < shortest:
                break
            if steps not in plan.routines:
                longer = Plan(main, (*plan.routines, steps))
                # One routine that ends in a needless turn is all that there is time for.
                left = CORRIDORS if steps[-1] in TURNS and self.is_corridor(end[0]) else stops
                if found := self.extend(longer, end, dirty & ~cleans, detours - used, left):
                    return found
        return None

    def _replay(self, steps: str, pose: Pose) -> Trip | None:
        """Carry out a routine, or return None if the robot would fall."""
        (cell, heading), cleans = pose, 0
        for step in steps:
            if step in TURNS:
                heading = TURNS[step](heading)
            elif (cell := move(cell, heading)) in self.index:
                self.budget.charge(self.effort)
                cleans |= 1 << self.index[cell]
            else:
                return None
        return Trip(steps, (cell, heading), cleans)

    def _new_routines(self, pose: Pose, detours: int, stops: int) -> list[Trip]:
        """Every routine that is safe from `pose` and fits in memory, longest first."""
        found, unfinished = [], [Trip("", pose, 0)]
        while unfinished:
            for trip, may_go_on in self.one_step_more(unfinished.pop()):
                self.budget.charge(self.effort * (2 + len(trip.steps) // 100))
                if trip.detours <= detours and len(spell(trip.steps)) <= self.memory:
                    needs = CORRIDORS if may_go_on else ANYWHERE
                    if stops >= needs or not self.is_corridor(trip.end[0]):
                        found.append(trip)
                    if may_go_on:
                        unfinished.append(trip)
        return sorted(found, key=lambda trip: -len(trip.steps))

    def one_step_more(self, trip: Trip) -> Iterator[tuple[Trip, bool]]:
        """`trip` with one more step forward (True), or with a turn that ends it (False)."""
        steps, (cell, heading), cleans, detours = trip
        ways = list(ways_on(self.scaffold, cell, heading))
        usual = ways[0][0]
        # Turned across a corridor, the robot cannot tell which way is on.
        is_across = usual != "" and self.is_corridor(cell)
        if ways[-1][0] == "RR":
            is_sensible = usual == "RR" or (trip.end == self.start and not steps)
            ways = [*ways, ("LL", ways[-1][1])] if is_sensible else ways[:-1]
        for turn, way in ways:
            ahead = move(cell, way)
            cleaned = cleans | 1 << self.index[ahead]
            is_detour = turn != usual and not is_across
            yield Trip(steps + turn + "F", (ahead, way), cleaned, detours + is_detour), True
        for turn, rotate in TURNS.items():  # If the way is straight on, the next routine undoes it.
            is_detour = turn != usual != ""
            yield Trip(steps + turn, (cell, rotate(heading)), cleans, detours + is_detour), False

    def is_corridor(self, cell: Point) -> bool:
        up, right, down, left = (near in self.scaffold for near in neighbours(cell))
        return up == down != left == right


def search(view: View, memory: int) -> Plan:
    """A plan that covers the scaffold, or an `InputError`."""
    reached = distances(view.robot, lambda cell: view.scaffold.intersection(neighbours(cell)))
    if len(reached) < len(view.scaffold):
        raise InputError("The robot cannot reach all the scaffold.")
    refusal = InputError(
        f"No three routines of {memory} characters were found to cover this scaffold. The robot "
        "was turned back only at dead ends."
    )
    for stages in STAGES, [(0, ANYWHERE)]:  # The first lot must not use up the time of the second.
        try:
            if plan := Search(view, memory).run(stages):
                return plan
        except LimitError as error:
            refusal = error
    raise refusal
