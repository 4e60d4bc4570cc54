"""Day 18's lower bounds: numbers of steps that the rest of a tour cannot take fewer than.

A cell's depth is its distance from the robot's start with the doors open, and each step changes
it by exactly one. So a walk of `inward` steps to greater depth, and the others back, is
2 * inward + (its first depth) - (its last depth) long. A zone is a connected piece of the cells
that are at least some depth in, and every inward step enters exactly one zone. Counting the
times that each zone must be entered therefore bounds the length, in a maze of any shape.
"""

from collections import Counter
from collections.abc import Callable
from functools import cache
from operator import mul

from aoclib.days.day18_vault import Guide, Keys, Vault, spread
from aoclib.grid import Point
from aoclib.groups import Groups

State = tuple[tuple[Point, ...], Keys]  # where the robots stand, and the keys still missing
Estimate = Callable[[State], int]


def zones(vault: Vault, depth: dict[Point, int]) -> Counter[Keys]:
    """For each set of keys, how many zones hold exactly those. Zones grow from the deep end."""
    groups: Groups[Point] = Groups()
    inside: dict[Point, Keys] = {}
    count: Counter[Keys] = Counter()
    for place in sorted(depth, key=depth.__getitem__, reverse=True):
        inside[place] = vault.keys.get(place, 0)
        for neighbour in vault.graph[place]:
            deeper = groups.leader(neighbour)
            if neighbour in inside and groups.join(place, deeper):
                count[inside[deeper]] += depth[deeper] - depth[place]
                inside[place] |= inside[deeper]
    del count[0]
    return +count


class ZoneBound:
    """The bound for one robot, which no other robot can help."""

    def __init__(self, vault: Vault, robot: Point) -> None:
        self.depth = {place: steps for place, steps, _ in spread(vault, robot, vault.keyless)}
        self.keys = {place: key for place, key in vault.keys.items() if place in self.depth}
        self.needs = vault.needs
        self.zones = zones(vault, self.depth)
        self.later = {
            place: [other for other in self.keys if self.needs[other] & key]
            for place, key in self.keys.items()
        }
        self.finishes = [place for place in self.keys if not self.later[place]]
        self.finishes.sort(key=self.depth.__getitem__, reverse=True)
        self._entries: dict[tuple[Point, Point], list[int]] = {}
        self._onward: dict[Point, list[int]] = {}

    def entries(self, here: Point, key: Point) -> list[int]:
        """How often each zone must be entered, to get from `here` to `key` and all after it."""
        if (here, key) not in self._entries:
            start, end = self.keys.get(here, 0), self.keys[key]
            if key not in self._onward:
                self._onward[key] = self.most_entries(key, self.later[key])
            self._entries[here, key] = [
                times + 1 if zone & end and not zone & start else times
                for zone, times in zip(self.zones, self._onward[key], strict=True)
            ]
        return self._entries[here, key]

    def most_entries(self, here: Point, keys: list[Point]) -> list[int]:
        """For each zone, the most entries that any of `keys` forces."""
        wanted = sum(self.keys[key] for key in keys)
        # A key that must wait for another of them is counted among that one's entries.
        counts = [self.entries(here, key) for key in keys if not self.needs[key] & wanted]
        return (
            list(map(max, *counts)) if len(counts) > 1 else (counts or [[0] * len(self.zones)])[0]
        )

    def steps(self, here: Point, missing: Keys) -> int:
        keys = [place for place, key in self.keys.items() if key & missing]
        if not keys:
            return 0
        inward: int = sum(map(mul, self.zones.values(), self.most_entries(here, keys)))
        finish = next(place for place in self.finishes if self.keys[place] & missing)
        return 2 * inward + self.depth[here] - self.depth[finish]


def zone_estimate(guide: Guide) -> Estimate:
    """The sum of the bounds of the robots that have a part of the vault to themselves."""
    robots = guide.vault.robots
    bounds = {number: ZoneBound(guide.vault, robot) for number, robot in enumerate(robots)}
    own_keys = {
        number: sum(bound.keys.values())
        for number, bound in bounds.items()
        if sum(robot in bound.depth for robot in robots) == 1
    }

    @cache
    def share(number: int, here: Point, missing: Keys) -> int:
        guide.spend(len(bounds[number].zones) * (4 + missing.bit_count()) // 6)
        return bounds[number].steps(here, missing)

    def estimate(state: State) -> int:
        places, missing = state
        return sum(share(n, places[n], missing & keys) for n, keys in own_keys.items())

    return estimate


def spanning_tree(guide: Guide, state: State) -> int:
    """The shortest network that joins each missing key to some robot, by Prim's algorithm.

    The rest of a tour is such a network. This bound is the better one in an open room.
    """
    robots, missing = state
    far = len(guide.vault.rows) * len(guide.vault.rows[0])
    gap = {place: far for place, key in guide.vault.keys.items() if key & missing}
    guide.spend((len(gap) + len(robots) + 3) ** 2 // 3)
    joined, total = list(robots), 0
    while gap:
        while joined:
            walks = guide.walks(joined.pop())
            for place, steps in gap.items():
                if place in walks and walks[place].steps < steps:
                    gap[place] = walks[place].steps
        joined.append(min(gap, key=gap.__getitem__))
        total += gap.pop(joined[0])
    return total


def best_estimate(guide: Guide) -> Estimate:
    """The zones' bound; with the spanning tree too, in a vault where that starts out better."""
    by_zones = zone_estimate(guide)
    start = guide.vault.robots, guide.vault.all_keys
    if by_zones(start) >= spanning_tree(guide, start):
        return by_zones
    return lambda state: max(by_zones(state), spanning_tree(guide, state))
