"""A hundred moves, no two alike in a row.

The answers come from following single cards through the moves, with no composing of shuffles.
"""

from random import Random

from aoclib.days.day22 import HUGE_DECK, REPEATS, SMALL_DECK
from aoclib.samples import Sample

KINDS = ("stack", "cut", "cut", "increment", "increment", "increment")
LINES = {"stack": "deal into new stack", "cut": "cut {}", "increment": "deal with increment {}"}

Moves = list[tuple[str, int]]


def generate(rng: Random) -> Sample:
    moves: Moves = []
    kind = ""
    for _ in range(100):
        kind = rng.choice([other for other in KINDS if other != kind])
        if kind == "stack":
            moves.append((kind, 0))
        elif kind == "cut":
            moves.append((kind, rng.choice((-1, 1)) * rng.randint(1, 9999)))
        else:  # Both decks are prime, so any of these increments will do.
            moves.append((kind, rng.randint(2, 75)))
    text = "".join(f"{LINES[kind].format(n)}\n" for kind, n in moves)
    return Sample(text, follow(2019, moves, SMALL_DECK), card_at(2020, moves))


def follow(position: int, moves: Moves, size: int) -> int:
    for kind, n in moves:
        if kind == "stack":
            position = size - 1 - position
        else:
            position = (position - n if kind == "cut" else position * n) % size
    return position


def card_at(position: int, moves: Moves) -> int:
    """The card that all the shuffles of the huge deck bring to `position`."""
    shift = follow(0, moves, HUGE_DECK)
    stride = (follow(1, moves, HUGE_DECK) - shift) % HUGE_DECK
    if stride == 1:  # The whole shuffle is one cut.
        return (position - REPEATS * shift) % HUGE_DECK
    # One card never moves, and a shuffle multiplies every other's distance from it by the stride.
    still = shift * pow(1 - stride, -1, HUGE_DECK)
    return (still + (position - still) * pow(stride, -REPEATS, HUGE_DECK)) % HUGE_DECK
