"""Shortest paths: breadth-first search where every move costs one, Dijkstra and A* where not."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from heapq import heappop, heappush
from typing import Generic, NamedTuple, TypeVar

from aoclib import limits

State = TypeVar("State", bound=Hashable)
Moves = Callable[[State], Iterable[tuple[State, int]]]  # each next state, and the cost to it

STEPS_PER_MOVE = 5  # Weighing a move takes about as long as this many steps of a simulation.


class Route(NamedTuple, Generic[State]):
    cost: int
    stops: list[tuple[State, int]]  # each state from start to goal, and the cost so far
    searched: int  # how many states were taken from the queue


def distances(start: State, neighbours: Callable[[State], Iterable[State]]) -> dict[State, int]:
    """The fewest moves from `start` to each state that it can reach, nearest first."""
    most = limits.current().states
    distance = {start: 0}
    queue = deque([start])
    while queue:
        state = queue.popleft()
        for neighbour in neighbours(state):
            if neighbour not in distance:
                distance[neighbour] = distance[state] + 1
                queue.append(neighbour)
        if len(distance) > most:
            raise limits.exceeded("states", "The search finds too many places to go.")
    return distance


def cheapest_first(
    start: State, moves: Moves[State], estimate: Callable[[State], int] | None = None
) -> Iterator[tuple[State, int, State]]:
    """Each state that `start` can reach, the cost to it, and the state before it.

    Alone this is Dijkstra's algorithm. With an `estimate` of the cost still to come it is A*,
    and the first goal has its least cost provided that the estimate is never too high.
    """
    allowed = limits.current()
    best = {start: 0}
    queue = [(0, 0, 0, start, start)]
    weighed = 0
    while queue:
        _, _, cost, state, previous = heappop(queue)
        if cost > best[state]:
            continue  # A cheaper way here was found while this one waited.
        yield state, cost, previous
        for target, price in moves(state):
            weighed += 1
            total = cost + price
            if target not in best or total < best[target]:
                best[target] = total
                outlook = total + estimate(target) if estimate else total
                # Of two with one outlook the newer goes first, so states are never compared.
                heappush(queue, (outlook, -weighed, total, target, state))
        if len(best) > allowed.states:
            raise limits.exceeded("states", "The search has too many states to keep.")
        if weighed * STEPS_PER_MOVE > allowed.steps:
            raise limits.exceeded("steps", "The search has too many moves to try.")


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
