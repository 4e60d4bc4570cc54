"""Shortest paths: breadth-first search where every move costs one, Dijkstra and A* where not."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from heapq import heappop, heappush
from typing import Generic, NamedTuple, TypeVar

from aoclib import limits

State = TypeVar("State", bound=Hashable)
Moves = Callable[[State], Iterable[tuple[State, int]]]  # each next state, and the cost to it


class Route(NamedTuple, Generic[State]):
    cost: int
    stops: list[tuple[State, int]]  # each state from start to goal, and the cost so far
    searched: int  # how many states were taken from the queue


@limits.capped("states", "The search finds too many places to go.")
def breadth_first(
    start: State, neighbours: Callable[[State], Iterable[State]]
) -> Iterator[tuple[State, int]]:
    """Each state that `start` can reach, nearest first, and the fewest moves to it."""
    seen = {start}
    queue = deque([(start, 0)])
    while queue:
        state, distance = queue.popleft()
        yield state, distance
        for neighbour in neighbours(state):
            if neighbour not in seen:
                seen.add(neighbour)
                queue.append((neighbour, distance + 1))


def distances(start: State, neighbours: Callable[[State], Iterable[State]]) -> dict[State, int]:
    """The fewest moves from `start` to each state that it can reach, nearest first."""
    return dict(breadth_first(start, neighbours))


@limits.capped("states", "The search has too many states to keep.")
def cheapest_first(
    start: State,
    moves: Moves[State],
    estimate: Callable[[State], int] | None = None,
) -> Iterator[tuple[State, int, State]]:
    """Each state that `start` can reach, the cost to it, and the state before it.

    Alone this is Dijkstra's algorithm. With an `estimate` of the cost to
    come it is A*, which is exact if the estimate is never too high.
    """
    best = {start: 0}
    queue = [(0, 0, 0, start, start)]
    age = 0  # breaks ties, so that states are never compared
    while queue:
        _, _, cost, state, previous = heappop(queue)
        if cost > best[state]:
            continue  # A cheaper way here was found meanwhile.
        yield state, cost, previous
        for target, price in moves(state):
            total = cost + price
            if target not in best or total < best[target]:
                best[target] = total
                outlook = total + estimate(target) if estimate else total
                age -= 1
                heappush(queue, (outlook, age, total, target, state))


def cheapest_route(
    start: State,
    moves: Moves[State],
    is_goal: Callable[[State], bool],
    estimate: Callable[[State], int] | None = None,
) -> Route[State] | None:
    """A cheapest way from `start` to any goal; None if there is no way."""
    reached: dict[State, tuple[int, State]] = {}
    for state, cost, previous in cheapest_first(start, moves, estimate):
        reached[state] = cost, previous
        if is_goal(state):
            stops = [(state, cost)]
            while state != start:
                state = reached[state][1]
                stops.append((state, reached[state][0]))
            return Route(cost, stops[::-1], len(reached))
    return None
