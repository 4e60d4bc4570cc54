"""Day 21: a springscript interpreter, with every short stretch of hull that a droid can survive."""

from itertools import product
from random import Random

from aoclib.days.day21.rules import LEAP
from aoclib.samples import Sample
from aoclib.samples.building import build

RUN_UP = 5
WIDTH = 17


def survivable(hull: str) -> bool:
    """Whether some choice of jumps gets across."""
    reached = {0}
    for tile, kind in enumerate(hull):
        if tile in reached and kind == "#":
            reached |= {tile + 1, tile + LEAP}
    return max(reached) >= len(hull)


def hulls(span: int) -> list[str]:
    """Every survivable hull whose holes lie within `span` tiles, from the end of the run-up."""
    patterns = ("#" * RUN_UP + "." + "".join(rest) for rest in product("#.", repeat=span - 1))
    return [hull.ljust(WIDTH, "#") for hull in patterns if survivable(hull)]


def droid(walk: list[str], run: list[str], rng: Random) -> Sample:
    """A program that tests WALK on the hulls `walk`, and RUN on those and then `run`."""
    severity = [rng.randrange(10_000, 300_000) for _ in walk + run]
    damage = [
        weight * sum(tile for tile, kind in enumerate(hull) if kind == ".")
        for weight, hull in zip(severity, walk + run, strict=True)
    ]
    text = build("day21", HULLS=walk + run, WALK_HULLS=len(walk), SEVERITY=severity)
    return Sample(text, sum(damage[: len(walk)]), sum(damage))


def generate(rng: Random) -> Sample:
    single_hole, *walk = hulls(span=4)
    run = [hull for hull in hulls(span=9) if hull != single_hole and hull not in walk]
    rng.shuffle(walk)
    rng.shuffle(run)
    return droid([single_hole, *walk], run, rng)
