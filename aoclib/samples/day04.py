"""Day 4: a range of about half a million six-digit numbers."""

from random import Random

from aoclib.samples import Sample


def generate(rng: Random) -> Sample:
    low = rng.randrange(110_000, 390_000)
    return Sample(f"{low}-{low + rng.randrange(450_000, 550_000)}\n")
