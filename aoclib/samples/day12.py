"""Four moons whose three axes each come home, but only after tens of thousands of steps."""

from random import Random

from aoclib.days.day12 import Axis, period_of_four
from aoclib.samples import Sample

SHORTEST_PERIOD, LONGEST_PERIOD = 50_000, 250_000
LEAST_SPREAD = 24  # Wider than the puzzle's own scans, so that no axis repeats one of theirs.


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
    return Sample("".join(f"<x={x}, y={y}, z={z}>\n" for x, y, z in moons))
