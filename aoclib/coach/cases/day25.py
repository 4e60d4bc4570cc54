"""Day 25: small ships. Like a real one, each has eight safe items, of which four pass the floor."""

from collections.abc import Iterator, Sequence
from random import Random

from aoclib.coach.cases import Case
from aoclib.coach.cases.worlds import World, drawing, noted, smaller, working
from aoclib.coach.day import Day, Size
from aoclib.samples.building import build
from aoclib.samples.day25 import HARMLESS, LAST_ROOMS, ROOMS, SAFE_ITEMS, TRAPS, floor_plan

DIRECTIONS = "north", "east", "south", "west"
FIRST_ROOM = "Hull Breach"  # Programs may look for this name, as for those of the last two rooms.
TRAP_EFFECTS = {
    "escape pod": "ends the game",
    "molten lava": "ends the game",
    "photons": "ends the game",
    "giant electromagnet": "stops the droid from moving",
    "infinite loop": "makes the program print for ever",
}


def spiral(count: int) -> list[list[int]]:
    """A corridor that keeps turning right, so that on a grid its rooms would lie on one another."""
    doors = [[-1] * 4 for _ in range(count)]
    for room in range(1, count):
        doors[room - 1][room % 4], doors[room][(room + 2) % 4] = room, room - 1
    return doors


def facing(doors: list[list[int]], direction: int) -> list[list[int]]:
    """The same ship, turned so that the floor lies in `direction` from the checkpoint."""
    turns = (doors[-2].index(len(doors) - 1) - direction) % 4
    return [room[turns:] + room[:turns] for room in doors]


def outline(doors: list[list[int]], labels: Sequence[str], room: int = 0) -> Iterator[str]:
    for way, beyond in zip(DIRECTIONS, doors[room], strict=True):
        if beyond > room:
            yield f"{way}: {labels[beyond]}"
            yield from (f" {line}" for line in outline(doors, labels, beyond))


def ship(rng: Random, doors: list[list[int]], safe: int, traps: Sequence[str] = ()) -> str:
    rooms = [FIRST_ROOM, *rng.sample([*ROOMS], len(doors) - 3), *LAST_ROOMS]
    items = [*rng.sample(SAFE_ITEMS, safe), *traps]
    places = rng.sample(range(1, len(rooms) - 2), len(items))
    weights = [2**power for power in rng.sample(range(safe), safe)] + [0] * len(traps)
    load = sorted(rng.sample(range(safe), safe // 2))
    codes = [rng.randrange(10**6, 10**8) for _ in items]
    wanted = sum(weights[item] for item in load)
    labels = [*rooms]
    for item, place in zip(items, places, strict=True):
        labels[place] += f" ({item})"
    world = World(
        "\n".join(
            ["The rooms, each under the one that leads to it:", FIRST_ROOM, *outline(doors, labels)]
        ),
        [
            *(f"The {trap} {TRAP_EFFECTS[trap]}, if it is taken." for trap in traps),
            "Weights: " + ", ".join(f"{items[item]} {weights[item]}" for item in range(safe)) + ".",
            f"The floor wants {wanted}: {', '.join(items[item] for item in load)}.",
            f"With that load, the last message holds {sum(codes[item] for item in load)}.",
        ],
        smaller=lambda: tiny_ships(doors, traps) if safe > 2 else (),
    )
    text = build(
        "day25",
        ROOMS=rooms,
        DESCRIPTIONS=["It is cold in here."] * len(rooms),
        DOORS=doors,
        ITEMS=items,
        PLACES=places,
        EFFECTS=[TRAPS[item][0] if item in TRAPS else HARMLESS for item in items],
        LAST_WORDS=[TRAPS[item][1] if item in TRAPS else "" for item in items],
        WEIGHTS=weights,
        CODES=codes,
        WANTED=wanted,
    )
    return noted(text, world)


def tiny_ships(doors: list[list[int]], traps: Sequence[str]) -> Iterator[Case]:
    """Ships of two safe items, each with one thing from a ship that has failed."""
    direction = doors[-2].index(len(doors) - 1)
    for seed in range(2):
        rng = Random(seed)
        yield Case(
            ship(rng, facing(floor_plan(5, rng), direction), 2),
            f"This case tries two items, and a floor to the {DIRECTIONS[direction]} of the "
            "checkpoint. A wrong load throws the droid back, so that one reply shows two rooms.",
            (1,),
        )
    for trap in traps:
        rng = Random(trap)
        text = ship(rng, facing(floor_plan(6, rng), direction), 2, [trap])
        yield Case(text, f"This case tries the {trap}, which must be left where it is.", (1,))


def cases() -> Iterator[Case]:
    rng = Random(25)
    yield Case(
        ship(rng, facing(floor_plan(11, rng), 0), 8),
        "This case tries a ship with no traps. Every room must be visited, and an item's name "
        "may have several words.",
        (1,),
    )
    yield Case(
        ship(rng, facing(floor_plan(16, rng), 1), 8, [*TRAPS]),
        "This case tries the five traps, and a floor to the east of the checkpoint.",
        (1,),
    )
    yield Case(
        ship(rng, facing(spiral(11), 2), 8),
        "This case tries rooms that do not fit on a grid: four right turns lead somewhere new. "
        "Know a room by its name.",
        (1,),
    )


def full_size(rng: Random) -> Case:
    return Case(ship(rng, facing(floor_plan(20, rng), 3), 8, [*TRAPS]), parts=(1,))


DAY = Day(
    cases,
    full_size=full_size,
    smaller=smaller,
    has_robot=True,
    working=working,
    drawing=drawing,
    seconds=20,  # There are as many loads to try as on a real ship.
    full_size_cases=1,
    shrinking_runs=6,
    real_size=Size(4750, 4850),
)
