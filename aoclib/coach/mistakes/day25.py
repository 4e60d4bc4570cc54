"""Day 25: the game never prints a wrong password, so a wrong answer was misread from its output."""

import re

from aoclib.coach.mistakes import Checkpoints, mistake
from aoclib.days.day25.loads import TOO_HEAVY, Scales
from aoclib.days.day25.ship import SAFE, Droid, explore, route, walk_to_floor
from aoclib.intcode import Machine, Program


def checkpoints(program: Program) -> Checkpoints:
    droid = Droid(Machine(program))
    start = droid.room.name
    list(explore(droid))
    yield "Rooms that the droid can stand in, which leaves out the floor", len(droid.ship)
    if droid.floor:
        checkpoint, door = droid.floor
        doors = route(droid.ship, start, lambda room: room == checkpoint) or []
        yield "A shortest way from the first room on to the floor", ", ".join([*doors, door])
    safe = droid.found(SAFE)
    yield "Items to leave alone", ", ".join(sorted(set(droid.items) - set(safe))) or "none"
    yield "Items that are safe to take", ", ".join(sorted(safe)) or "none"
    list(walk_to_floor(droid))
    scales = Scales(droid)
    heavy = [item for bit, item in enumerate(safe) if scales.weigh(1 << bit) == TOO_HEAVY]
    yield "Safe items that are too heavy even alone", ", ".join(sorted(heavy)) or "none"


@mistake(
    1,
    "The last output taken for the answer",
    "Days 17 and 21 end with one large number, but this game spells its password out in a "
    "sentence, and its last output is a newline. Print the final reply as text. If it does not "
    "speak of a keypad, the game is not won: the load is wrong, or an item has killed the droid.",
)
def last_output(program: Program) -> int | None:
    # Every reply ends as the first one does.
    return next(reversed(Machine(program).run()), None)


@mistake(
    1,
    "Digits from an item's name",
    "One of the items on this ship has digits in its name, and a search of the output for a "
    "number finds those first. Take the number that follows the word `typing`.",
)
def digits_in_a_name(program: Program) -> int | None:
    droid = Droid(Machine(program))
    list(explore(droid))
    digits = re.search(r"\d{1,100}", " ".join(droid.items))
    return int(digits[0]) if digits else None
