"""Day 18's lower bound for open ground: the cheapest network that links the missing keys.

The rest of a tour is a network that joins each missing key to a robot, so it is no shorter than
the cheapest such network. That may branch, as no tour can. To discourage it (after Held and
Karp), each place charges a toll for every link that ends there. A tour has at most two links at a
key and one at a robot, so with that much refunded the result is a lower bound for any tolls.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from aoclib import limits
from aoclib.days.day18.vault import NEVER, TOO_MANY, Guide, Keys, State
from aoclib.grid import Point

ROUNDS = 60
Tolls = dict[Point, int]


def cheapest_network(guide: Guide, tolls: Tolls, state: State) -> tuple[int, list[Point]]:
    """The bound, by Prim's algorithm, and both ends of each link of the network."""
    robots, missing = state
    keys = [place for place, key in guide.vault.keys.items() if key & missing]
    total = -sum(tolls[robot] for robot in robots) - 2 * sum(tolls[key] for key in keys)
    gap = dict.fromkeys(keys, NEVER)
    nearest, joined = {}, list(robots)
    ends: list[Point] = []
    while gap:
        for here in joined:
            walks, toll = guide.walks(here), tolls[here]
            for place, cost in gap.items():
                if place in walks and walks[place].steps + toll + tolls[place] < cost:
                    gap[place], nearest[place] = walks[place].steps + toll + tolls[place], here
        key = min(gap, key=gap.__getitem__)
        total += gap.pop(key)
        joined = [key]
        ends += key, nearest[key]
    return total, ends


def good_tolls(guide: Guide) -> Tolls:
    """Raise the toll where the network has too many links, and lower it where it has too few."""
    vault = guide.vault
    most_links = dict.fromkeys(vault.keys, 2) | dict.fromkeys(vault.robots, 1)
    tolls = dict.fromkeys(most_links, 0)
    best, best_tolls = 0, tolls
    for rounds_left in range(ROUNDS, 0, -1):
        bound, ends = cheapest_network(guide, tolls, vault.start)
        if bound > best:
            best, best_tolls = bound, tolls
        links, change = Counter(ends), 1 + best * rounds_left // (8 * ROUNDS * len(tolls))
        tolls = {at: max(tolls[at] + change * (links[at] - most_links[at]), 0) for at in tolls}
    return best_tolls


class Network:
    """The bound of `cheapest_network` for a search, whose states share most of the work."""

    def __init__(self, guide: Guide) -> None:
        self.guide, self.tolls = guide, good_tolls(guide)
        self.places = list(guide.vault.keys)  # A key's number is its position here.
        self.links = {one: [self.link(one, key) for key in self.places] for one in self.tolls}
        self.among, self.from_robots = cache(self._among), cache(self._from_robots)

    def link(self, one: Point, key: Point) -> int:
        if walk := self.guide.walks(one).get(key):
            return walk.steps + self.tolls[one] + self.tolls[key]
        return 0 if one == key else NEVER

    @limits.capped("steps", TOO_MANY, lambda join: join[2])
    def joins(self, waiting: list[int]) -> Iterator[tuple[int, int, int]]:
        """Prim's algorithm: each key's number, the cost of its link, and how many still wait."""
        gaps = [NEVER] * len(waiting)
        while waiting:
            nearest = gaps.index(min(gaps))
            number = waiting.pop(nearest)
            yield number, gaps.pop(nearest), len(waiting)
            row = self.links[self.places[number]]
            gaps = [gap if gap < row[n] else row[n] for gap, n in zip(gaps, waiting, strict=True)]

    def _among(self, keys: Keys) -> tuple[list[tuple[int, int, int]], int]:
        """The `joins` of some keys, and their refund."""
        numbers = [n for n, key in enumerate(self.guide.vault.keys.values()) if key & keys]
        refund = 2 * sum(self.tolls[self.places[number]] for number in numbers)
        return list(self.joins(numbers)), refund

    def _from_robots(self, robots: tuple[Point, ...]) -> tuple[list[int], int]:
        """The cheapest link from any robot to each key, and the robots' refund."""
        rows = [self.links[robot] for robot in robots]
        return list(map(min, rows[0], *rows)), sum(self.tolls[robot] for robot in robots)

    def steps(self, state: State) -> int:
        robots, missing = state
        direct, refund = self.from_robots(robots)
        if len(robots) == 1 and robots[0] in self.guide.vault.keys:
            # With the robot's own key put back, all the moves from one state ask about one set.
            missing, refund = missing | self.guide.vault.keys[robots[0]], -refund
        joined, keys_refund = self.among(missing)
        # In Prim's order the keys may be treated as a row, each linked to the one before. Going
        # along it, `spare` is the cheapest way to tie the present stretch to a robot.
        total, spare = -refund - keys_refund, 0
        for number, gap, _ in joined:
            if gap < spare:
                total += gap
            else:
                total, spare = total + spare, gap
            if direct[number] < spare:
                spare = direct[number]
        return max(total + spare, 0)

    def surcharges(self) -> dict[tuple[Point, Point], int]:
        """What the first state's bound gains if the network must link a place straight to a key.

        The link closes a loop, and the network can then drop that loop's dearest other link.
        """
        robots = self.guide.vault.robots
        direct = self.from_robots(robots)[0]
        # The dearest link on the best way between two keys, or a key and the robots, who are last.
        dearest = [[*self.links[key], cost] for key, cost in zip(self.places, direct, strict=True)]
        dearest.append([*direct, 0])
        for via in range(len(dearest)):
            onward = dearest[via]
            dearest = [
                [min(old, max(row[via], new)) for old, new in zip(row, onward, strict=True)]
                for row in dearest
            ]
        rows = dict.fromkeys(robots, dearest[-1]) | dict(zip(self.places, dearest, strict=False))
        return {
            (place, key): self.links[place][number] - row[number]
            for place, row in rows.items()
            for number, key in enumerate(self.places)
        }
