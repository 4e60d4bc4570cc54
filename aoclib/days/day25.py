"""Day 25: walk through every door, try each item on a copy of the machine, then find the weight.

Nothing is assumed about the ship. Rooms are known by their names, not by coordinates, and an item
is a trap if the copy that takes it dies, hangs or cannot move. At the floor, loads are weighed in
Gray code order, and each verdict rules out every load that must be wrong in the same way.
"""

import re
import sys
from collections.abc import Callable, Iterator
from typing import NamedTuple

from aoclib import limits
from aoclib.errors import InputError, excerpt
from aoclib.intcode import Machine, Program, parse_program, protocol_error
from aoclib.parsing import parser

HEADING = re.compile(r"^== (.+) ==\n", re.MULTILINE)
VERDICT = re.compile(r"Droids on this ship are (heavier|lighter)")
PASSWORD = re.compile(r"typing (\d{1,1000})\b")
WAY_BACK = {"north": "south", "south": "north", "east": "west", "west": "east"}

SAFE, FATAL, STICKY, ENDLESS = "safe", "fatal", "sticky", "endless"
TOO_LIGHT, TOO_HEAVY, RIGHT = "too light", "too heavy", "right"
PATIENCE = 6_000  # instructions allowed for taking an item; real ones need about half that
GLANCE = 1_000  # instructions between looks at a reply of which only the start is wanted
STATES_PER_ROOM = (
    500  # what a room counts for against the limit, as routes are sought again and again
)

Ship = dict[str, dict[str, str | None]]  # room -> door -> the room behind it, once that is known


class Room(NamedTuple):
    name: str
    doors: list[str]
    items: list[str]


@parser(25)
def parse(text: str) -> Program:
    return parse_program(text)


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


def try_item(machine: Machine, item: str, room: Room, patience: int) -> tuple[str, Machine]:
    """What becomes of a copy of `machine` that takes `item` and tries to leave, and that copy."""
    twin = machine.copy()
    twin.talk(f"take {item}", steps=patience)
    if twin.waiting:
        holding = twin.copy()
        if not room.doors or HEADING.search(listen(twin, room.doors[0], HEADING, patience)):
            return SAFE, holding
    return FATAL if twin.halted else STICKY if twin.waiting else ENDLESS, twin


def route(ship: Ship, start: str, is_goal: Callable[[str], bool]) -> list[str] | None:
    """The doors from `start` to the nearest room that is a goal, by breadth-first search."""
    queue: list[tuple[str, list[str]]] = [(start, [])]
    seen = {start}
    for room, doors in queue:
        if is_goal(room):
            return doors
        for door, beyond in ship[room].items():
            if beyond and beyond not in seen:
                seen.add(beyond)
                queue.append((beyond, [*doors, door]))
    return None


class Droid:
    """A game in progress, and all that has been learnt from it."""

    def __init__(self, machine: Machine, patience: int = PATIENCE) -> None:
        self.machine = machine.copy()
        self.patience = patience
        self.ship: Ship = {}
        self.items: dict[str, str] = {}  # each one tried, and what came of it
        self.floor: tuple[str, str] | None = None  # the room and the door that lead to it
        self.arrive(self.machine.talk(), by="")

    def arrive(self, reply: str, by: str) -> None:
        self.room = read_room(reply)
        if self.room.name not in self.ship:
            # The likely way back comes last, so that each branch is finished before it is left.
            doors = sorted(self.room.doors, key=lambda door: door == WAY_BACK.get(by))
            self.ship[self.room.name] = dict.fromkeys(doors)
            if len(self.ship) * STATES_PER_ROOM > limits.current().states:
                raise limits.exceeded("states", f"The ship has over {len(self.ship) - 1} rooms.")

    def go(self, door: str) -> None:
        here, twin = self.room.name, self.machine.copy()
        reply = twin.talk(door)
        if VERDICT.search(reply) or (twin.halted and PASSWORD.search(reply)):
            self.floor = here, door
        if twin.waiting and HEADING.search(reply):  # A door that ends the game counts as a wall.
            self.machine = twin
            self.arrive(reply, by=door)
        self.ship[here][door] = self.room.name

    def consider(self, item: str) -> None:
        self.items[item], twin = try_item(self.machine, item, self.room, self.patience)
        if self.items[item] == SAFE:
            self.machine = twin

    def found(self, outcome: str) -> list[str]:
        return [item for item in self.items if self.items[item] == outcome]


def explore(droid: Droid) -> Iterator[str]:
    """Try every item and door that can be reached, yielding each command once it is given."""
    ship = droid.ship
    while True:
        for item in droid.room.items:
            if item not in droid.items:
                droid.consider(item)
                yield f"take {item}"
        doors = route(ship, droid.room.name, lambda room: None in ship[room].values())
        if doors is None:
            return
        untried = [door for door, beyond in ship[droid.room.name].items() if beyond is None]
        for door in doors or untried[:1]:
            droid.go(door)
            yield door


def walk_to_floor(droid: Droid) -> Iterator[str]:
    """Go to the room next to the floor, yielding each door on the way."""
    checkpoint = droid.floor and droid.floor[0]
    doors = route(droid.ship, droid.room.name, lambda room: room == checkpoint)
    if doors is None:
        raise protocol_error(25, "the droid can find no way to a floor that weighs it")
    for door in doors:
        droid.go(door)
        yield door


def gray_code(bits: int) -> list[int]:
    """Every number of `bits` bits, in an order in which neighbours differ in just one."""
    return [number ^ number >> 1 for number in range(2**bits)]


def weighings(count: int, weigh: Callable[[int], str]) -> Iterator[tuple[int, str, list[int]]]:
    """Each load weighed, its verdict, and the loads then left. Bit i of a load is item i."""
    if 2**count > limits.current().states:
        raise limits.exceeded("states", f"{count} safe items make too many loads to choose from.")
    load = everything = 2**count - 1
    loads = [everything ^ dropped for dropped in gray_code(count)]
    steps_left = limits.current().steps
    while loads:
        if (steps_left := steps_left - len(loads)) < 0:
            raise limits.exceeded("steps", f"{count} safe items take too long to sort through.")
        # The next in Gray order if that is one change away, or else whichever needs fewest.
        changes = [(load ^ other).bit_count() for other in loads]
        load = loads[changes.index(min(changes))]
        verdict = weigh(load)
        if verdict == TOO_HEAVY:
            loads = [other for other in loads if load & ~other]  # it must lose something
        elif verdict == TOO_LIGHT:
            loads = [other for other in loads if other & ~load]  # it must gain something
        else:
            loads = []
        yield load, verdict, loads


class Scales:
    """Weighs any load for a droid that stands next to the floor with all the safe items."""

    def __init__(self, droid: Droid) -> None:
        assert droid.floor
        self.machine, self.door = droid.machine.copy(), droid.floor[1]
        self.items = droid.found(SAFE)
        self.held: int = 2 ** len(self.items) - 1
        self.password: int | None = None

    def weigh(self, load: int) -> str:
        for bit, item in enumerate(self.items):
            if (load ^ self.held) >> bit & 1:
                self.machine.talk(f"take {item}" if load >> bit & 1 else f"drop {item}")
        self.held = load
        reply = listen(self.machine.copy(), self.door, VERDICT)
        if verdict := VERDICT.search(reply):
            # The voice speaks of the other droids: if they are heavier, ours is too light.
            return TOO_LIGHT if verdict[1] == "heavier" else TOO_HEAVY
        if not (password := PASSWORD.search(reply)):
            raise protocol_error(25, "the floor gives neither a verdict nor a password")
        self.password = int(password[1])
        return RIGHT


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
    while (password := play(droid := Droid(machine, patience))) is None:
        # What looked endless may only be slow: play again, and wait longer.
        patience *= 8
        if not droid.found(ENDLESS) or patience > machine.budget.left // 2:
            raise no_load_passes(droid)
    return password


def no_load_passes(droid: Droid) -> InputError:
    cause = f"No load of the {len(droid.found(SAFE))} safe items has the weight the floor wants."
    if slow := droid.found(ENDLESS):
        return limits.exceeded(
            "instructions",
            f"{cause} Taking {excerpt(slow[0])} had not ended after {droid.patience:,} "
            "instructions, so it was left behind. The program may be damaged.",
        )
    return InputError(f"{cause} The program may be damaged: check the file, or save it again.")
