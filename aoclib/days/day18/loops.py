"""Day 18 in a vault with loops, where zones say little. Nothing here changes a best tour.

The network bound knows nothing of doors. So for one robot we also solve, exactly, an easier
vault that has only the most troublesome keys. Four robots have too many states for that, but
the network fits them so closely that most walks can be ruled out before the search starts.
"""

from collections.abc import Sequence
from functools import cache
from heapq import nsmallest

from aoclib.days.day18.network import Network
from aoclib.days.day18.vault import NEVER, Estimate, Guide, Keys, State
from aoclib.grid import Point
from aoclib.search import Moves

EASIER_STATES = 15_000  # The easier vault gains keys until it has this many states.
BEAM = 8  # states kept at each stage of the quick search for a good tour


def prepare_for_loops(guide: Guide, moves: Moves[State], by_zones: Estimate) -> Estimate:
    """The estimate to search with. `guide` may be left knowing fewer walks."""
    network = Network(guide)
    estimates: list[Estimate] = [network.steps]
    if len(guide.vault.robots) == 1:
        estimates.append(easier_estimate(guide))
    else:
        drop_hopeless_walks(guide, network, good_tour(guide, moves, network.steps))
    if all(by_zones(guide.vault.start) >= estimate(guide.vault.start) for estimate in estimates):
        estimates.append(by_zones)
    return lambda state: max([estimate(state) for estimate in estimates])


def easier_estimate(guide: Guide) -> Estimate:
    """The fewest steps for one robot if only some keys matter, and the others' doors are open."""
    keys, [start] = guide.vault.keys, guide.vault.robots

    @cache
    def rest(here: Point, missing: Keys) -> int:
        fetches = guide.next_keys(here, missing)
        return min([steps + rest(at, left) for at, left, steps in fetches], default=0)

    def best_order(missing: Keys) -> list[Point]:
        order = [start]
        while fetches := list(guide.next_keys(order[-1], missing)):
            _, place = min((steps + rest(at, left), at) for at, left, steps in fetches)
            order.append(place)
            missing ^= keys[place]
        return order[1:]

    chosen, order = 0, best_order(0)
    while chosen != guide.vault.all_keys and rest.cache_info().currsize < EASIER_STATES:
        others = [place for place in keys if place not in order]
        chosen |= keys[max(others, key=lambda place: length_with(guide, order, place))]
        order = best_order(chosen)
    return lambda state: rest(state[0][0], state[1] & chosen)


def length_with(guide: Guide, order: list[Point], place: Point) -> int:
    """The length of a tour of some keys, once one more is fitted in where it does least harm."""
    return min(length(guide, [*order[:n], place, *order[n:]]) for n in range(len(order) + 1))


def length(guide: Guide, order: Sequence[Point]) -> int:
    """The steps for one robot to fetch just these keys in this order."""
    vault = guide.vault
    here, total, missing = vault.robots[0], 0, sum(vault.keys[place] for place in order)
    for place in order:
        if vault.needs[place] & missing or not (walk := guide.walk(here, place, missing)):
            return NEVER
        here, total, missing = place, total + walk.steps, missing ^ vault.keys[place]
    return total


def good_tour(guide: Guide, moves: Moves[State], estimate: Estimate) -> int:
    """The length of some tour, found by going on from only the most promising few states."""
    stage = {guide.vault.start: 0}
    for _ in guide.vault.keys:
        reached: dict[State, int] = {}
        for state, so_far in stage.items():
            for after, steps in moves(state):
                reached[after] = min(so_far + steps, reached.get(after, NEVER))
        stage = dict(nsmallest(BEAM, reached.items(), key=lambda way: way[1] + estimate(way[0])))
    return min(stage.values())


def drop_hopeless_walks(guide: Guide, network: Network, enough: int) -> None:
    """Forget each walk that would make a tour longer than `enough`, the length of a known one."""
    slack = enough - network.steps(guide.vault.start)
    surcharge = network.surcharges()
    for start in network.links:
        targets = guide.targets(start)
        targets[:] = [target for target in targets if surcharge[start, target[0]] <= slack]
