"""Reading what day 25's game prints: rooms, the floor's verdicts, and the password."""

import re
import sys
from typing import NamedTuple

from aoclib.errors import excerpt
from aoclib.intcode import Machine, protocol_error

HEADING = re.compile(r"^== (.+) ==\n", re.MULTILINE)
VERDICT = re.compile(r"Droids on this ship are (heavier|lighter)")
PASSWORD = re.compile(r"typing (\d{1,1000})\b")
GLANCE = 1_000  # instructions between looks at a reply of which only the start is wanted


class Room(NamedTuple):
    name: str
    doors: list[str]
    items: list[str]


def read_room(reply: str) -> Room:
    """The last room described in `reply`, which is the one that the droid ends up in."""
    *before, description = HEADING.split(reply)
    if not before:
        raise protocol_error(25, f"it should describe a room, but prints {excerpt(reply.strip())}")
    doors, items = listed("Doors here lead:", description), listed("Items here:", description)
    return Room(before[-1], doors, items)


def listed(title: str, description: str) -> list[str]:
    bullets = f"\n{description}".partition(f"\n{title}\n")[2].partition("\n\n")[0]
    return [line[2:] for line in bullets.split("\n") if line.startswith("- ")]


def listen(
    machine: Machine, command: str, wanted: re.Pattern[str], steps: int = sys.maxsize
) -> str:
    """The reply to `command`, with the machine stopped in mid-sentence once `wanted` turns up."""
    pieces = [machine.talk(command, steps=GLANCE)]
    for _ in range(steps // GLANCE):
        if machine.waiting or machine.halted or wanted.search("".join(pieces[-40:])):
            break
        pieces.append(machine.talk(steps=GLANCE))
    return "".join(pieces)
