"""Day 25: explore the ship, pick up whatever is safe, and find the load that the floor wants.

Nothing is assumed about the rooms or the items. `replies` reads what the game prints,
`ship` explores, and `loads` does the weighing.
"""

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


def part1(program: Program, patience: int = PATIENCE) -> int:
    machine = Machine(program)
    while True:
        droid = Droid(machine, patience)
        if (password := play(droid)) is not None:
            return password
        # What looked endless may only be slow: play again, and wait longer.
        patience *= 8
        if not droid.found(ENDLESS) or patience > machine.budget.left // 2:
            raise no_load_passes(droid)


def no_load_passes(droid: Droid) -> InputError:
    cause = f"No load of the {len(droid.found(SAFE))} safe items has the weight the floor wants."
    if slow := droid.found(ENDLESS):
        wait = f"Taking {excerpt(slow[0])} had not ended after {droid.patience:,} instructions."
        return limits.exceeded("instructions", f"{cause} {wait}")
    return InputError(cause)
