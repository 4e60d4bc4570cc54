"""Day 24: a random grid that lives a while, and then goes round a loop of several layouts."""

from random import Random

from aoclib.days import day24
from aoclib.samples import Sample

BUGS = (10, 15)
MINUTES_TO_REPEAT = range(30, 80)
SHORTEST_LOOP = 4


def generate(rng: Random) -> Sample:
    while True:
        bugs = rng.sample(day24.RING, rng.randint(*BUGS))  # A real input's centre is empty.
        *before, repeated = day24.until_repeat(day24.flat_life(day24.pack(bugs)))
        loop = before[before.index(repeated) :]
        if len(before) in MINUTES_TO_REPEAT and len(loop) >= SHORTEST_LOOP:
            span = range(day24.SIZE)
            rows = ("".join("#" if (x, y) in bugs else "." for x in span) for y in span)
            return Sample("\n".join(rows) + "\n")
