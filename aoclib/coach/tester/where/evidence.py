"""What the program's own runs show, when no small change mends it."""

import ast
import re

from aoclib.coach.tester.where.bench import MOST, Bench, Place
from aoclib.days import INTCODE_DAYS

MANY_ROUNDS = 1000
COMPLAINT = re.compile(r"\s*(raise|assert|(sys\.)?exit)\b")


def only_when_failing(bench: Bench) -> list[Place]:
    """The lines that every failing case runs and no passing case does, if they are few.

    That pins down an instruction. Elsewhere such lines only lead up to the fault, as the code for
    a step to the left does to a missing `abs`.
    """
    if not (bench.suspects_computer and bench.passing):
        return []
    places = set.intersection(*(it.places for it in bench.failing))
    places = places.difference(*(it.places for it in bench.passing))
    found = telling(bench, sorted(places))
    if len(found) > MOST:  # The case has several new things. Others may clear some of them.
        found = sorted(set(found).difference(*(it.places for it in bench.later_passes())))
    return found if len(found) <= MOST else []


def crash(bench: Bench) -> list[Place]:
    result = bench.failing[0].result
    return telling(bench, result.stack[-1:] if result.ending == "crashed" else [])


def hang(bench: Bench) -> list[Place]:
    """Of the `while` loops that it was stopped in, the one that went round most each time."""
    result = bench.failing[0].result
    rounds: dict[Place, float] = {}
    for file, line in result.stack if result.ending in ("timed out", "flooded") else ():
        counts = result.counts[file]
        for loop in ast.walk(bench.parsed[file].tree):
            if isinstance(loop, ast.While) and loop.lineno <= line <= (loop.end_lineno or 0):
                rounds[file, loop.lineno] = counts[loop.body[0].lineno] / (counts[loop.lineno] or 1)
    longest = sorted(rounds, key=lambda place: -rounds[place])[:1]
    return telling(bench, [place for place in longest if rounds[place] > MANY_ROUNDS])


def telling(bench: Bench, places: list[Place]) -> list[Place]:
    """Without those that only bear the brunt of a fault elsewhere.

    A `raise` does that. So do the working lines of an Intcode computer that has gone astray.
    """
    working = [it.places for it in bench.passing if bench.report.day in INTCODE_DAYS]
    return [
        place
        for place in places
        if not any(place in it for it in working) and not COMPLAINT.match(bench.text(place))
    ]
