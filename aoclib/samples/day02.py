"""Day 2: choose the noun and the verb, then the constants that take them to the target."""

from math import prod
from random import Random

from aoclib.samples import Sample
from aoclib.samples.building import build

TARGET = 19690720
STAGES = 12  # in programs/gravity_assist.asm


def generate(rng: Random) -> Sample:
    noun, verb = rng.sample(range(20, 90), 2)
    factors = [TARGET]
    # One more in the noun must outweigh any verb, so that only one pair gives the target.
    while not noun <= (TARGET - verb) // prod(factors) < noun + 50:
        factors = [rng.choice((2, 2, 3, 3, 4, 5)) for _ in range(STAGES)]
    # The offsets are the digits of what is wanted, in a number system with those factors as bases.
    rest, offsets = TARGET - verb, [0] * STAGES
    for stage in reversed(range(STAGES)):
        rest, offsets[stage] = divmod(rest, factors[stage])
    text = build("gravity_assist", LIFT=rest - noun, FACTORS=factors, OFFSETS=offsets)
    alarm = TARGET + (12 - noun) * prod(factors) + (2 - verb)
    return Sample(text, part1=alarm, part2=100 * noun + verb)
