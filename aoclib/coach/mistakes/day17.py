"""Day 17: coordinates start at 0, and the robot reports its dust even after half a tour."""

from aoclib.coach.mistakes import Checkpoints, mistake
from aoclib.days.day17 import Vacuum, collect_dust, crossings, find_plan, moves, trace
from aoclib.days.day17.plans import spell
from aoclib.intcode import Machine


def checkpoints(vacuum: Vacuum) -> Checkpoints:
    view = vacuum.view
    found = crossings(view.scaffold)
    yield "The robot's (x, y), with (0, 0) at the top left", view.robot
    yield "Cells of scaffold, the robot's included", len(view.scaffold)
    yield "Crossings", len(found)
    if path := trace(view):
        yield "Going straight over every crossing, the first moves", spell("".join(moves(path)[:4]))
        yield "That path's last move", spell(moves(path)[-1])
        yield "Steps forward in that path", path.count("F")


@mistake(
    1,
    "Rows and columns are counted from 1",
    "The top left cell is (0, 0). If you put a border round the picture to save bounds checks, "
    "take 1 off each coordinate before you multiply.",
)
def counted_from_one(vacuum: Vacuum) -> int:
    return sum((x + 1) * (y + 1) for x, y in crossings(vacuum.view.scaffold))


@mistake(
    1,
    "The coordinates are added",
    "Multiply each crossing's x by its y. It is those products that are added up.",
)
def coordinates_added(vacuum: Vacuum) -> int:
    return sum(x + y for x, y in crossings(vacuum.view.scaffold))


@mistake(
    2,
    "The last output is a newline, not the dust",
    "The robot never finished. Check that address 0 is set to 2 before the run, and print the "
    "outputs as text: the robot says what it disliked, or shows an X where it fell.",
)
def newline_reported(vacuum: Vacuum) -> int | None:
    return next(reversed(Machine(vacuum.program).run()), None)


@mistake(
    2,
    "The main routine stops one call short",
    "The robot reports whatever dust it has, even with scaffold left over. Write your routines "
    "out in full, and compare that with the whole path, last move included.",
)
def last_call_missing(vacuum: Vacuum) -> int:
    plan = find_plan(vacuum.view)
    return collect_dust(vacuum, plan._replace(main=plan.main[:-1]))
