"""Day 25: a ship of twenty rooms, with eight safe items, five traps and one load that passes."""

from random import Random
from typing import Any

from aoclib.samples import Sample
from aoclib.samples.building import build

START = {"Boot Room": "Snow melts off your tracks and drains away through the grating."}
ROOMS = {
    "Aviary": "One partridge, and a great many empty perches.",
    "Bakery": "The ovens are cold, but the air still smells of ginger.",
    "Bell Tower": "Every clapper has been wrapped in a sock for the night.",
    "Boiler Room": "It burns coal. There is never any shortage.",
    "Chart Room": "All the maps show roofs.",
    "Clock Shop": "Twenty-four clocks, each a minute short of midnight somewhere.",
    "Glue Store": "You decide not to lean on anything.",
    "Greenhouse": "Rows of small firs turn slowly towards a lamp.",
    "Hayloft": "Someone has been sleeping here, antlers and all.",
    "Ice Rink": "It was a swimming pool until the heating failed.",
    "Laundry": "Everything white has come out pink again.",
    "Library": "It holds one very long list, in two copies.",
    "Lost Property": "A thousand left gloves wait in hope.",
    "Map Vault": "The globe is worn smooth at the top.",
    "Music Room": "The piano knows nine carols and is tired of them.",
    "Paint Shop": "There are two colours, and the green is running low.",
    "Pantry": "The carrots are kept under lock and key.",
    "Post Room": "Sacks of letters reach the ceiling. Most are in crayon.",
    "Ribbon Loft": "Loose ends drift about in the low gravity.",
    "Sauna": "A small puddle wears a scarf and a top hat.",
    "Test Chimney": "A chalk mark halfway down records the best attempt.",
    "Toy Hospital": "A bear is recovering well from a new ear.",
}
# Solvers look for these two names, and for the five traps.
LAST_ROOMS = {
    "Security Checkpoint": "A velvet rope, and a notice: ONE DROID AT A TIME ON THE SCALES.",
    "Pressure-Sensitive Floor": "The tiles sink a little, and something starts to hum.",
}
HARMLESS, FATAL, STICKY, ENDLESS = range(4)
TRAPS = {
    "escape pod": (FATAL, "It takes you, rather. The ship dwindles to a speck."),
    "molten lava": (FATAL, "Your gripper drips onto the deck, and the rest of you follows."),
    "photons": (FATAL, "Those were all the ones there were. You never find the door."),
    "giant electromagnet": (STICKY, ""),
    "infinite loop": (ENDLESS, ""),
}
SAFE_ITEMS = [
    "abacus",
    "ball of wool",
    "brass key",
    "clockwork mouse",
    "egg whisk",
    "hourglass",
    "jar of buttons",
    "kazoo",
    "mince pie",
    "odd sock",
    "paper crown",
    "rubber duck",
    "slide rule",
    "spinning top",
    "tin whistle",
    "walnut",
]
STEPS = [(0, -1), (1, 0), (0, 1), (-1, 0)]  # north, east, south, west
DECK = 3, 2  # how far the ship may reach from the first room, across and along


def floor_plan(count: int, rng: Random) -> list[list[int]]:
    """For each room, the room in each direction or -1: a tree with a corridor at each end."""
    while True:
        places = [(0, 0)]
        doors = [[-1] * 4 for _ in range(count)]
        for room in range(1, count):
            ways = [
                (parent, direction, (x + dx, y + dy))
                for parent, (x, y) in enumerate(places)
                for direction, (dx, dy) in enumerate(STEPS)
                if (x + dx, y + dy) not in places
                and abs(x + dx) <= DECK[0]
                and abs(y + dy) <= DECK[1]
                and (parent == room - 1 or (parent > 0 and room < count - 2))
            ]
            if not ways:
                break
            # Growing from the newest rooms makes long passages.
            parent, direction, place = rng.choice(ways[-6:] if rng.random() < 0.6 else ways)
            doors[parent][direction], doors[room][(direction + 2) % 4] = room, parent
            places.append(place)
        else:
            return doors


def design(rng: Random, safe_items: list[str]) -> tuple[dict[str, Any], int]:
    """The constants of the program, and the password."""
    rooms = START | dict(rng.sample(list(ROOMS.items()), 17)) | LAST_ROOMS
    items = dict.fromkeys(safe_items, (HARMLESS, "")) | TRAPS
    # Each weight is more than all the smaller ones together, so no two loads weigh the same.
    weights: list[int] = []
    for _ in safe_items:
        weights.append(sum(weights) + rng.randint(1, 9))
    # The heaviest is a decoy, and the first thing that any droid finds. PyPI's advent-of-code
    # aborts if it meets the right load before one that is too heavy.
    weights = [weights.pop(), *rng.sample(weights, len(weights))]
    codes = [rng.randrange(10**6, 10**8) for _ in items]
    right_load = rng.sample(range(1, len(safe_items)), len(safe_items) // 2)
    constants = {
        "ROOMS": list(rooms),
        "DESCRIPTIONS": list(rooms.values()),
        "DOORS": floor_plan(len(rooms), rng),
        "ITEMS": list(items),
        "PLACES": [1, *rng.sample(range(2, len(rooms) - 2), len(items) - 1)],
        "EFFECTS": [effect for effect, _ in items.values()],
        "LAST_WORDS": [words for _, words in items.values()],
        "WEIGHTS": weights + [0] * len(TRAPS),
        "CODES": codes,
        "WANTED": sum(weights[item] for item in right_load),
    }
    return constants, sum(codes[item] for item in right_load)


def generate(rng: Random) -> Sample:
    constants, password = design(rng, rng.sample(SAFE_ITEMS, 8))
    return Sample(build("day25", **constants), password)
