"""Day 20: Dijkstra's algorithm over (place, level), on a maze shrunk to its portals and junctions.

The levels never end, so a search with no route to find would never end either. Whether there is
a route is therefore decided first, exactly, by joining up places without counting any steps.
"""

from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

from aoclib.days.day20.map import Label, read_map
from aoclib.errors import InputError
from aoclib.grid import Point
from aoclib.reading.parsing import parser
from aoclib.search import Moves, Route, cheapest_route
from aoclib.search.corridors import Graph, corridor_graph
from aoclib.search.groups import Groups

State = tuple[Point, int]  # a place, and the level that it is on
Link = tuple[Point, int, int]  # where it leads, its steps, and the change of level
ONLY_PART_1 = "If it is an example for part 1, ask for part 1 alone. If not, check the labels."


class Portal(NamedTuple):
    name: str
    inner: Point
    outer: Point


class Maze:
    def __init__(self, rows: list[str], labels: dict[str, list[Label]]) -> None:
        self.rows, self.labels = rows, labels
        self.start, self.end = labels["AA"][0].tile, labels["ZZ"][0].tile
        self.portals = [
            Portal(name, ends[0].tile, ends[1].tile) for name, ends in labels.items() if ends[1:]
        ]

    @cached_property
    def graph(self) -> Graph:
        return corridor_graph(
            self.rows, [end.tile for ends in self.labels.values() for end in ends]
        )

    @cached_property
    def links(self) -> dict[Point, list[Link]]:
        """The corridors and the portals that leave each place."""
        links = {
            place: [(there, steps, 0) for there, steps in ways.items()]
            for place, ways in self.graph.items()
        }
        for _, inner, outer in self.portals:
            links[inner].append((outer, 1, +1))
            links[outer].append((inner, 1, -1))
        return links


@parser(20)
def parse(text: str) -> Maze:
    rows, found = read_map(text)
    labels: dict[str, list[Label]] = defaultdict(list, AA=[], ZZ=[])
    for label in sorted(found, key=lambda label: label.outer):
        labels[label.name].append(label)
    for name, ends in labels.items():
        if len(ends) != (expected := 1 if name in ("AA", "ZZ") else 2):
            cause = f"The maze should have {expected} of the label {name}, and has {len(ends)}."
            raise InputError(cause)
    return Maze(rows, dict(labels))


def flat_route(maze: Maze) -> Route[Point]:
    def moves(place: Point) -> list[tuple[Point, int]]:
        return [(there, steps) for there, steps, _ in maze.links[place]]

    if route := cheapest_route(maze.start, moves, lambda place: place == maze.end):
        return route
    raise InputError("No route leads from AA to ZZ.")


def same_level_groups(maze: Maze) -> Groups[Point]:
    """Group the places that a walk can join, ending on its first level and never going above it.

    Corridors join places. And where the outer ends of two portals are joined, so are their inner
    ends: go down by one, across on the level below, and come up by the other.
    """
    groups: Groups[Point] = Groups()
    for place, ways in maze.graph.items():
        for there in ways:
            groups.join(place, there)
    growing = True
    while growing:
        growing = False
        way_up: dict[Point, Point] = {}  # for each group below, one place that it leads up to
        for _, inner, outer in maze.portals:
            first = way_up.setdefault(groups.leader(outer), inner)
            growing |= groups.join(first, inner)
    return groups


def deepest_useful_level(maze: Maze) -> int:
    """A shortest route uses each pair of portals for at most one of its nested trips down."""
    return len(maze.portals) * (len(maze.portals) - 1) // 2


def recursive_moves(maze: Maze, deepest: int) -> Moves[State]:
    def moves(state: State) -> list[tuple[State, int]]:
        place, level = state
        return [
            ((there, level + change), steps)
            for there, steps, change in maze.links[place]
            if 0 <= level + change <= deepest
        ]

    return moves


def check_recursive(maze: Maze) -> None:
    """Refuse a maze in which part 2 has no answer."""
    for name, _, _ in maze.portals:
        if maze.labels[name][0].outer == maze.labels[name][1].outer:
            cause = f"Both ends of portal {name} are on one edge, so it leads to no other level."
            raise InputError(cause, ONLY_PART_1)
    groups = same_level_groups(maze)
    if groups.leader(maze.start) != groups.leader(maze.end):
        raise InputError("No route leads from AA to ZZ on level 0, however deep.", ONLY_PART_1)


def recursive_route(maze: Maze) -> Route[State]:
    check_recursive(maze)
    moves, goal = recursive_moves(maze, deepest_useful_level(maze)), (maze.end, 0)
    route = cheapest_route((maze.start, 0), moves, lambda state: state == goal)
    assert route, "AA and ZZ are in one group"
    return route


def part1(maze: Maze) -> int:
    return flat_route(maze).cost


def part2(maze: Maze) -> int:
    return recursive_route(maze).cost
