from itertools import pairwise
from random import Random

import pytest

from aoclib import limits
from aoclib.errors import LimitError
from aoclib.grid import find
from aoclib.search import cheapest_first, cheapest_route, distances
from aoclib.search.corridors import corridor_graph
from aoclib.search.groups import Groups
from tests.mazes import beside, cells_of, plain_distances, random_vault

NEVER = 10**9


def random_graph(rng, size=9):
    return {a: {b: rng.randrange(9) for b in rng.sample(range(size), 2)} for a in range(size)}


def floyd_warshall(graph):
    cost = {(a, b): 0 if a == b else graph[a].get(b, NEVER) for a in graph for b in graph}
    for via in graph:
        for a, b in cost:
            cost[a, b] = min(cost[a, b], cost[a, via] + cost[via, b])
    return cost


@pytest.mark.parametrize("seed", range(40))
def test_a_star_is_exact_with_any_estimate_that_is_not_too_high(seed):
    rng = Random(seed)
    graph = random_graph(rng)
    cost = floyd_warshall(graph)
    guess = {a: rng.randint(0, min(cost[a, 8], 50)) for a in graph}
    for estimate in (None, guess.get):
        route = cheapest_route(0, lambda a: graph[a].items(), lambda a: a == 8, estimate)
        assert (route.cost if route else NEVER) == cost[0, 8]
        for (a, before), (b, after) in pairwise(route.stops if route else []):
            assert after - before == graph[a][b]


def test_distances_come_nearest_first():
    found = distances(1, lambda n: [m for m in (n + 1, 2 * n) if m <= 8])
    assert found == {1: 0, 2: 1, 3: 2, 4: 2, 5: 3, 6: 3, 8: 3, 7: 4}
    assert list(found.values()) == sorted(found.values())


def test_states_need_no_order():
    a, b, c = object(), object(), object()
    graph = {a: [(b, 1), (c, 1)], b: [], c: []}
    assert {state for state, _, _ in cheapest_first(a, graph.get)} == {a, b, c}


def test_endless_searches_are_refused():
    with limits.allow(states=100):
        with pytest.raises(LimitError, match="states=100"):
            distances(0, lambda n: [n + 1])
        with pytest.raises(LimitError, match="states=100"):
            cheapest_route(0, lambda n: [(n + 1, 1)], lambda n: False)


@pytest.mark.parametrize("seed", range(40))
def test_a_corridor_graph_keeps_every_distance(seed):
    text = random_vault(Random(seed), size=(14, 11), walls=0.35, keys=4, doors=0)
    cells, rows = cells_of(text), text.split()
    marks = find(rows, "@abcd")
    graph = corridor_graph(rows, marks)
    for start in marks:
        plain = dict(plain_distances(start, lambda at: [n for n in beside(*at) if cells[n] != "#"]))
        found = {at: n for at, n, _ in cheapest_first(start, lambda at: graph[at].items())}
        assert found == {at: n for at, n in plain.items() if at in graph}


def test_groups_join_through_others():
    groups = Groups()
    assert [groups.join(*pair) for pair in ("ab", "cd", "bd", "ca")] == [True, True, True, False]
    assert [groups.leader(member) for member in "abcde"] == list("aaaae")
