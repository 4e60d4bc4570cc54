"""Four moons whose three axes each come home, but only after tens of thousands of steps.

The solver's shortcut only picks the axes. The answers come from following each moon all the way
home by the plain rules.
"""

from collections.abc import Iterator
from itertools import islice
from math import lcm
from random import Random

from aoclib.days.day12 import Axis, period_of_four
from aoclib.samples import Sample

SHORTEST_PERIOD, LONGEST_PERIOD = 50_000, 250_000
LEAST_SPREAD = 24  # Wider than the puzzle's own scans, so that no axis repeats one of theirs.

Four = tuple[int, int, int, int]


def generate(rng: Random) -> Sample:
    axes: dict[int, Axis] = {}  # by period, so that all three differ
    while len(axes) < 3:
        # About one start in twenty will do. The rest return too soon, or perhaps never.
        start = rng.sample(range(-19, 20), 4)
        if max(start) - min(start) >= LEAST_SPREAD:
            period = period_of_four(start, LONGEST_PERIOD // 2)
            if period and period >= SHORTEST_PERIOD:
                axes[period] = start
    moons = zip(*axes.values(), strict=True)
    text = "".join(f"<x={x}, y={y}, z={z}>\n" for x, y, z in moons)
    starts = list(axes.values())
    return Sample(text, energy_after(starts, 1000), lcm(*map(steps_home, starts)))


def flight(start: Axis) -> Iterator[tuple[Four, Four]]:
    """Positions and velocities after each step. The six pairs are written out, for speed."""
    a, b, c, d = start
    va = vb = vc = vd = 0
    while True:
        ab, ac, ad = (b > a) - (b < a), (c > a) - (c < a), (d > a) - (d < a)
        bc, bd, cd = (c > b) - (c < b), (d > b) - (d < b), (d > c) - (d < c)
        va += ab + ac + ad
        vb += bc + bd - ab
        vc += cd - ac - bc
        vd -= ad + bd + cd
        a, b, c, d = a + va, b + vb, c + vc, d + vd
        yield (a, b, c, d), (va, vb, vc, vd)


def energy_after(starts: list[Axis], steps: int) -> int:
    states = [next(islice(flight(start), steps - 1, None)) for start in starts]
    return sum(
        sum(abs(x[moon]) for x, _ in states) * sum(abs(v[moon]) for _, v in states)
        for moon in range(4)
    )


def steps_home(start: Axis) -> int:
    home = (tuple(start), (0, 0, 0, 0))
    return next(time for time, state in enumerate(flight(start), 1) if state == home)
