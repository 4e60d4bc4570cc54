"""Day 18's vault: what can be collected, in what order, and by which walks.

A set of keys is one integer, with a bit for each letter. A door has the bit of its key.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, cached_property
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple

from aoclib import limits
from aoclib.grid import Point, find
from aoclib.search import cheapest_first
from aoclib.search.corridors import Graph, corridor_graph

Keys = int
State = tuple[tuple[Point, ...], Keys]  # where the robots stand, and the keys still missing
Estimate = Callable[[State], int]
BIT = {letter: 1 << number for number, letter in enumerate(ascii_lowercase)}
NEVER = 10**9  # the length of a walk that cannot be made
TOO_MANY = "The vault leaves too many ways to collect its keys to compare them all."


class Walk(NamedTuple):
    steps: int
    doors: Keys  # passed on the way
    keys: Keys  # passed on the way, not counting the two ends


class Vault:
    def __init__(self, rows: list[str]) -> None:
        self.rows = rows
        marks = {(x, y): rows[y][x] for x, y in find(rows, "@" + ascii_lowercase + ascii_uppercase)}
        self.robots = tuple(place for place, mark in marks.items() if mark == "@")
        self.keys = {place: BIT[mark] for place, mark in marks.items() if mark.islower()}
        self.doors = {place: BIT[mark.lower()] for place, mark in marks.items() if mark.isupper()}
        self.all_keys = sum(self.keys.values())
        self.start: State = self.robots, self.all_keys
        self.keyless = sum(set(self.doors.values())) & ~self.all_keys  # doors that never open

    @cached_property
    def graph(self) -> Graph:
        return corridor_graph(self.rows, [*self.robots, *self.keys, *self.doors])

    @cached_property
    def needs(self) -> dict[Point, Keys]:
        """For each key, the others that every tour collects before it."""
        without = {key: collectable(self, banned=key) for key in self.keys.values()}
        return {
            place: sum(other for other in without if other != key and not without[other] & key)
            for place, key in self.keys.items()
        }


def letters(keys: Keys) -> str:
    return "".join(letter for letter, bit in BIT.items() if keys & bit)


def collectable(vault: Vault, banned: Keys = 0) -> Keys:
    """All the keys that the robots can get, in any number of steps, never touching `banned`."""
    held, seen, to_visit = 0, set(vault.robots), list(vault.robots)
    waiting = defaultdict(list)  # doors that were reached before their key
    while to_visit:
        place = to_visit.pop()
        key, door = vault.keys.get(place, 0), vault.doors.get(place, 0)
        if door & ~held:
            waiting[door].append(place)
        elif not key & banned:
            held |= key
            to_visit += waiting.pop(key, [])
            for there in vault.graph[place]:
                if there not in seen:
                    seen.add(there)
                    to_visit.append(there)
    return held


def spread(
    vault: Vault, start: Point, shut: Keys, estimate: Callable[[Point], int] | None = None
) -> Iterator[tuple[Point, int, Point]]:
    """Dijkstra's algorithm from `start`, with the doors `shut` as walls and the others open."""
    graph, doors = vault.graph, vault.doors

    def open_ways(place: Point) -> list[tuple[Point, int]]:
        return [way for way in graph[place].items() if not doors.get(way[0], 0) & shut]

    return cheapest_first(start, open_ways if shut else lambda at: graph[at].items(), estimate)


def walks_along(
    vault: Vault, search: Iterator[tuple[Point, int, Point]]
) -> Iterator[tuple[Point, Walk]]:
    """Each key that a search comes to, and its walk there."""
    start, _, _ = next(search)
    passed = {start: (0, 0)}
    for place, steps, previous in search:
        doors, keys = passed[previous]
        if place in vault.keys:
            yield place, Walk(steps, doors, keys)
        passed[place] = doors | vault.doors.get(place, 0), keys | vault.keys.get(place, 0)


def walks_from(vault: Vault, start: Point, shut: Keys) -> dict[Point, Walk]:
    """A shortest walk from `start` to each key that can be reached past the doors `shut`."""
    return dict(walks_along(vault, spread(vault, start, shut)))


class Guide:
    """Finds walks for one tour, and remembers them."""

    def __init__(self, vault: Vault) -> None:
        self.vault = vault
        limits.require("states", len(vault.graph) * len(vault.keys), TOO_MANY)  # for `vault.needs`
        self.walks, self.steps_to = cache(self._walks), cache(self._steps_to)
        self.way_round = cache(self._way_round)
        self.targets, self.ready = cache(self._targets), cache(self._ready)

    def _walks(self, start: Point) -> dict[Point, Walk]:
        """A shortest walk to each key, with all the doors open that ever will be."""
        return walks_from(self.vault, start, self.vault.keyless)

    def _steps_to(self, key: Point) -> dict[Point, int]:
        return {place: steps for place, steps, _ in spread(self.vault, key, self.vault.keyless)}

    def _way_round(self, start: Point, key: Point, shut: Keys) -> Walk | None:
        """A shortest walk that avoids the doors `shut`, by A*: with them open it is no longer."""
        vault, estimate = self.vault, self.steps_to(key).__getitem__
        search = spread(vault, start, shut | vault.keyless, estimate)
        return next((walk for place, walk in walks_along(vault, search) if place == key), None)

    def walk(self, start: Point, key: Point, missing: Keys) -> Walk | None:
        """The shortest walk to `key` that needs none of the `missing` keys, if there is one."""
        walk, shut = self.walks(start).get(key), 0
        while walk and walk.doors & missing:
            shut |= walk.doors & missing  # Those are locked: look for a way round them.
            walk = self.way_round(start, key, shut)
        return walk

    def _targets(self, start: Point) -> list[tuple[Point, Keys, Walk]]:
        return [(place, self.vault.keys[place], walk) for place, walk in self.walks(start).items()]

    def _ready(self, missing: Keys) -> Keys:
        """The missing keys that need none of the others."""
        needs, keys = self.vault.needs, self.vault.keys
        return missing & sum(key for place, key in keys.items() if not needs[place] & missing)

    @limits.capped("steps", TOO_MANY, lambda fetch: 1 + fetch[1].bit_count())
    def next_keys(self, start: Point, missing: Keys) -> Iterator[tuple[Point, Keys, int]]:
        """Each key that could be the next: its place, the keys then left, and the steps to it."""
        ready = self.ready(missing)
        for place, key, direct in self.targets(start):
            if key & ready:
                walk = self.walk(start, place, missing) if direct.doors & missing else direct
                if walk and not walk.keys & ready:  # A walk over another key is two moves.
                    yield place, missing ^ key, walk.steps

    def fetches(self, start: Point, missing: Keys) -> list[tuple[Point, Keys, int]]:
        """`next_keys` as first released, with each key's own bit in place of those left."""
        return [(at, missing ^ left, steps) for at, left, steps in self.next_keys(start, missing)]
