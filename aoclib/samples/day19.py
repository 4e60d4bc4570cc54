"""Day 19: a narrow cone, on either side of the diagonal. Its answers follow from its slopes."""

from itertools import count
from random import Random

from aoclib.samples import Sample
from aoclib.samples.building import build

CORNER, SQUARE = 50, 100


def generate(rng: Random) -> Sample:
    far = rng.randint(9_000, 11_000)  # the row in which we choose the edges
    left = far * rng.randint(550, 1_500) // 1_000
    right = left * rng.randint(1_130, 1_300) // 1_000

    def row(y: int) -> range:
        return range(-(-left * y // far), right * y // far + 1)

    lit = sum(x < CORNER for y in range(CORNER) for x in row(y))
    top = next(y for y in count() if row(y).stop - row(y + SQUARE - 1).start >= SQUARE)
    text = build("day19", LEFT_X=left, LEFT_Y=far, RIGHT_X=right, RIGHT_Y=far)
    return Sample(text, lit, 10_000 * row(top + SQUARE - 1).start + top)
