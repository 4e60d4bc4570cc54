"""Day 21: a springscript is a Boolean formula. Reason one out, and learn from it if it falls.

The reasoned scripts are tried first. When one falls, the program draws the hull that beat it, and
`search` looks for a script that crosses every hull seen so far.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from aoclib.days.day21.rules import LEAP, Script
from aoclib.errors import excerpt
from aoclib.intcode import Machine, Program, ascii_text, parse_program, protocol_error
from aoclib.reading.parsing import parser

SENSORS = {"WALK": "ABCD", "RUN": "ABCDEFGHI"}
# J = not (A and B and C) and D
WALK_SCRIPT = ("OR A J", "AND B J", "AND C J", "NOT J J", "AND D J")
# J = not (A and B and (C or not H)) and D
RUN_SCRIPT = ("NOT H J", "OR C J", "AND B J", "AND A J", "NOT J J", "AND D J")


class Attempt(NamedTuple):
    script: Script
    damage: int | None = None  # reported if the droid got across
    hull: str = ""  # otherwise, the stretch on which it fell: "#" is ground and "." a hole


@parser(21)
def parse(text: str) -> Program:
    return parse_program(text)


def jumps(script: Script, view: str) -> bool:
    """Whether `script` jumps when `view` is the hull ahead. Past the view's end is ground."""
    registers = {name: view[at : at + 1] != "." for at, name in enumerate(SENSORS["RUN"])}
    registers["T"] = registers["J"] = False
    for operation, x, y in map(str.split, script):
        if operation == "AND":
            registers[y] = registers[x] and registers[y]
        elif operation == "OR":
            registers[y] = registers[x] or registers[y]
        else:
            registers[y] = not registers[x]
    return registers["J"]


def footsteps(script: Script, hull: str) -> list[int]:
    """The tiles on which the droid comes down. The last is a hole, or is past the end."""
    tiles = [0]
    while (here := tiles[-1]) < len(hull) and hull[here] == "#":
        tiles.append(here + (LEAP if jumps(script, hull[here + 1 :]) else 1))
    return tiles


def crosses(script: Script, hull: str) -> bool:
    return footsteps(script, hull)[-1] >= len(hull)


def attempt(droid: Machine, script: Script, mode: str) -> Attempt:
    """Type `script` and then `mode` into a copy of `droid`, and see how it fares."""
    droid = droid.copy()
    outputs = droid.run(*map(ord, "\n".join([*script, mode, ""])))
    if droid.inputs or not droid.halted or not outputs:
        raise protocol_error(21, "it does not read a whole springscript, report and halt")
    if outputs[-1] > 127:
        return Attempt(script, damage=outputs[-1])
    hull = drawn_hull(ascii_text(outputs))
    if crosses(script, hull):
        raise protocol_error(21, f"it draws a fall on {excerpt(hull)}, which the script crosses")
    return Attempt(script, hull=hull)


def drawn_hull(report: str) -> str:
    """The hull in a drawing of a fall. In the first frame the droid stands just above it."""
    frame = re.search(r"^(\.*)@\.*\n([#.]+)$", report, re.MULTILINE)
    if not frame:
        ending = excerpt(report.strip().rpartition("\n")[2], 80)
        raise protocol_error(21, f"it neither reports damage nor draws a fall, but says {ending}")
    return frame[2][len(frame[1]) :]


def attempts(program: Program, script: Script, mode: str) -> Iterator[Attempt]:
    """Try `script`, then scripts that have learnt from each fall, until one gets across."""
    droid = Machine(program)
    yield (latest := attempt(droid, script, mode))
    if latest.damage is None:
        from aoclib.days.day21.search import Learner  # real inputs never need it

        learner = Learner(SENSORS[mode])
        while latest.damage is None:
            yield (latest := attempt(droid, learner.learn(latest.hull), mode))


def hull_damage(program: Program, script: Script, mode: str) -> int:
    return next(tried.damage for tried in attempts(program, script, mode) if tried.damage)


def part1(program: Program, script: Script = WALK_SCRIPT) -> int:
    return hull_damage(program, script, "WALK")


def part2(program: Program, script: Script = RUN_SCRIPT) -> int:
    return hull_damage(program, script, "RUN")
