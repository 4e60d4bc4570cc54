"""What day 17's two searches share: the scaffold, the ways over it, and a plan."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from aoclib.grid import Point, move, turn_left, turn_right

NAMES = "ABC"


class View(NamedTuple):
    """What the camera shows. The robot's own cell is scaffold too."""

    scaffold: set[Point]
    robot: Point
    heading: Point


class Plan(NamedTuple):
    """The main routine, as in "ABAC", and the steps that each of its letters stands for."""

    main: str = ""
    routines: tuple[str, ...] = ()

    def path(self) -> str:
        return "".join(self.routines[NAMES.index(name)] for name in self.main)

    def lines(self) -> list[str]:
        """What to type. The robot wants every line filled, even a routine that is never called."""
        routines = [*self.routines, *"L" * (len(NAMES) - len(self.routines))]
        return [",".join(self.main or "A"), *map(spell, routines)]


def ways_on(scaffold: set[Point], cell: Point, heading: Point) -> Iterator[tuple[str, Point]]:
    """Each turn after which there is scaffold ahead, and the new heading. Straight on is first."""
    left, right = turn_left(heading), turn_right(heading)
    for turn, way in ("", heading), ("L", left), ("R", right), ("RR", turn_right(right)):
        if move(cell, way) in scaffold:
            yield turn, way


def spell(steps: str) -> str:
    """Steps as the robot reads them: "RFFFLF" is "R,3,L,1"."""
    return ",".join(str(len(run)) if "F" in run else run for run in re.findall("F+|.", steps))
