"""Day 5: the same tests of the computer every time, on different numbers."""

from random import Random

from aoclib.samples import Sample
from aoclib.samples.building import build

ROUNDS = 6


def generate(rng: Random) -> Sample:
    a, b = sorted(rng.sample(range(11, 100), 2))
    scale, serial = rng.randrange(1_000, 3_000), rng.randrange(3_000, 20_000)
    text = build("thermal_test", A=a, B=b, PRODUCT=a * b, SCALE=scale, SERIAL=serial, ROUNDS=ROUNDS)
    code = serial
    for number in range(1, ROUNDS + 1):
        code = 3 * code + number
    return Sample(text, part1=a * b * scale + serial, part2=code)
