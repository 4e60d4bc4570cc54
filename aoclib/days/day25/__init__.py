"""Day 25: explore the ship, pick up whatever is safe, and find the load that the floor wants.

Nothing is assumed about the rooms or the items. `replies` reads what the game prints,
`ship` explores, and `loads` does the weighing.
"""

from collections.abc import Iterator

from aoclib import limits
from aoclib.days.day25.loads import Scales, weighings
from aoclib.days.day25.ship import ENDLESS, PATIENCE, SAFE, Droid, explore, walk_to_floor
from aoclib.errors import InputError, excerpt
from aoclib.intcode import Machine, Program, parse_program
from aoclib.reading.parsing import parser


@parser(25)
def parse(text: str) -> Program:
    return parse_program(text)


def play(droid: Droid) -> int | None:
    """The password, or None if no load of the items that seem safe is right."""
    list(explore(droid))
    list(walk_to_floor(droid))
    scales = Scales(droid)
    for _ in weighings(len(scales.items), scales.weigh):
        pass
    return scales.password


def replays(machine: Machine, droid: Droid) -> Iterator[int]:
    """What looked endless to `droid` may only be slow: play again, and wait longer each time."""
    while droid.found(ENDLESS):
        droid = Droid(machine, 8 * droid.patience)
        if (password := play(droid)) is not None:
            yield password


def part1(program: Program, patience: int = PATIENCE) -> int:
    machine = Machine(program)
    droid = Droid(machine, patience)
    if (password := play(droid)) is not None:
        return password
    cause = f"No load of the {len(droid.found(SAFE))} safe items has the weight the floor wants."
    if slow := droid.found(ENDLESS):
        cause += f" Taking {excerpt(slow[0])} does not seem to end."
    passwords = limits.capped("instructions", cause)(replays)(machine, droid)
    if (password := next(passwords, None)) is None:
        raise InputError(cause)
    return password
