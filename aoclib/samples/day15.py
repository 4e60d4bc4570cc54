"""Day 15: a droid in the middle of a 41 by 41 maze, with the oxygen system in a far dead end."""

from collections.abc import Sequence
from random import Random

from aoclib.samples import Sample
from aoclib.samples.building import build
from aoclib.samples.mazes import carve, dead_ends, steps_between, way_to

SIZE = 41
START = 21, 21
FEWEST_STEPS = 200


def droid_program(rows: Sequence[str]) -> str:
    """The program for a map with a wall ('#') all round, a droid 'D' and an oxygen system 'O'."""
    squares = "".join(rows)
    replies = [{"#": 0, "O": 2}.get(square, 1) for square in squares]
    return build("day15", SQUARES=replies, WIDTH=len(rows[0]), START=squares.index("D"))


def generate(rng: Random) -> Sample:
    rooms = {(x, y) for x in range(1, SIZE, 2) for y in range(1, SIZE, 2)}
    while True:
        tree = carve(rng, rooms, START, branching=0.01)
        oxygen = rng.choice(ends := dead_ends(tree))
        steps = len(way_to(tree, oxygen))
        # In a tree, the square farthest from any other is a dead end, or else the root.
        minutes = max(steps_between(tree, oxygen, end) for end in ends)
        if FEWEST_STEPS <= steps < minutes - 20:
            break
    marks = dict.fromkeys(tree, ".") | {START: "D", oxygen: "O"}
    rows = ["".join(marks.get((x, y), "#") for x in range(SIZE)) for y in range(SIZE)]
    return Sample(droid_program(rows), steps, minutes)
