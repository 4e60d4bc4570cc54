"""Day 17's wider search, for a scaffold whose obvious path does not compress move by move.

It writes the routines while it walks. So a routine may stop in the middle of a run, end with a
turn, turn at a crossing, or go over scaffold that is already clean. Each choice that `trace`
would not have made is a *detour*, and plans with few detours are tried first.
"""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from itertools import chain, starmap

from aoclib import limits
from aoclib.days.day17.plans import NAMES, Plan, View, spell, ways_on
from aoclib.errors import InputError, LimitError
from aoclib.grid import DIRECTIONS, Point, move, neighbours, turn_left, turn_right
from aoclib.search import distances

TURNS = {"L": turn_left, "R": turn_right}
# Where a routine may stop: at a corner or crossing; in a corridor too; or there with a turn, too.
CORNERS, CORRIDORS, ANYWHERE = range(3)
# Cheapest first: how many detours a plan may have, and where its routines may stop.
STAGES = [(0, CORNERS), (0, CORRIDORS), (1, CORNERS), (2, CORNERS), (4, CORNERS), (1, CORRIDORS)]
STAGES += [(99, CORNERS), (99, CORRIDORS)]
FALLEN = -1
NO_PLAN = "No three routines were found to cover the scaffold."

Pose = int  # four times the number of a cell, plus that of a heading
Choice = tuple[str, Pose, bool]  # some steps, where they lead, and whether they are a detour
Trip = tuple[str, Pose, int, int]  # a routine, its end, a bit for each cell cleaned, its detours
Progress = tuple[str, tuple[str, ...], int]  # a main routine, the others, and the cells left dirty


def size(progress: Progress) -> int:
    main, routines, dirty = progress
    return len(main) + len(routines) + limits.words(dirty)


class Search:
    def __init__(self, view: View, memory: int) -> None:
        self.scaffold, self.memory, self.cells = view.scaffold, memory, list(view.scaffold)
        self.number = {cell: number for number, cell in enumerate(self.cells)}
        self.start = self.pose(view.robot, view.heading)
        self.after, self.choices = cache(self._after), cache(self._choices)
        self.replay, self.new_routines = cache(self._replay), cache(self._new_routines)
        self.fits = cache(lambda steps: len(spell(steps)) <= memory)
        self.is_corridor = cache(self._is_corridor)

    def run(self, stages: list[tuple[int, int]], share: float) -> Plan | None:
        """The first plan that cleans everything, using at most this `share` of the limits."""
        tried = chain.from_iterable(starmap(self.plans, stages))
        with limits.together(NO_PLAN, share):
            return next((Plan(main, rest) for main, rest, dirty in tried if not dirty), None)

    @limits.capped("steps", NO_PLAN, size)
    def plans(self, detours: int, stops: int) -> Iterator[Progress]:
        """Every start of a plan that keeps the robot on the scaffold, depth first."""
        dirty = (1 << len(self.cells)) - 1 - (1 << self.start // 4)
        routines: tuple[str, ...] = ()
        # `longest` is the most cells that any one routine moves. The last pushed is tried first.
        stack = [("", routines, 0, self.start, dirty, detours, stops)]
        while stack:
            main, routines, longest, pose, dirty, detours, stops = stack.pop()
            yield main, routines, dirty
            if not (calls_left := (self.memory + 1) // 2 - len(main)):
                continue
            # Some routine must be long enough to clean what is left in the calls that are left.
            enough = -(-dirty.bit_count() // calls_left)
            if len(routines) < len(NAMES):
                call = main + NAMES[len(routines)]
                shortest = enough if call[-1] == NAMES[-1] and longest < enough else 0
                for steps, end, cleans, used in self.new_routines(pose, detours, stops, shortest):
                    if steps not in routines:
                        # One routine that ends in a needless turn is all that there is time for.
                        left = CORRIDORS if steps[-1] in TURNS and self.is_corridor(end) else stops
                        plan = call, (*routines, steps), max(longest, steps.count("F"))
                        stack.append((*plan, end, dirty & ~cleans, detours - used, left))
            elif longest < enough:
                continue
            for steps in reversed(routines):
                if trip := self.replay(steps, pose):
                    plan = main + NAMES[routines.index(steps)], routines, longest
                    stack.append((*plan, trip[1], dirty & ~trip[2], detours, stops))

    def _replay(self, steps: str, pose: Pose) -> Trip | None:
        """Carry out a routine, or return None if the robot would fall."""
        *_, (end, cleans) = self.walk(steps, pose)
        return None if end == FALLEN else (steps, end, cleans, 0)

    @limits.capped("steps", NO_PLAN, lambda step: 1 + limits.words(step[1]))
    def walk(self, steps: str, pose: Pose) -> Iterator[tuple[Pose, int]]:
        """The pose after each step, as far as a fall, and the cells cleaned so far."""
        cleans = 0
        for step in steps:
            if (pose := self.after(pose, step)) == FALLEN:
                yield FALLEN, cleans
                return
            yield pose, (cleans := cleans | 1 << pose // 4)

    def _new_routines(self, pose: Pose, detours: int, stops: int, shortest: int) -> list[Trip]:
        """Every routine that is safe from `pose` and fits in memory, longest last."""
        if shortest:
            trips = self.new_routines(pose, detours, stops, 0)
            return trips[bisect_left(trips, shortest, key=lambda trip: len(trip[0])) :]
        found = [
            (steps, end, cleans, used)
            for steps, end, cleans, used in self.trips(pose, detours)
            if stops >= (ANYWHERE if steps[-1] in TURNS else CORRIDORS) or not self.is_corridor(end)
        ]
        return sorted(found, key=lambda trip: -len(trip[0]))[::-1]

    @limits.capped("steps", NO_PLAN, lambda trip: len(trip[0]) + limits.words(trip[2]))
    def trips(self, start: Pose, detours: int) -> Iterator[Trip]:
        unfinished = [("", start, 0, 0)]
        while unfinished:
            steps, pose, cleans, used = unfinished.pop()
            for more, end, is_detour in self.choices(pose, pose == self.start and not steps):
                if used + is_detour <= detours and self.fits(steps + more):
                    yield (trip := (steps + more, end, cleans | 1 << end // 4, used + is_detour))
                    if more[-1] not in TURNS:
                        unfinished.append(trip)

    def _choices(self, pose: Pose, is_first_step: bool) -> list[Choice]:
        """Each way to take one more step forward, and each turn that could end a routine."""
        cell, heading = self.place(pose)
        ways = list(ways_on(self.scaffold, cell, heading))
        usual = ways[0][0]
        # Turned across a corridor, the robot cannot tell which way is on.
        is_across = usual != "" and self.is_corridor(pose)
        if ways[-1][0] == "RR":
            ways = [*ways, ("LL", ways[-1][1])] if usual == "RR" or is_first_step else ways[:-1]
        forward = [
            (turn + "F", self.pose(move(cell, way), way), turn != usual and not is_across)
            for turn, way in ways
        ]
        # If the way is straight on, the next routine undoes the turn.
        return forward + [(turn, self.after(pose, turn), turn != usual != "") for turn in TURNS]

    def _after(self, pose: Pose, step: str) -> Pose:
        cell, heading = self.place(pose)
        if step in TURNS:
            return self.pose(cell, TURNS[step](heading))
        ahead = move(cell, heading)
        return self.pose(ahead, heading) if ahead in self.number else FALLEN

    def _is_corridor(self, pose: Pose) -> bool:
        up, right, down, left = (near in self.scaffold for near in neighbours(self.place(pose)[0]))
        return up == down != left == right

    def pose(self, cell: Point, heading: Point) -> Pose:
        return 4 * self.number[cell] + DIRECTIONS.index(heading)

    def place(self, pose: Pose) -> tuple[Point, Point]:
        return self.cells[pose // 4], DIRECTIONS[pose % 4]


def search(view: View, memory: int) -> Plan:
    """A plan that covers the scaffold, or an `InputError`."""
    reached = distances(view.robot, lambda cell: view.scaffold.intersection(neighbours(cell)))
    if len(reached) < len(view.scaffold):
        raise InputError("The robot cannot reach all the scaffold.")
    refusal = InputError(
        f"No three routines of {memory} characters were found to cover this scaffold. The robot "
        "was turned back only at dead ends."
    )
    try:
        if plan := Search(view, memory).run(STAGES, share=1):
            return plan
    except LimitError as error:
        refusal = error
    # Those stages may never finish, so the last kind of plan has some time of its own.
    if plan := Search(view, memory).run([(0, ANYWHERE)], share=0.5):
        return plan
    raise refusal
