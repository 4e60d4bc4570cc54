"""Day 18's second lower bound, for vaults with many loops, where zones say little.

The rest of a tour is a network that joins each missing key to a robot, so it is no shorter than
the cheapest such network. That may branch, as no tour can. To discourage it (after Held and
Karp), each place charges a toll for every link that ends there. A tour has at most two links at a
key and one at a robot, so with that much refunded the result is a lower bound for any tolls.
"""

from collections import Counter

from aoclib.days.day18_vault import Estimate, Guide, State
from aoclib.grid import Point

ROUNDS = 60
Tolls = dict[Point, int]


def cheapest_network(guide: Guide, tolls: Tolls, state: State) -> tuple[int, list[Point]]:
    """The bound, by Prim's algorithm, and both ends of each link of the network."""
    robots, missing = state
    keys = [place for place, key in guide.vault.keys.items() if key & missing]
    guide.spend((len(keys) + len(robots) + 3) ** 2 // 3)
    total = -sum(tolls[robot] for robot in robots) - 2 * sum(tolls[key] for key in keys)
    gap: dict[Point, float] = dict.fromkeys(keys, float("inf"))
    nearest, joined = {}, list(robots)
    ends: list[Point] = []
    while gap:
        for here in joined:
            walks, toll = guide.walks(here), tolls[here]
            for place, cost in gap.items():
                if place in walks and walks[place].steps + toll + tolls[place] < cost:
                    gap[place], nearest[place] = walks[place].steps + toll + tolls[place], here
        key = min(gap, key=gap.__getitem__)
        total += int(gap.pop(key))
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
        bound, ends = cheapest_network(guide, tolls, (vault.robots, vault.all_keys))
        if bound > best:
            best, best_tolls = bound, tolls
        links, change = Counter(ends), 1 + best * rounds_left // (8 * ROUNDS * len(tolls))
        tolls = {at: max(tolls[at] + change * (links[at] - most_links[at]), 0) for at in tolls}
    return best_tolls


def network_estimate(guide: Guide) -> Estimate:
    tolls = good_tolls(guide)
    return lambda state: max(cheapest_network(guide, tolls, state)[0], 0)
