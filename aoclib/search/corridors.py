"""Shrink a maze of thousands of cells to a graph of the few places where anything happens.

Inside this module the cell (x, y) is the number y * width + x, which is quicker than a tuple.
"""

from collections.abc import Collection, Sequence
from itertools import compress

from aoclib import limits
from aoclib.grid import Point

Graph = dict[Point, dict[Point, int]]  # for each place, the steps to each place next to it

TOO_OPEN = "The maze has too many open cells."
IS_DOT = bytes(code == ord(".") for code in range(256))


def corridor_graph(rows: Sequence[str], landmarks: Collection[Point]) -> Graph:
    """The landmarks and the junctions between them, with every distance as it is in the maze.

    The floor is the dots and the landmarks. None of it may lie on the edge of the map.
    """
    width = len(rows[0])
    floor = bytearray("".join(rows).encode().translate(IS_DOT))
    marked = {y * width + x for x, y in landmarks}
    for cell in marked:
        floor[cell] = 1
    limits.require("states", floor.count(1), TOO_OPEN)
    fill_dead_ends(floor, width, marked)
    return join_corridors(floor, width, marked)


def fill_dead_ends(floor: bytearray, width: int, marked: set[int]) -> None:
    """Wall up each passage that leads to nothing marked, from its far end back."""
    for cell in compress(range(len(floor)), floor):
        while cell not in marked:
            up, left, right = floor[cell - width], floor[cell - 1], floor[cell + 1]
            if up + left + right + floor[cell + width] != 1:
                break
            floor[cell] = 0
            cell += -width if up else -1 if left else 1 if right else width


def join_corridors(floor: bytearray, width: int, marked: set[int]) -> Graph:
    """Follow each corridor from end to end, and keep only its length."""
    exits = {
        cell: [there for there in (cell - width, cell - 1, cell + 1, cell + width) if floor[there]]
        for cell in compress(range(len(floor)), floor)
    }
    limits.require("states", sum(map(len, exits.values())), TOO_OPEN)
    places = {
        cell: (cell % width, cell // width)
        for cell, ways in exits.items()
        if len(ways) > 2 or cell in marked
    }
    graph: Graph = {place: {} for place in places.values()}
    for start, place in places.items():
        for cell in exits[start]:
            behind, steps = start, 1
            while cell not in places:
                one, other = exits[cell]
                behind, cell, steps = cell, other if one == behind else one, steps + 1
            end = places[cell]
            graph[place][end] = min(steps, graph[place].get(end, steps))
    return graph
