"""Day 9: a test of the finished computer, and a recursion whose result is a binomial."""

from math import comb
from random import Random

from aoclib.samples import Sample
from aoclib.samples.building import build

GRIDS = ((8, 8), (7, 9), (9, 7), (6, 11), (11, 6))  # about 300,000 instructions each


def generate(rng: Random) -> Sample:
    a, b = sorted(rng.sample(range(20, 50), 2))
    wide = rng.randrange(100_000_001, 200_000_000, 2)
    serial, bearing = rng.randrange(1_000_000), rng.randrange(20_000, 70_000)
    east, south = rng.choice(GRIDS)
    text = build(
        "boost",
        A=a,
        B=b,
        PRODUCT=a * b,
        WIDE=wide,
        SQUARE=wide * wide,
        SERIAL=serial,
        EAST=east,
        SOUTH=south,
        BEARING=bearing,
    )
    return Sample(text, part1=b * wide + serial, part2=bearing + comb(east + south, east))
