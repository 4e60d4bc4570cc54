"""Day 5: the same tests of the computer every time, on different numbers."""

from random import Random

from aoclib.samples import Sample
from aoclib.samples.building import build

ROUNDS = 6


def generate(rng: Random) -> Sample:
    scale, serial = rng.randrange(1_000, 3_000), rng.randrange(3_000, 20_000)
    constants = {"SCALE": scale, "SERIAL": serial, "ROUNDS": ROUNDS}
    while True:
        a, b = sorted(rng.sample(range(11, 100), 2))
        text = build("thermal_test", A=a, B=b, PRODUCT=a * b, **constants)
        # A computer that takes a or b for an address must not find a number that does as well.
        program = [int(number) for number in text.split(",")]
        if program[b] < a < b < program[a]:
            break
    code = serial
    for number in range(1, ROUNDS + 1):
        code = 3 * code + number
    return Sample(text, part1=a * b * scale + serial, part2=code)
