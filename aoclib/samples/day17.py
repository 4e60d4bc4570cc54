"""Day 17: a scaffold laid by running three random routines, so that they are sure to cover it."""

from collections import Counter
from collections.abc import Collection
from itertools import groupby
from random import Random

from aoclib.grid import DIRECTIONS, UP, Point, bounds, turn_left, turn_right
from aoclib.samples import Sample
from aoclib.samples.building import build

CALLS = 10
FEWEST_CROSSINGS = 8
LARGEST = 53  # cells across or down

Routine = list[tuple[str, int]]  # each move is a turn and a distance


def random_routine(rng: Random) -> Routine:
    """Four moves at most always fit in 20 characters. Even distances keep the runs apart."""
    return [(rng.choice("LR"), 2 * rng.randint(2, 6)) for _ in range(rng.randint(3, 4))]


def lay(moves: Routine) -> list[Point] | None:
    """The cells along the way, or None if it meets itself other than by crossing straight over."""
    cells, heading = [(0, 0)], UP
    laid, corners = {(0, 0)}, {(0, 0)}
    for turn, distance in moves:
        heading = turn_left(heading) if turn == "L" else turn_right(heading)
        (x, y), (dx, dy) = cells[-1], heading
        run = [(x + dx * step, y + dy * step) for step in range(1, distance + 1)]
        if run[-1] in laid or not corners.isdisjoint(run):
            return None
        cells += run
        laid.update(run)
        corners.add(run[-1])
    return cells


def random_moves(rng: Random) -> Routine | None:
    """Make one call after another, each time of any routine that still leaves a proper scaffold."""
    routines = [random_routine(rng) for _ in range(3)]
    if len({tuple(routine[:3]) for routine in routines}) < 3:
        return None
    moves: Routine = []
    calls = [0, 0, 0]
    for _ in range(CALLS):
        names = (name for name in rng.sample(range(3), 3) if calls[name] < 4)
        if (name := next((name for name in names if lay(moves + routines[name])), None)) is None:
            return None
        calls[name] += 1
        moves += routines[name]
    return moves if min(calls) >= 3 else None


def outcomes(orders: str, routines: list[str]) -> int:
    """In how many ways a search can end that takes any stretch that recurs for a routine.

    Many solvers search like this, and give up at a plan too long for the robot, or at an order
    that does not recur. They are safe if the planted routines are the only outcome.
    """
    known = [routine for routine in routines if orders.startswith(routine)]
    total = sum(outcomes(orders[len(routine) :], routines) for routine in known)
    if len(routines) < 3 and not known:
        starts = [orders[:end] for end in range(1, len(orders))]
        new = [start for start in starts if start in orders[len(start) : -1]]
        return (
            sum(outcomes(orders[len(start) :], [*routines, start]) for start in new) if new else 1
        )
    return total if orders else 1


def robot(scaffold: Collection[Point], start: Point, heading: Point, dust: int = 128) -> Sample:
    """The program for any scaffold, with the dust on all of it as the answer to part 2."""
    xs, ys = bounds(scaffold)
    cells = [(x, y) in scaffold for y in ys for x in xs]
    runs = [0] * cells[0] + [len(list(run)) for _, run in groupby(cells)]
    text = build(
        "day17",
        WIDTH=len(xs),
        HEIGHT=len(ys),
        RUNS=runs,
        DUST=dust,
        x=xs.index(start[0]),
        y=ys.index(start[1]),
        heading=DIRECTIONS.index(heading),
    )
    places = [(xs.index(x), ys.index(y)) for x, y in scaffold]
    return Sample(text, part2=sum(dust + y * len(xs) + x + x * y for x, y in places))


def generate(rng: Random) -> Sample:
    while True:
        if not (moves := random_moves(rng)) or not (tour := lay(moves)):
            continue
        xs, ys = bounds(tour)
        crossings = [cell for cell, visits in Counter(tour).items() if visits == 2]
        orders = "".join(f"{turn}{distance:x}" for turn, distance in moves)  # a character each
        is_tangled = len(crossings) >= FEWEST_CROSSINGS and max(len(xs), len(ys)) <= LARGEST
        if is_tangled and outcomes(orders, []) == 1:
            sample = robot(set(tour), tour[0], UP, dust=rng.randint(1000, 2000))
            return sample._replace(part1=sum(xs.index(x) * ys.index(y) for x, y in crossings))
