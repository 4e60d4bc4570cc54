"""A hundred moves, no two alike in a row. Card 2019 is followed as they are chosen."""

from random import Random

from aoclib.days.day22 import SMALL_DECK
from aoclib.samples import Sample

KINDS = ("stack", "cut", "cut", "increment", "increment", "increment")


def generate(rng: Random) -> Sample:
    lines, kind, position = [], "", 2019
    for _ in range(100):
        kind = rng.choice([other for other in KINDS if other != kind])
        if kind == "stack":
            lines.append("deal into new stack\n")
            position = SMALL_DECK - 1 - position
        elif kind == "cut":
            n = rng.choice((-1, 1)) * rng.randint(1, 9999)
            lines.append(f"cut {n}\n")
            position = (position - n) % SMALL_DECK
        else:
            n = rng.randint(2, 75)  # Both decks are prime, so any of these will do.
            lines.append(f"deal with increment {n}\n")
            position = position * n % SMALL_DECK
    return Sample("".join(lines), part1=position)
