"""Day 12: the axes never meet, and each one retraces its steps once its moons come to rest.

So each axis is followed alone, only as far as its first rest, and the whole system repeats at
the least common multiple of the three periods.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise, product
from math import lcm
from operator import add

from aoclib import limits
from aoclib.reading.parsing import integer, match_lines, parser

MOON = r"<\s*x\s*=\s*([-+]?\d+)\s*,\s*y\s*=\s*([-+]?\d+)\s*,\s*z\s*=\s*([-+]?\d+)\s*>"
Axis = list[int]  # one number for each moon: their x coordinates, say
State = tuple[Axis, Axis]  # positions and velocities
Patience = int | Iterable[int]  # how many steps to try, or their numbers 1, 2, 3 and so on


@parser(12)
def parse(text: str) -> list[Axis]:
    """The x coordinates of all the moons, then the y, then the z."""
    moons = match_lines(text, MOON, "<x=3, y=-8, z=11>")
    return [[integer(moon[axis]) for moon in moons] for axis in (1, 2, 3)]


def pulls(positions: Axis) -> Axis:
    """For each moon, the number of moons above it minus the number below it."""
    line = sorted(positions)
    return [len(line) - bisect_right(line, x) - bisect_left(line, x) for x in positions]


def motion(start: Axis) -> Iterator[State]:
    """One axis at time 0, 1, 2 and so on for ever."""
    positions, velocities = start, [0] * len(start)
    while True:
        yield positions, velocities
        velocities = list(map(add, velocities, pulls(positions)))
        positions = list(map(add, positions, velocities))


def state_at(start: Axis, time: int) -> State:
    return next(islice(motion(start), time, None))


def energy(states: Sequence[State]) -> int:
    """The total energy, given the state of each axis."""
    places = zip(*(positions for positions, _ in states), strict=True)
    speeds = zip(*(velocities for _, velocities in states), strict=True)
    return sum(
        sum(map(abs, place)) * sum(map(abs, speed))
        for place, speed in zip(places, speeds, strict=True)
    )


def step_numbers(patience: Patience) -> Iterable[int]:
    return range(1, patience + 1) if isinstance(patience, int) else patience


def period_of_any(start: Axis, patience: Patience = 0, *, times: Patience = 0) -> int | None:
    """The period of an axis, or None if it does not come to rest in `patience` steps.

    `times` is another released name for `patience`.
    """
    states = islice(motion(start), 1, None)
    for time, (positions, velocities) in zip(step_numbers(patience or times), states, strict=False):
        if not any(velocities):
            return time if positions == start else 2 * time
    return None


def gaps(values: Sequence[int]) -> Axis:
    return [upper - lower for lower, upper in pairwise(values)]


# How gravity changes the growth of the three gaps between four moons, by which gaps are open.
SQUEEZE = {
    (p, q, r): gaps(pulls([0, p, p + q, p + q + r]))  # An open gap may as well be 1 wide.
    for p, q, r in product((False, True), repeat=3)
}


def period_of_four(start: Axis, patience: Patience = 0, *, times: Patience = 0) -> int | None:
    """`period_of_any` for four moons, following only the three gaps between neighbours."""
    p, q, r = gaps(sorted(start))
    if p == q == r == 0:
        return 1  # the only way for four moons to be home at their first rest
    dp = dq = dr = 0  # how fast each gap is growing
    for time in step_numbers(patience or times):
        if p > 0 and q > 0 and r > 0:
            dp, dq, dr = dp - 2, dq - 2, dr - 2
        else:
            while True:  # A negative gap means that two moons have passed: swap their names.
                if p < 0:
                    p, q = -p, q + p
                    dp, dq = -dp, dq + dp
                elif r < 0:
                    r, q = -r, q + r
                    dr, dq = -dr, dq + dr
                elif q < 0:
                    q, p, r = -q, p + q, r + q
                    dq, dp, dr = -dq, dp + dq, dr + dq
                else:
                    break
            if p and q and r:
                dp, dq, dr = dp - 2, dq - 2, dr - 2
            else:
                on_p, on_q, on_r = SQUEEZE[p > 0, q > 0, r > 0]
                dp, dq, dr = dp + on_p, dq + on_q, dr + on_r
        p, q, r = p + dp, q + dq, r + dr
        if dp == 0 and dq == 0 and dr == 0:
            return 2 * time
    return None


def periods(axes: list[Axis]) -> Iterator[int]:
    """The period of each axis in turn."""
    for name, start in zip("xyz", axes, strict=True):
        patience = limits.current().steps
        if len(start) == 4:
            period = period_of_four(start, patience)
        else:  # Each step makes two lists, with a number for each moon.
            period = period_of_any(start, patience // (2 * (len(start) + 1)))
        if period is None:
            raise limits.exceeded("steps", f"The moons do not return on the {name} axis.")
        yield period


def part1(axes: list[Axis], steps: int = 1000) -> int:
    limits.require("steps", steps * sum(map(len, axes)), "There are too many moons, or steps.")
    return energy([state_at(start, steps) for start in axes])


def part2(axes: list[Axis]) -> int:
    return lcm(*periods(axes))
