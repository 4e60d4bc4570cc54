"""Day 18's lower bound: a number of steps that the rest of a tour cannot take fewer than.

A cell's depth is its distance from the robot's start with the doors open, and each step changes
it by exactly one. A zone is a connected piece of the cells that are at least some depth in, so
each step crosses the border of exactly one zone. Counting the crossings that the keys and doors
force on each border therefore bounds the length of a tour, in a maze of any shape.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import compress
from operator import add, mul, ne

from aoclib import limits
from aoclib.days.day18.vault import TOO_MANY, Estimate, Guide, Keys, State, Vault, spread
from aoclib.grid import Point
from aoclib.search.groups import Groups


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
    """The bound for one robot, which no other can help. Each list has an entry for each zone."""

    def __init__(self, vault: Vault, robot: Point) -> None:
        self.depth = {place: steps for place, steps, _ in spread(vault, robot, vault.keyless)}
        self.keys = {place: key for place, key in vault.keys.items() if place in self.depth}
        self.needs = vault.needs
        self.zones = zones(vault, self.depth)
        self.later = {  # for each key, those that need it
            place: sum(self.keys[other] for other in self.keys if self.needs[other] & key)
            for place, key in self.keys.items()
        }
        self.finishes = {place: key for place, key in self.keys.items() if not self.later[place]}
        # A search asks these the same few questions thousands of times.
        self.between, self.firsts = cache(self._between), cache(self._firsts)
        self.onward, self.via = cache(self._onward), cache(self._via)

    def _between(self, one: Point, other: Point) -> list[bool]:
        """Whether a zone's border lies between two places: one is inside it, and one outside."""
        both = self.keys.get(one, 0) ^ self.keys.get(other, 0)
        return [(zone & both).bit_count() == 1 for zone in self.zones]

    def _firsts(self, keys: Keys) -> list[Point]:
        """Those of `keys` that need none of the others."""
        return [at for at, key in self.keys.items() if key & keys and not self.needs[at] & keys]

    def _onward(self, key: Point) -> list[int]:
        return self.crossings(key, self.later[key])

    def _via(self, here: Point, key: Point) -> list[int]:
        return list(map(add, self.between(here, key), self.onward(key)))

    @limits.capped("steps", TOO_MANY, len)
    def chains(self, here: Point, keys: Keys) -> Iterator[list[int]]:
        """For each of `keys` that could come first, the crossings that its chains force."""
        return (self.via(here, key) for key in self.firsts(keys))

    def crossings(self, here: Point, keys: Keys) -> list[int]:
        """For each zone, the most crossings of its border that any chain of `keys` forces."""
        chains = list(self.chains(here, keys))
        if len(chains) > 1:
            return list(map(max, *chains))
        return chains[0] if chains else [0] * len(self.zones)

    def steps(self, here: Point, missing: Keys) -> int:
        crossings = self.crossings(here, missing)
        forced: int = sum(map(mul, self.zones.values(), crossings))
        # An odd count ends on the other side of a border. If that is wrong, it takes one more.
        odd = [count % 2 for count in crossings]
        to_finish = [
            sum(compress(self.zones.values(), map(ne, odd, self.between(here, finish))))
            for finish, key in self.finishes.items()
            if key & missing
        ]
        return forced + min(to_finish, default=0)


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
        return bounds[number].steps(here, missing)

    def estimate(state: State) -> int:
        places, missing = state
        return sum(share(n, places[n], missing & keys) for n, keys in own_keys.items())

    return estimate
