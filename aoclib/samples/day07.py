"""Day 7: each amplifier multiplies and adds, so the order in which they stand matters."""

from itertools import permutations
from random import Random

from aoclib.samples import Sample
from aoclib.samples.building import build

AMPLIFIERS, LAPS = 5, 10
Stage = tuple[int, int]  # gain, bias


def generate(rng: Random) -> Sample:
    single = [(rng.randrange(2, 20), rng.randrange(3, 60)) for _ in range(AMPLIFIERS)]
    laps = [_lap(rng) for _ in range(LAPS)]
    text = build(
        "amplifier",
        GAINS=[gain for gain, _ in single],
        BIASES=[bias for _, bias in single],
        LAPS=[number for lap in laps for numbers in zip(*lap, strict=True) for number in numbers],
    )
    return Sample(text, part1=_strongest([single]), part2=_strongest(laps))


def _lap(rng: Random) -> list[Stage]:
    """Two or three amplifiers double the signal, and the others add a little."""
    doubling = rng.sample(range(AMPLIFIERS), rng.choice((2, 2, 3)))
    return [(2, 0) if i in doubling else (1, rng.choice((1, 2))) for i in range(AMPLIFIERS)]


def _strongest(laps: list[list[Stage]]) -> int:
    """The answer by arithmetic alone, with no Intcode."""
    signals = []
    for order in permutations(range(AMPLIFIERS)):
        signal = 0
        for gain, bias in (lap[amplifier] for lap in laps for amplifier in order):
            signal = signal * gain + bias
        signals.append(signal)
    return max(signals)
