"""Random mazes for days 15, 18 and 20: rooms on a lattice, two cells apart, joined into a tree."""

from collections.abc import Collection
from random import Random

from aoclib.grid import DIRECTIONS, Point

Tree = dict[Point, Point]  # each open cell but the root, and the next cell towards the root


def rooms_beside(room: Point) -> list[Point]:
    return [(room[0] + 2 * dx, room[1] + 2 * dy) for dx, dy in DIRECTIONS]


def carve(rng: Random, rooms: Collection[Point], root: Point, branching: float = 0.0) -> Tree:
    """Dig on from the newest room, or now and then from any: more `branching`, shorter ways."""
    tree: Tree = {}
    active = [root]
    while active:
        index = rng.randrange(len(active)) if rng.random() < branching else -1
        here = active[index]
        fresh = [to for to in rooms_beside(here) if to in rooms and to not in tree and to != root]
        if fresh:
            there = rng.choice(fresh)
            between = (here[0] + there[0]) // 2, (here[1] + there[1]) // 2
            tree[between], tree[there] = here, between
            active.append(there)
        else:
            del active[index]
    return tree


def way_to(tree: Tree, cell: Point) -> list[Point]:
    """The cells from the root to `cell`, without the root."""
    way = []
    while cell in tree:
        way.append(cell)
        cell = tree[cell]
    return way[::-1]


def steps_between(tree: Tree, one: Point, other: Point) -> int:
    return len(set(way_to(tree, one)) ^ set(way_to(tree, other)))


def dead_ends(tree: Tree) -> list[Point]:
    parents = set(tree.values())
    return [cell for cell in tree if cell not in parents]
