"""Day 18: small vaults, built like real ones.

That is: square, with an open hall in the very centre, and round it four mazes without loops. Each
maze has a key, the keys run from `a` with no gap, and each has one door.
"""

from collections.abc import Iterator
from itertools import islice, pairwise, product
from random import Random
from string import ascii_lowercase

from aoclib.coach.cases import Case
from aoclib.coach.day import Day, Size
from aoclib.days.day18 import has_loops, parse, shortest_tour, split
from aoclib.days.day18.vault import collectable
from aoclib.grid import find, neighbours
from aoclib.samples.mazes import carve, dead_ends

CROWD = 20  # keys
# A corridor that fills a quarter of a vault, by its distances from the centre.
WINDING = [
    *[(2, 1), (3, 1), (4, 1), (5, 1), (5, 2), (5, 3), (4, 3), (3, 3)],
    *[(2, 3), (1, 3), (1, 4), (1, 5), (2, 5), (3, 5), (4, 5), (5, 5)],
]
LOOP = """
#############
#a..B.#....c#
#.###.#.###.#
#.#b#.#.#C#.#
#.#.#.#.#.#.#
#...........#
#####.@.#####
#d..........#
#####.#.#####
#####.#.#####
#####.#.#####
#D.A..#....e#
#############"""

# Alone, each upper robot would take its near key first. But that is behind the other's far key.
WAITING = """
#############
#{}#
#####.#.#####
#####.#.#####
#####.#.#####
###aD...Bc###
#####.@.#####
#.AeG...fE.F#
#####.#####C#
#####.#####.#
#####.#######
#####g#######
#############"""


def cases() -> Iterator[Case]:
    yield Case(LOOP.strip())
    for far_keys in "....b#d....", "..b..#..d..", "b....#....d":
        yield Case(WAITING.strip().format(far_keys))


def crowded(rng: Random) -> str:
    """Four corridors of five keys, each behind the door of the last.

    They can be fetched in billions of orders, but there are only 1,296 sets of them to hold.
    """
    marks = dict.fromkeys(product((5, 6, 7), repeat=2), ".") | {(6, 6): "@"}
    keys = iter(rng.sample(ascii_lowercase[:CROWD], CROWD))
    for dx, dy in product((-1, 1), repeat=2):
        cells = [(6 + dx * x, 6 + dy * y) for x, y in WINDING]
        letters = [mark for key in islice(keys, CROWD // 4) for mark in (key, key.upper())]
        places = [cells[index] for index in sorted(rng.sample(range(len(cells)), len(letters)))]
        marks |= dict.fromkeys(cells, ".") | dict(zip(places, letters, strict=True))
    return "\n".join("".join(marks.get((x, y), "#") for x in range(13)) for y in range(13))


def random_case(rng: Random, size: int) -> str:
    if size == 10:
        return crowded(rng)
    centre = 4 + 2 * (size // 4)
    hall = range(centre - 1, centre + 2)
    marks = dict.fromkeys(product(hall, hall), ".") | {(centre, centre): "@"}
    keys, rooms, passages = [], [], []
    for dx, dy in product((-1, 1), repeat=2):
        odd = range(1, centre, 2)
        quarter = {(centre + dx * x, centre + dy * y) for x in odd for y in odd}
        tree = carve(rng, quarter, (centre + dx, centre + dy), branching=0.5)
        marks |= dict.fromkeys(tree, ".")
        keys.append(rng.choice(dead_ends(tree)))
        rooms += [cell for cell in tree if cell in quarter and cell not in keys]
        passages += [cell for cell in tree if cell not in quarter]
    keys += rng.sample(rooms, rng.randint(0, min(size, 6)))
    rng.shuffle(keys)
    marks |= dict(zip(keys, ascii_lowercase, strict=False))
    # Doors go in one by one, each at the first place where it leaves the vault possible.
    side = range(2 * centre + 1)
    text = "\n".join("".join(marks.get((x, y), "#") for x in side) for y in side)
    for door in ascii_lowercase[: len(keys)].upper():
        places = (x + y * (len(side) + 1) for x, y in rng.sample(passages, len(passages)))
        tries = (f"{text[:at]}{door}{text[at + 1 :]}" for at in places if text[at] == ".")
        text = next((it for it in tries if collectable(vault := parse(it)) == vault.all_keys), text)
    return text


def smaller(text: str) -> Iterator[str]:
    """Take out a key with its door, and at last wall up all that leads to neither."""
    keys = "".join(sorted(filter(str.islower, text)))
    for key in keys:
        old, new = key + keys.replace(key, ""), "." + keys[:-1]
        yield text.translate(str.maketrans(old + old.upper(), new + new.upper()))
    rows = [list(row) for row in text.split()]
    ends = find(text.split(), ".")
    while ends:
        x, y = ends.pop()
        ways = [(a, b) for a, b in neighbours((x, y)) if rows[b][a] != "#"]
        if rows[y][x] == "." and len(ways) < 2:
            rows[y][x] = "#"
            ends += ways
    yield "\n".join(map("".join, rows))


def oddity(text: str, part: int) -> str:
    vault = split(parse(text))
    if has_loops(vault):
        return "a corridor forms a loop"
    if len(vault.doors) != len(vault.keys):
        return "a key has no door"
    centre = len(vault.rows) // 2
    has_keys = {(x < centre, y < centre) for x, y in vault.keys}
    return "a quarter of the vault has no key" if len(has_keys) < 4 else ""


def hopeless(text: str, part: int) -> str:
    if sum(map(str.islower, text)) < CROWD:
        return ""
    return (
        f"It was right on every vault with fewer keys, but its work grows too fast: this one has "
        f"{CROWD} and is tiny, and a real one has 26. More time will not help."
    )


def working(text: str, part: int) -> Iterator[str]:
    vault = parse(text) if part == 1 else split(parse(text))
    if part == 2 and len(vault.rows) < 20:
        yield from vault.rows
    yield "One shortest way:"
    for ((before, _), so_far), ((after, _), total) in pairwise(shortest_tour(vault).stops):
        [(a, b)], [(x, y)] = set(before) - set(after), set(after) - set(before)
        yield f"{vault.rows[b][a]} to {vault.rows[y][x]}: {total - so_far} steps, {total} in all"


DAY = Day(
    cases,
    served=lambda text: "\n".join(parse(text).rows),
    random_case=random_case,
    smaller=smaller,
    oddity=oddity,
    working=working,
    seconds=6,
    random_cases=30,
    full_size_cases=1,
    hopeless=hopeless,
    real_size=Size(81, 81, "line"),
)
