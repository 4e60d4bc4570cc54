"""Day 1: the masses of a hundred modules."""

from random import Random

from aoclib.samples import Sample


def generate(rng: Random) -> Sample:
    fuels = [rng.randrange(16_665, 49_998) for _ in range(100)]
    masses = [3 * (fuel + 2) + rng.randrange(3) for fuel in fuels]
    return Sample("".join(f"{mass}\n" for mass in masses), part1=sum(fuels))
