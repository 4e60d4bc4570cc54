"""Day 25's scenes: the map of a ship, the lattice of loads, and the game itself."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import chain

from aoclib import viz
from aoclib.days.day25.loads import RIGHT, TOO_HEAVY, TOO_LIGHT
from aoclib.days.day25.replies import HEADING, read_room
from aoclib.days.day25.ship import ENDLESS, FATAL, SAFE, STICKY, Droid, Ship, explore, walk_to_floor
from aoclib.errors import InputError
from aoclib.grid import Point, move
from aoclib.intcode import Machine, Program
from aoclib.viz import (
    FLOOR,
    GREEN,
    INK,
    MUTED,
    ORANGE,
    PAPER,
    PINK,
    SKY,
    WALL,
    YELLOW,
    Box,
    Dot,
    Line,
    Text,
)
from aoclib.viz.marks import Place

STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
MOVED = re.compile(r"^You (take|drop) the (.*)\.", re.MULTILINE)
FLOOR_ROOM = "\nthe floor"  # no room's name has a newline in it
OUTCOMES = {
    SAFE: ("+", GREEN, "safe, so we keep it"),
    FATAL: ("×", PINK, "the copy dies"),
    STICKY: ("U", ORANGE, "the copy cannot move"),
    ENDLESS: ("∞", YELLOW, "the copy never asks for another command"),
}
VERDICTS = {TOO_HEAVY: ORANGE, TOO_LIGHT: SKY, RIGHT: GREEN}
# The chapter's own ship: the place of each room and the item in it, and the doors that lead onward.
ROOMS = {
    "Hall": ((0, 2), ""),
    "Store": ((0, 0), "anvil"),
    "Galley": ((3, 2), "mug"),
    "Cabin": ((6, 2), "kazoo"),
    "Checkpoint": ((3, 0), ""),
    "Floor": ((6, 0), ""),
}
ONWARD = {
    "Hall": {"north": "Store", "east": "Galley"},
    "Galley": {"north": "Checkpoint", "east": "Cabin"},
    "Checkpoint": {"east": "Floor"},
}


def layout(ship: Ship) -> dict[str, Point]:
    """A place for each room. Where a room would land on another, the whole map is stretched."""
    rooms = list(ship)[:1]
    places = {rooms[0]: (0, 0)}
    passages: list[tuple[str, str]] = []
    for room in rooms:
        for door, beyond in ship.get(room, {}).items():
            if beyond is None or beyond in places:
                continue
            step = STEPS.get(door, (1, 0))
            target = move(places[room], step)
            if any(_between(target, places[a], places[b]) for a, b in passages):
                edge = _along(target, step)
                for name, place in places.items():
                    places[name] = move(place, step) if _along(place, step) >= edge else place
            places[beyond] = target
            passages.append((room, beyond))
            rooms.append(beyond)
    return places


def small_ship(ship: Ship) -> viz.Picture:
    scene = viz.Animation(
        alt="Five rooms in a chain that goes east, south, west and north. Its last passage is "
        "shorter than its second, so it ends short of the first room.",
        legend={"room": WALL, "passage": Line([], MUTED)},
    )
    places = {room: (3.2 * x, y) for room, (x, y) in layout(ship).items()}
    for room, doors in ship.items():
        scene.draw(*(Line([places[room], places[to]], MUTED, 3) for to in doors.values() if to))
    for room, (x, y) in places.items():
        scene.draw(
            Box((x - 0.8, y - 0.3), (x + 0.8, y + 0.3), WALL),
            Text((x, y), room, size=20, halo=False),
        )
    return scene.still()


def example_ship(cover: bool = False) -> viz.Animation:
    """Our own small ship. Its first frame shows the map, and the rest explore it depth first."""
    film = viz.Animation(
        alt="A ship of five rooms, three of which hold an item. Beyond the checkpoint is the "
        "floor that weighs the droid, which starts in the hall.",
        legend={"the droid is here": Box((0, 0), (1, 1), ORANGE, 3), "item": YELLOW},
        fps=0.5,
        poster=0,
        cover=cover,
    )

    def box(room: str, colour: viz.Colour, width: float = 0) -> Box:
        x, y = ROOMS[room][0]
        return Box((x - 1.1, y - 0.6), (x + 1.1, y + 0.6), colour, width)

    for room, doors in ONWARD.items():
        film.draw(*(Line([ROOMS[room][0], ROOMS[to][0]], MUTED, 4) for to in doors.values()))
    for room, ((x, y), item) in ROOMS.items():
        film.draw(box(room, SKY if room == "Floor" else FLOOR))
        film.draw(Text((x, y - 0.2), room, PAPER if room == "Floor" else INK, 23, halo=False))
        film.draw(Text((x, y + 0.27), item, YELLOW, 21), name=room)

    def visit(room: str, caption: str) -> None:
        here, item = box(room, ORANGE, 4), ROOMS[room][1]
        film.frame(caption, here)
        if item:
            film.draw(name=room)
            film.frame(f"Take the {item}.", here)
        for door, beyond in ONWARD.get(room, {}).items():
            if beyond == "Floor":
                film.frame(f"The {door} door leads to the floor. Note the way, and stay.", here)
            else:
                visit(beyond, f"Go {door}, and explore the {beyond}.")
                film.frame(f"The {beyond} is finished, so go back to the {room}.", here)

    visit("Hall", "The droid starts in the Hall.")
    return film


def expedition(program: Program) -> viz.Animation:
    """The solver's walk round the ship, a command to a frame."""
    droid = Droid(Machine(program))
    start, story = droid.room, []
    for command in chain(explore(droid), walk_to_floor(droid)):
        story.append((command, droid.room))
    assert droid.floor
    ship = {room: dict(doors) for room, doors in droid.ship.items()}
    ship[droid.floor[0]][droid.floor[1]] = FLOOR_ROOM
    places = layout(ship)
    items = {f"{sign} {name} item": colour for name, (sign, colour, _) in OUTCOMES.items()}
    film = viz.Animation(
        alt=f"A map of {len(droid.ship)} rooms appears as the droid walks. Each item is marked as "
        "safe or as a trap, and the droid ends beside the floor that weighs it.",
        legend={"droid": Box((0, 0), (1, 1), INK, 3), "the floor": SKY, **items},
        fps=2.5,
    )
    drawn: set[str] = set()
    previous = start.name
    for command, room in [("", start), *story]:
        here = places[room.name]
        caption = f"{command or 'Start'}: {room.name}"
        if room.name not in drawn:
            drawn.add(room.name)
            film.draw(_room(here, WALL), *(_stub(here, door) for door in room.doors))
            if not command:
                film.draw(Text(here, "start", size=17, halo=False))
        if command.startswith("take "):
            sign, colour, meaning = OUTCOMES[droid.items[command.removeprefix("take ")]]
            film.draw(_room(here, colour), Text(here, sign, PAPER, 26))
            caption = f"{command}: {meaning}"
        elif (previous, command) == droid.floor:
            floor = places[FLOOR_ROOM]
            film.draw(_passage(here, floor), _room(floor, SKY), Text(floor, "floor", PAPER, 17))
            caption = f"{command}: the floor throws us back to {room.name}"
        elif previous != room.name:
            film.draw(_passage(places[previous], here), name=frozenset((previous, room.name)))
        film.frame(caption, _room(here, INK, size=0.39, width=3))
        previous = room.name
    return film


def small_lattice(names: str, verdicts: Mapping[str, str]) -> viz.Picture:
    """Every load of a few items, each named by a letter, and what some verdicts rule out."""
    scene = viz.Animation(
        alt="The loads of four items in rows by size, joined where they differ by one item. All "
        "above a load that is too heavy, and all below one that is too light, are coloured.",
        legend={
            "weighed": Dot((0, 0), INK, width=2),
            "too heavy": ORANGE,
            "too light": SKY,
            "still possible": WALL,
        },
    )
    places = {load: (x, y * 0.8) for load, (x, y) in _lattice(len(names)).items()}
    for load, place in places.items():
        above = (load | 1 << bit for bit in range(len(names)) if not load >> bit & 1)
        scene.draw(*(Line([place, places[larger]], WALL, 1.5) for larger in above))
    for load, place in places.items():
        held = {name for bit, name in enumerate(names) if load >> bit & 1}
        colour, label = WALL, "".join(sorted(held))
        for weighed, verdict in verdicts.items():
            if held >= set(weighed) if verdict == TOO_HEAVY else held <= set(weighed):
                colour = VERDICTS[verdict]
        ink = INK if colour == WALL else PAPER
        scene.draw(Dot(place, colour, 27), Text(place, label or "none", ink, 18, halo=False))
        if label in verdicts:
            scene.draw(Dot(place, INK, 32, width=3))
    scene.draw(Box((-3.1, -0.45), (3.1, 0.8 * len(names) + 0.45), PAPER, 1))  # room for the discs
    return scene.still()


def lattice(items: Sequence[str], weighings: Sequence[tuple[int, str, list[int]]]) -> viz.Animation:
    """Every load as a bar, coloured as the verdicts rule it out."""
    film = viz.Animation(
        alt=f"All {2 ** len(items)} loads in rows by size. Verdicts colour them from above and "
        f"from below, until weighing {len(weighings)} finds the right one.",
        legend={
            "being weighed": Dot((0, 0), INK, width=2),
            "too heavy": ORANGE,
            "too light": SKY,
            "still possible": WALL,
            "right": GREEN,
        },
        fps=1.5,
    )
    columns = _lattice(len(items))
    tall = max(x for x, _ in columns.values()) / 6 + 1
    places = {load: (x, y * tall) for load, (x, y) in columns.items()}
    left = min(x for x, _ in places.values()) - tall * 0.6

    def bar(load: int, colour: viz.Colour) -> Box:
        x, y = places[load]
        return Box((x - 0.38, y - tall * 0.36), (x + 0.38, y + tall * 0.36), colour)

    film.draw(*(bar(load, WALL) for load in places))
    film.draw(Text((left, -tall * 0.8), "Items held", MUTED, 17, "left"))
    for row in range(len(items) + 1):
        film.draw(Text((left, row * tall), str(len(items) - row), MUTED, 17))
    film.frame(f"{len(places)} loads are possible")
    possible = set(places)
    for number, (load, verdict, remaining) in enumerate(weighings, 1):
        settled = sorted(possible - set(remaining)) if verdict != RIGHT else [load]
        film.draw(*(bar(other, VERDICTS[verdict]) for other in settled))
        possible = set(remaining)
        names = ", ".join(item for bit, item in enumerate(items) if load >> bit & 1) or "nothing"
        rest = f", leaving {len(remaining)}" if remaining else ""
        film.frame(f"{number}. {names}: {verdict}{rest}", Dot(places[load], INK, 20, width=3))
    return film


class Game:
    """The adventure, with a copy of the machine kept from before each command."""

    PATIENCE = 200_000  # instructions allowed for one reply
    SHOWN = 150  # characters of a reply that does not end

    def __init__(self, program: Program) -> None:
        machine = Machine(program)
        self.turns = [(machine, machine.talk(steps=self.PATIENCE))]
        self.abandoned: list[list[tuple[Machine, str]]] = []  # the game before each restart

    def restart(self) -> None:
        if len(self.turns) > 1:
            self.abandoned.append(self.turns)
            self.turns = self.turns[:1]

    def undo(self) -> None:
        if len(self.turns) > 1:
            self.turns.pop()
        elif self.abandoned:
            self.turns = self.abandoned.pop()

    def type(self, command: str) -> None:
        if not self.turns[-1][0].waiting:
            raise InputError("The game is taking no more commands. Press Undo or Restart.")
        machine = self.turns[-1][0].copy()
        reply = machine.talk(command, steps=self.PATIENCE)
        self.turns.append((machine, f"> {command}\n\n{reply.strip()}"))

    def room(self) -> tuple[str, list[str]]:
        """The room as it was last described but without its items, and those that lie there now."""
        text, items = "", []
        for _, reply in self.turns:
            if HEADING.search(reply):
                text, items = (
                    reply[[*HEADING.finditer(reply)][-1].start() :],
                    read_room(reply).items,
                )
            elif moved := MOVED.search(reply):
                items = [item for item in items if item != moved[2]]
                items += [moved[2]] if moved[1] == "drop" else []
        return text.partition("Items here:")[0].partition("Command?")[0].strip(), items

    def carried(self) -> list[str]:
        last = {moved[2]: moved[1] for _, reply in self.turns if (moved := MOVED.search(reply))}
        return [item for item, verb in last.items() if verb == "take"]

    def buttons(self) -> dict[str, Callable[[], None]]:
        """Those that come and go are last, so that no other moves under the reader's finger."""
        verbs = dict.fromkeys(self.room()[1], "take") | dict.fromkeys(self.carried(), "drop")
        handling = [f"{verb} {item}" for item, verb in sorted(verbs.items())]
        fixed, changing = (
            {command: partial(self.type, command) for command in commands}
            for commands in ([*STEPS, "inv"], handling)
        )
        return {"Undo": self.undo, **fixed, "Restart": self.restart, **changing}

    def screen(self) -> str:
        machine, reply = self.turns[-1]
        if machine.waiting:
            if not HEADING.search(reply):  # Keep the doors in sight.
                text, items = self.room()
                lying = "".join(f"\n- {item}" for item in items)
                reply = "\n\n".join(filter(None, [text, lying and f"Items here:{lying}", reply]))
            return reply.strip()
        if machine.halted:
            return f"{reply}\n\n[The program has halted.]"
        return f"{reply[: self.SHOWN]}…\n\n[Still going after {self.PATIENCE:,} instructions.]"


def play(program: Program) -> viz.Controls:
    game = Game(program)
    return viz.Controls(
        game.screen,
        "Play with the buttons, or type a command. Undo takes back any move, even a Restart.",
        buttons=game.buttons,
        command=viz.Command(lambda line: game.type(line.strip()), example="drop kazoo"),
    )


def _along(place: Point, step: Point) -> int:
    return place[0] * step[0] + place[1] * step[1]


def _between(place: Point, one: Point, other: Point) -> bool:
    return all(min(a, b) <= at <= max(a, b) for at, a, b in zip(place, one, other, strict=True))


def _room(place: Point, colour: viz.Colour, size: float = 0.32, width: float = 0) -> Box:
    x, y = place
    return Box((x - size, y - size), (x + size, y + size), colour, width)


def _stub(place: Point, door: str) -> Line:
    (x, y), (dx, dy) = place, STEPS.get(door, (0, 0))
    return Line([(x + 0.32 * dx, y + 0.32 * dy), (x + 0.46 * dx, y + 0.46 * dy)], MUTED, 3)


def _passage(one: Point, other: Point) -> Line:
    (x0, y0), (x1, y1) = one, other
    share = 0.32 / max(abs(x1 - x0), abs(y1 - y0))
    dx, dy = (x1 - x0) * share, (y1 - y0) * share
    return Line([(x0 + dx, y0 + dy), (x1 - dx, y1 - dy)], MUTED, 3)


def _lattice(count: int) -> dict[int, Place]:
    """Each load's column and row: the full load on top, and each row centred."""
    places: dict[int, Place] = {}
    for size in range(count + 1):
        row = [load for load in range(2**count) if load.bit_count() == size]
        places |= {load: (at - (len(row) - 1) / 2, count - size) for at, load in enumerate(row)}
    return places
