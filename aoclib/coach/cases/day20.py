"""Day 20: thin doughnuts with a few portals.

A real maze has a shortest route that goes no deeper than it has portals, nor below level 25, and
many programs search no further.
"""

from collections.abc import Iterator
from itertools import pairwise, product
from random import Random

from aoclib.coach.cases import Case, with_fewer
from aoclib.coach.day import Day, Size
from aoclib.days.day20 import flat_route, parse, recursive_moves, recursive_route
from aoclib.days.day20.map import MARGIN, outline
from aoclib.grid import find, neighbours
from aoclib.samples import day20
from aoclib.samples.day20 import Spoke, gateway, grow_sectors, spokes
from aoclib.samples.mazes import carve
from aoclib.search import cheapest_route

Plan = list[tuple[int, int]]  # for each portal, the sectors of its inner and its outer end

NAMES = "BC", "DE", "FG", "HJ", "KL", "MN", "PQ", "RS", "TU", "VW"
RIM = 4
DOWN_AND_UP = [(0, 2), (1, 2)]
DEEPEST = 25


def doughnut(rng: Random, plan: Plan, names: tuple[str, ...] = NAMES, is_open: bool = False) -> str:
    """A maze of sectors. AA is in sector 0, and ZZ in sector 1, or in 0 too if it `is_open`."""
    ends = [("AA", 0, +1), ("ZZ", 0 if is_open else 1, +1)]
    for name, (inner, outer) in zip(names, plan, strict=False):
        ends += [(name, inner, -1), (name, outer, +1)]
    sectors = sorted({sector for _, sector, _ in ends})
    needs = [
        max(sum(end[1:] == (sector, side) for end in ends) for side in (-1, 1))
        for sector in sectors
    ]
    height = 2 * RIM + 9 + 2 * max(1, (sum(needs) + 3) // 4)  # Spokes keep clear of the corners.
    width = height + 2 * rng.randrange(2)
    top, bottom, left, right = spokes(width, height, RIM)
    ring = top + right + bottom[::-1] + left[::-1]
    gates: list[tuple[str, Spoke, int]] = []
    while len({spoke.outwards for _, spoke, side in gates if side > 0}) < 4:  # as on a real maze
        chosen = iter(sorted(rng.sample(ring, sum(needs)), key=ring.index))
        owned = [[next(chosen) for _ in range(need)] for need in needs]
        free = {side: [rng.sample(own, len(own)) for own in owned] for side in (-1, 1)}
        gates = [(name, free[side][sectors.index(at)].pop(), side) for name, at, side in ends]
    marks = {
        (x, y): "#"
        for x, y in product(range(width), range(height))
        if not (RIM < x < width - 1 - RIM and RIM < y < height - 1 - RIM)
    }
    for rooms in grow_sectors(rng, owned, {(x, y) for x, y in marks if x % 2 and y % 2}):
        marks |= dict.fromkeys([rooms[0], *carve(rng, set(rooms), rooms[0], 0.3)], ".")
    for gate in gates:
        marks |= gateway(*gate)
    xs, ys = range(-2, width + 2), range(-2, height + 2)
    return "\n".join("".join(marks.get((x, y), " ") for x in xs) for y in ys)


def cases() -> Iterator[Case]:
    deeper = [(0, 2), (2, 3), (1, 4), (4, 3)]
    for seed, (plan, names, feature) in enumerate(
        (
            ([*DOWN_AND_UP, (0, 1)], NAMES, "Portal FG reaches ZZ's corridor, but a level down."),
            (DOWN_AND_UP, NAMES, "The route takes two portals, each of which is one step."),
            (
                [(0, 2), (2, 4), (1, 5), (5, 4), (3, 0), (3, 1)],
                NAMES,
                "KL and MN make another route, but on level 0 the outer portals are walls.",
            ),
            (deeper, NAMES, "The route of part 2 goes two levels down."),
            (deeper, ("BC", "CB", "DE", "ED"), "It has BC and CB, which are different portals."),
            (deeper, ("AZ", "BB", "ZC", "DA"), "Only AA and ZZ are not portals."),
        )
    ):
        yield Case(doughnut(Random(seed), plan, names), feature)
    yield Case(
        doughnut(Random(0), [(0, 0), (0, 0)], is_open=True), unusual="the route needs no portal"
    )


def random_case(rng: Random, size: int) -> str:
    sectors = 3 + size // 3
    more = [(rng.randrange(sectors), rng.randrange(sectors)) for _ in range(1 + size // 2)]
    return doughnut(rng, [(0, 2), (1, rng.randrange(2, sectors)), *more])


def full_size(rng: Random) -> str:
    """Turns down one ring of portals and up another, as in the book's sample, but fewer."""
    plan: Plan = []
    unused = 4
    down, up = rng.choice([(2, 6), (1, 5), (2, 2)])
    for top, bottom, length in (0, 1, down), (1, 1, 7), (1, 2, 1), (2, 2, 9), (3, 2, up):
        between = range(unused, unused + length - 1)
        plan += pairwise([top, *between, bottom])
        unused = between.stop
    return day20.generate(rng, portals=plan).text


def smaller(text: str) -> Iterator[str]:
    """Take out portals, and wall up every corridor that then leads nowhere."""
    maze = parse(text)
    for kept in *with_fewer(maze.portals), maze.portals:
        rows = [list(row) for row in maze.rows]
        for x, y in (tile for it in maze.portals if it not in kept for tile in it[1:]):
            for a, b in neighbours((x, y)):
                if rows[b][a].isalpha():
                    rows[b][a] = rows[2 * b - y][2 * a - x] = " "
        ends = find(maze.rows, ".")
        while ends:
            x, y = ends.pop()
            ways = [(a, b) for a, b in neighbours((x, y)) if rows[b][a] not in "# "]
            if rows[y][x] == "." and len(ways) < 2:
                rows[y][x] = "#"
                ends += ways
        yield "\n".join("".join(row[MARGIN:-MARGIN]) for row in rows[MARGIN:-MARGIN])


def oddity(text: str, part: int) -> str:
    maze, rows = parse(text), text.splitlines()
    sides = rows[0], rows[-1], *("".join(row[at] for row in rows if row) for at in (0, -1))
    if not all(any(map(str.isalpha, side)) for side in sides):
        return "one side of the maze has no label"
    moves = recursive_moves(maze, min(len(maze.portals), DEEPEST))
    route = cheapest_route((maze.start, 0), moves, lambda state: state == (maze.end, 0))
    is_shallow = route and route.cost == recursive_route(maze).cost
    return "" if is_shallow else "the route goes deeper than the maze has portals"


def working(text: str, part: int) -> Iterator[str]:
    maze = parse(text)
    names = {end.tile: name for name, ends in maze.labels.items() for end in ends}
    flat = [((place, 0), steps) for place, steps in flat_route(maze).stops]
    stops = [it for it in (recursive_route(maze).stops if part == 2 else flat) if it[0][0] in names]
    for ((here, _), before), ((there, level), total) in pairwise(stops):
        if names[here] != names[there] or total - before > 1:
            yield f"{names[here]} to {names[there]}: {total - before} steps, {total} in all"
        else:
            yield f"Go through {names[here]}{f' to level {level}' * (part == 2)}: 1 step"


def served(text: str) -> str:
    rows = parse(text).rows
    xs, ys = outline(rows)
    left, right = xs.start - MARGIN, xs.stop + MARGIN
    return "\n".join(row[left:right] for row in rows[ys.start - MARGIN : ys.stop + MARGIN])


DAY = Day(
    cases,
    served=served,
    random_case=random_case,
    full_size=full_size,
    smaller=smaller,
    oddity=oddity,
    working=working,
    random_cases=20,
    real_size=Size(105, 140, "line"),
)
