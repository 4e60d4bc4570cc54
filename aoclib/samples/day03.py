"""Day 3: two wires that set off in opposite directions, wander, and tangle."""

from random import Random

from aoclib.days.day03 import Move, crossings, manhattan, segments
from aoclib.grid import bounds
from aoclib.samples import Sample

MOVES = 301


def wander(rng: Random, heading: str) -> list[Move]:
    """A long first run, then a quarter turn before each move."""
    moves = [(heading, rng.randint(990, 1010))]
    while len(moves) < MOVES:
        heading = rng.choice("UD" if heading in "LR" else "LR")
        moves.append((heading, rng.randint(1, 999)))
    return moves


def is_interesting(wires: list[list[Move]]) -> bool:
    """Whether the wires cross a few dozen times, and each part has a crossing of its own."""
    first, second = (list(segments(moves)) for moves in wires)
    if any(s.left <= 0 <= s.right and s.bottom <= 0 <= s.top for s in first[1:] + second[1:]):
        return False  # Solvers differ on a wire that comes back through the origin.
    found = sorted(crossings(first, second))
    if not 30 <= len(found) <= 120:
        return False
    nearest = min(found, key=lambda crossing: manhattan(crossing.point))
    quickest = min(found, key=lambda crossing: crossing.first_steps + crossing.second_steps)
    xs, ys = bounds(segment.start for segment in first + second)
    # So that a picture is wider than tall, and shows the origin and both answers apart.
    gap = min(manhattan(nearest.point), manhattan(nearest.point, quickest.point))
    return len(xs) > len(ys) and gap > 700


def generate(rng: Random) -> Sample:
    while not is_interesting(wires := [wander(rng, "R"), wander(rng, "L")]):
        pass
    lines = (",".join(f"{heading}{length}" for heading, length in moves) for moves in wires)
    return Sample("\n".join(lines) + "\n")
