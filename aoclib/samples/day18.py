"""Day 18: four mazes round one entrance, with 26 keys, and doors that send one to and fro.

The keys are put in an order first. A door only ever guards keys that come after its own, so that
order is always a way through. It takes each quarter's keys in the best order that there is
without doors, so the answer to part 2 is known, and as in nearly every real input no robot loses
a step by waiting for another.
"""

from collections import Counter
from collections.abc import Iterable
from itertools import count, pairwise
from random import Random
from string import ascii_lowercase

from aoclib.grid import Point
from aoclib.samples import Sample
from aoclib.samples.mazes import Tree, carve, dead_ends, steps_between, way_to

SIZE, CENTRE = 81, 40
ENDS_EACH = 4  # dead ends of each quarter that hold a key
CHAIN = 8  # of those keys, each locked away behind the door of the one before
LATE = 10  # The other doors guard one of this many last keys, which leaves the early ones free.
TRIES_PER_MAZE = 20
CLEAR = 8  # cells of each way from the entrance that hold nothing


def generate(rng: Random) -> Sample:
    quarters = [quarter_maze(rng, dx, dy) for dx in (-1, 1) for dy in (-1, 1)]
    tree = {cell: parent for quarter, _ in quarters for cell, parent in quarter.items()}
    tours = [best_order(tree, ends) for _, ends in quarters]
    turns = [iter(tour) for tour in tours] * ENDS_EACH
    ends = [next(tour) for tour in rng.sample(turns, len(turns))]
    ways = {key: way_to(tree, key) for key in with_keys_on_the_way(rng, tree, ends)}
    names = dict(zip(ways, rng.sample(ascii_lowercase, len(ways)), strict=True))
    chain = sorted(rng.sample(ends, CHAIN), key=ends.index)
    doors = place_doors(rng, tree, ways, dict(pairwise(chain)))

    hall = range(CENTRE - 1, CENTRE + 2)
    marks = dict.fromkeys([*tree, *((x, y) for x in hall for y in hall)], ".")
    marks |= names | {cell: names[key].upper() for cell, key in doors.items()}
    marks[CENTRE, CENTRE] = "@"
    text = "".join("".join(marks.get((x, y), "#") for x in range(SIZE)) + "\n" for y in range(SIZE))
    return Sample(text, part2=sum(tour_length(tree, tour) for tour in tours))


def best_order(tree: Tree, ends: list[Point]) -> list[Point]:
    """A shortest tour of a tree finishes each branch before the next, and ends at its deepest."""
    deepest = set(way_to(tree, max(ends, key=lambda end: len(way_to(tree, end)))))
    return sorted(ends, key=lambda end: [(cell in deepest, cell) for cell in way_to(tree, end)])


def tour_length(tree: Tree, tour: list[Point]) -> int:
    return len(way_to(tree, tour[0])) + sum(steps_between(tree, *leg) for leg in pairwise(tour))


def quarter_maze(rng: Random, dx: int, dy: int) -> tuple[Tree, list[Point]]:
    """A maze, and some of its dead ends, each with a passage of its own in which a door fits."""
    odd = range(1, CENTRE, 2)
    rooms = {(CENTRE + dx * x, CENTRE + dy * y) for x in odd for y in odd}
    for attempt in count():
        if attempt % TRIES_PER_MAZE == 0:
            tree = carve(rng, rooms, (CENTRE + dx, CENTRE + dy), branching=0.03)
        ends = rng.sample(dead_ends(tree), ENDS_EACH)
        uses = Counter(cell for end in ends for cell in way_to(tree, end))
        if all(sum(uses[cell] == 1 for cell in way_to(tree, end)) >= 3 * CLEAR for end in ends):
            break
    return tree, ends


def with_keys_on_the_way(rng: Random, tree: Tree, ends: list[Point]) -> list[Point]:
    """All 26 keys, in the order met when walking to each of `ends` in turn."""
    cells = dict.fromkeys(cell for end in ends for cell in way_to(tree, end)[CLEAR:])
    rooms = [(x, y) for x, y in cells if x % 2 and y % 2 and (x, y) not in ends]
    keys = {*ends, *rng.sample(rooms, len(ascii_lowercase) - len(ends))}
    return [cell for cell in cells if cell in keys]


def place_doors(
    rng: Random, tree: Tree, ways: dict[Point, list[Point]], guards: dict[Point, Point]
) -> dict[Point, Point]:
    """Where each key's door stands: before the key that it `guards`, or else a late one."""
    doors: dict[Point, Point] = {}
    taken: set[Point] = set()  # near a letter, or on the way to a key that must stay open
    keys = list(ways)
    for key in keys:
        taken.update(around(key))

    def passages(cells: Iterable[Point]) -> list[Point]:
        return [(x, y) for x, y in cells if (x + y) % 2 and (x, y) not in taken]

    for number, key in enumerate(keys):
        taken.update(ways[key])
        target = guards.get(key) or rng.choice(keys[number:][-LATE:])
        door = rng.choice(passages(ways[target][CLEAR:]) or passages(tree))
        doors[door] = key
        taken.update(around(door))
    return doors


def around(cell: Point) -> list[Point]:
    """The cells so near that two letters on them would overlap in a picture."""
    return [(cell[0] + dx, cell[1] + dy) for dx in range(-2, 3) for dy in range(-2, 3)]
