"""Day 20: a doughnut cut into sectors, each a maze of its own, which only portals connect.

The way from AA to ZZ passes two hubs, and arrives on the wrong level. From each hub a ring of
portals leads back to the same hub some levels down. The two rings' lengths share no factor, so
the error can be cancelled, but only by many turns down one ring and many turns up the other.
"""

from itertools import pairwise, permutations
from random import Random
from string import ascii_uppercase
from typing import NamedTuple

from aoclib.grid import Point
from aoclib.samples import Sample
from aoclib.samples.mazes import carve, rooms_beside

RINGS = (7, 10), (7, 11), (8, 9), (8, 11), (9, 10), (9, 11)
DEPTH = 25  # levels, at the least
ENTRANCE, FIRST_HUB, SECOND_HUB, EXIT = range(4)  # the first four sectors
MARGIN = 2


class Spoke(NamedTuple):
    """A straight line of rooms across the doughnut, from the hole to the outside."""

    rooms: list[Point]
    outwards: Point


def generate(rng: Random, scale: int = 1, portals: list[tuple[int, int]] | None = None) -> Sample:
    """`scale` multiplies the width, the height and the number of portals."""
    thickness = scale * rng.randint(12, 15)  # in rooms, as are the sides of the hole
    hole = scale * rng.randint(28, 32), scale * rng.randint(28, 32)
    portals = portals or plan_portals(rng, scale)
    width, height = (2 * (side + 2 * thickness) + 1 for side in hole)
    rim = 2 * thickness
    marks = {
        (x, y): "#"
        for y in range(height)
        for x in range(width)
        if not (rim < x < width - 1 - rim and rim < y < height - 1 - rim)
    }
    sectors = deal_spokes(rng, spokes(width, height, rim), 1 + max(map(max, portals)))
    for rooms in grow_sectors(rng, sectors, {(x, y) for x, y in marks if x % 2 and y % 2}):
        marks |= dict.fromkeys([rooms[0], *carve(rng, set(rooms), rooms[0], 0.15)], ".")

    free = {side: [rng.sample(own, len(own)) for own in sectors] for side in (-1, +1)}
    ends = [("AA", ENTRANCE, +1), ("ZZ", EXIT, +1)]
    names = rng.sample([a + b for a, b in permutations(ascii_uppercase, 2) if a < b], len(portals))
    for name, (above, below) in zip(names, portals, strict=True):
        name = rng.choice([name, name[::-1]])
        ends += [(name, above, -1), (name, below, +1)]
    for name, sector, side in ends:
        marks |= gateway(name, free[side][sector].pop(), side)
    xs, ys = range(-MARGIN, width + MARGIN), range(-MARGIN, height + MARGIN)
    return Sample("".join("".join(marks.get((x, y), " ") for x in xs) + "\n" for y in ys))


def plan_portals(rng: Random, scale: int) -> list[tuple[int, int]]:
    """For each portal, the sector of its inner end, and the one that it leads down to."""
    while True:
        first, second = rng.sample(rng.choice(RINGS), 2)
        down, across = rng.randint(1, 3), rng.randint(1, 3)
        up = 27 - first - second - down - across
        # Every number of turns of the first ring, down or up, that the second ring can cancel:
        turns = [
            n for n in range(-second, second) if (down + across + n * first - up) % second == 0
        ]
        if up > 0 and min(map(abs, turns)) * first >= DEPTH:
            break
    portals: list[tuple[int, int]] = []
    unused = EXIT + 1
    for top, bottom, length in (
        (ENTRANCE, FIRST_HUB, down),
        (FIRST_HUB, FIRST_HUB, first),
        (FIRST_HUB, SECOND_HUB, across),
        (SECOND_HUB, SECOND_HUB, second),
        (EXIT, SECOND_HUB, up),
    ):
        between = range(unused, unused + scale * length - 1)
        portals += pairwise([top, *between, bottom])
        unused = between.stop
    return portals


def spokes(width: int, height: int, rim: int) -> list[list[Spoke]]:
    """The spokes of each side, but for those so near a corner that labels would collide."""
    across = range(rim - 1, 0, -2)
    xs, ys = (range(rim + 5, size - rim - 5, 2) for size in (width, height))
    return [
        [Spoke([(x, y) for y in across], (0, -1)) for x in xs],
        [Spoke([(x, height - 1 - y) for y in across], (0, 1)) for x in xs],
        [Spoke([(x, y) for x in across], (-1, 0)) for y in ys],
        [Spoke([(width - 1 - x, y) for x in across], (1, 0)) for y in ys],
    ]


def deal_spokes(rng: Random, sides: list[list[Spoke]], count: int) -> list[list[Spoke]]:
    """Three spokes side by side for each sector: a hub needs that many for its portals."""
    threes = [side[start : start + 3] for side in sides for start in range(0, len(side) - 2, 3)]
    return rng.sample(threes, count)


def grow_sectors(rng: Random, sectors: list[list[Spoke]], rooms: set[Point]) -> list[list[Point]]:
    """The rooms of each sector, as it spreads from its spokes until it meets the others."""
    owned = [[room for spoke in sector for room in spoke.rooms] for sector in sectors]
    edge = [(room, own) for own in owned for room in own]
    unowned = rooms - {room for room, _ in edge}
    while edge:
        room, own = edge.pop(rng.randrange(len(edge)))
        for there in rooms_beside(room):
            if there in unowned:
                unowned.remove(there)
                own.append(there)
                edge.append((there, own))
    return owned


def gateway(name: str, spoke: Spoke, side: int) -> dict[Point, str]:
    """An opening and its label, at the outer (+1) or inner (-1) end of a spoke."""
    x, y = spoke.rooms[-1 if side > 0 else 0]
    dx, dy = (side * step for step in spoke.outwards)
    marks = "." + (name if dx + dy > 0 else name[::-1])
    return {(x + dx * n, y + dy * n): mark for n, mark in enumerate(marks, 1)}
