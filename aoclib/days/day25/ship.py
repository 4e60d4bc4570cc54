"""Exploring day 25's ship: walk through every door, and try each item on a copy of the machine.

Rooms are known by their names, not by coordinates, and an item is a trap if the copy that takes it
dies, hangs or cannot move.
"""

from collections.abc import Callable, Iterator

from aoclib import limits
from aoclib.days.day25.replies import HEADING, PASSWORD, VERDICT, Room, listen, read_room
from aoclib.intcode import Machine, protocol_error

WAY_BACK = {"north": "south", "south": "north", "east": "west", "west": "east"}
SAFE, FATAL, STICKY, ENDLESS = "safe", "fatal", "sticky", "endless"
PATIENCE = 6_000  # instructions allowed for taking an item; real ones need about half that

Ship = dict[str, dict[str, str | None]]  # room -> door -> the room behind it, once that is known


def try_item(machine: Machine, item: str, room: Room, patience: int) -> tuple[str, Machine]:
    """What becomes of a copy of `machine` that takes `item` and tries to leave, and that copy."""
    twin = holding = machine.copy()
    holding.talk(f"take {item}", steps=patience)
    if holding.waiting:
        for door in room.doors:  # One may be no good, whatever the droid holds.
            twin = holding.copy()
            if HEADING.search(listen(twin, door, HEADING, patience)):
                return SAFE, holding
    if twin.halted:
        return FATAL, twin
    return (STICKY if twin.waiting else ENDLESS), twin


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
            # A route may be sought from each room, through every door.
            work = len(self.ship) * sum(map(len, self.ship.values()))
            limits.require("steps", work, "The ship has too many rooms.")

    def go(self, door: str) -> None:
        """Go through `door`, and note on the map where the droid ends up."""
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
