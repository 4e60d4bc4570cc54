"""Day 24: with one bit for each tile, a few shifts of one integer move every bug at once.

Tile (x, y) of level k is bit 25k + 5y + x. A neighbour is then a fixed number of bits away,
on every level alike, and a single level read as a number is its own biodiversity rating.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from aoclib import limits
from aoclib.errors import InputError
from aoclib.grid import DIRECTIONS, Point, find
from aoclib.reading.parsing import grid_rows, parser

Tile = tuple[int, int, int]  # x, y and level; the levels count up going inwards
Neighbours = Callable[[Tile], Iterable[Tile]]
Wiring = dict[int, int]  # a distance in bits -> the tiles that have a neighbour that far away

SIZE = 5
AREA = SIZE * SIZE
POINTS = [(x, y) for y in range(SIZE) for x in range(SIZE)]
CENTRE = (SIZE // 2, SIZE // 2)
RING = [point for point in POINTS if point != CENTRE]
# Stepping forwards into a grid meets its first line, and backwards its last.
ENTRY = {1: [0], -1: [SIZE - 1], 0: list(range(SIZE))}


def bit(x: int, y: int, level: int = 0) -> int:
    return AREA * level + SIZE * y + x


def pack(points: Iterable[Point]) -> int:
    """A layout of bugs as one number, which is also its biodiversity rating."""
    return sum(1 << bit(x, y) for x, y in points)


@parser(24)
def parse(text: str) -> int:
    rows = grid_rows(text, "#.?", "# for a bug and . for an empty tile")
    if (len(rows[0]), len(rows)) != (SIZE, SIZE):
        raise InputError(f"The grid is {len(rows[0])} wide and {len(rows)} high, not 5 by 5.")
    for x, y in find(rows, "?"):  # how part 2 draws the centre
        if (x, y) != CENTRE:
            raise InputError(f"Row {y + 1}, column {x + 1}: only the centre tile may be '?'.")
    return pack(find(rows, "#"))


def flat_neighbours(tile: Tile) -> Iterator[Tile]:
    """The tiles that share a side with `tile` on a grid that stands alone."""
    x, y, level = tile
    for dx, dy in DIRECTIONS:
        if 0 <= x + dx < SIZE and 0 <= y + dy < SIZE:
            yield x + dx, y + dy, level


def nested_neighbours(tile: Tile, centre: Point = CENTRE) -> Iterator[Tile]:
    """The tiles that share a side with `tile` when each centre holds another grid."""
    x, y, level = tile
    for dx, dy in DIRECTIONS:
        if (x + dx, y + dy) == centre:  # inwards, to the whole edge that faces us
            yield from ((u, v, level + 1) for u in ENTRY[dx] for v in ENTRY[dy])
        elif 0 <= x + dx < SIZE and 0 <= y + dy < SIZE:
            yield x + dx, y + dy, level
        else:  # outwards, to the tile on that side of the centre that we are in
            yield centre[0] + dx, centre[1] + dy, level - 1


def wire(points: Iterable[Point], neighbours: Neighbours, levels: int = 1) -> Wiring:
    """Group the tiles of `levels` levels by how many bits away their neighbours are."""
    masks: Wiring = {}
    for x, y in points:
        for neighbour in neighbours((x, y, 0)):
            distance = bit(*neighbour) - bit(x, y)
            masks[distance] = masks.get(distance, 0) | 1 << bit(x, y)
    every_level = sum(1 << bit(0, 0, level) for level in range(levels))
    return {distance: mask * every_level for distance, mask in masks.items()}


def step(bugs: int, wiring: Wiring) -> int:
    """The bugs one minute later."""
    one = two = three = 0  # the tiles with at least that many bugs beside them
    for distance, tiles in wiring.items():
        beside_a_bug = tiles & (bugs >> distance if distance > 0 else bugs << -distance)
        three |= two & beside_a_bug
        two |= one & beside_a_bug
        one |= beside_a_bug
    exactly_one, exactly_two = one ^ two, two ^ three
    return exactly_one | exactly_two & ~bugs


def life(bugs: int, wiring: Wiring) -> Iterator[int]:
    """The bugs now, and after every minute for ever."""
    while True:
        yield bugs
        bugs = step(bugs, wiring)


@limits.capped("states", "No layout has come round again yet.")
def until_repeat(layouts: Iterable[int]) -> Iterator[int]:
    """The layouts up to the first that has been seen before, which comes last."""
    seen = set()
    for layout in layouts:
        yield layout
        if layout in seen:
            return
        seen.add(layout)


def flat_life(layout: int) -> Iterator[int]:
    return life(layout, wire(POINTS, flat_neighbours))


def part1(layout: int) -> int:
    *_, repeated = until_repeat(flat_life(layout))
    return repeated


def reach(minutes: int) -> int:
    """How many levels the bugs can spread each way: crossing one takes two minutes."""
    return (minutes + 1) // 2


def nested_life(layout: int, minutes: int) -> Iterator[int]:
    """All the levels at each minute from 0 to `minutes`, with level 0 in the middle."""
    depth = reach(minutes)
    limits.require("steps", 2 * depth * minutes, f"{minutes:,} minutes are too many to simulate.")
    wiring = wire(RING, nested_neighbours, levels=2 * depth + 1)
    bugs = (layout & pack(RING)) << bit(0, 0, depth)
    return islice(life(bugs, wiring), minutes + 1)


def part2(layout: int, *, minutes: int = 200) -> int:
    *_, bugs = nested_life(layout, minutes)
    return bugs.bit_count()


def unpack(bugs: int, depth: int = 0) -> set[Tile]:
    """The tiles that hold a bug, where `depth` levels lie outside level 0."""
    return {
        (index % SIZE, index % AREA // SIZE, index // AREA - depth)
        for index, digit in enumerate(reversed(f"{bugs:b}"))
        if digit == "1"
    }
