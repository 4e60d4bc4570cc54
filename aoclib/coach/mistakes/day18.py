"""Day 18: checkpoints and usual mistakes."""

from collections.abc import Callable, Iterator
from functools import cache, partial

from aoclib import limits
from aoclib.coach.mistakes import Checkpoints, mistake
from aoclib.days import day18
from aoclib.days.day18.bounds import zone_estimate
from aoclib.days.day18.vault import TOO_MANY, Guide, State, Vault, letters, walks_from
from aoclib.grid import DOWN, LEFT, RIGHT, UP, Point, move
from aoclib.search import breadth_first, cheapest_first, cheapest_route

FIRST_KEYS = 4
SHORT_CUT = (
    "Two keys can be nearer to each other than their routes from `@` suggest: the open cells "
    "round the entrance let a walk cut the corner. Search afresh from each key."
)
GREEDY = (
    "The nearest key can lie the wrong way, or be one that a later walk would pass for nothing. "
    "Search over every key that could come next."
)
NO_DOORS = "A door is a wall until its key is held. Compare its letter in lower case."
FORGETFUL = (
    "Two tours that hold the same keys but stand in different places have different futures, and "
    "the dearer one may win. Whatever you cache or mark as seen must include every robot's place."
)


def checkpoints(vault: Vault) -> Checkpoints:
    if len(vault.robots) == 1 and vault.keys:
        guide, [start] = Guide(vault), vault.robots
        with limits.together(TOO_MANY):
            walks = {key: guide.walk(start, at, vault.all_keys) for at, key in vault.keys.items()}
        in_reach = sum(key for key, walk in walks.items() if walk)
        yield "Keys that can be reached without passing a door", " ".join(letters(in_reach))
        first, *others = sorted(vault.keys, key=vault.keys.__getitem__)
        name = letters(vault.keys[first])
        yield f"Steps from @ to key {name} with the doors open", guide.walks(start)[first].steps
        for second in others[:1]:
            label = (
                f"Steps from key {name} to key {letters(vault.keys[second])} with the doors open"
            )
            yield label, guide.walks(first)[second].steps
        yield from first_keys(vault, "Fewest steps")
    four = day18.split(vault)
    shares = (letters(own_keys(four, number)) or "none" for number in range(len(four.robots)))
    yield "Part 2: each robot's keys, the robots in reading order", ", ".join(shares)
    yield from first_keys(four, "Part 2: fewest steps")


def first_keys(vault: Vault, title: str) -> Checkpoints:
    search = cheapest_first(vault.start, partial(day18.moves, Guide(vault)))
    held = (((vault.all_keys ^ missing).bit_count(), steps) for (_, missing), steps, _ in search)
    with limits.together(TOO_MANY):
        fewest = next((steps for keys, steps in held if keys == FIRST_KEYS), None)
    if fewest is not None:
        yield f"{title} to hold any {FIRST_KEYS} keys", fewest


def own_keys(vault: Vault, number: int) -> int:
    return sum(vault.keys[place] for place in walks_from(vault, vault.robots[number], shut=0))


def alone(vault: Vault, number: int) -> Vault:
    """One robot's part of the vault, with every door gone whose key is in another part."""
    own = letters(own_keys(vault, number))
    kept = set("#" + own + own.upper())
    rows = ["".join(mark if mark in kept else "." for mark in row) for row in vault.rows]
    x, y = vault.robots[number]
    rows[y] = rows[y][:x] + "@" + rows[y][x + 1 :]
    return Vault(rows)


@limits.together(TOO_MANY)
def by_keys_alone(vault: Vault) -> int | None:
    """Dijkstra's algorithm, going on only from the first state that holds each set of keys."""
    guide, seen = Guide(vault), set()

    def moves(state: State) -> Iterator[tuple[State, int]]:
        if state[1] not in seen:
            seen.add(state[1])
            yield from day18.moves(guide, state)

    search = cheapest_first(vault.start, moves)
    return next((steps for state, steps, _ in search if day18.has_every_key(state)), None)


@limits.together(TOO_MANY)
def greedily(vault: Vault) -> int:
    guide, state, total = Guide(vault), vault.start, 0
    while options := list(day18.moves(guide, state)):
        state, steps = min(options, key=lambda option: (option[1], -option[0][1]))
        total += steps
    return total


def without_doors(vault: Vault) -> int:
    rows = ["".join("." if mark.isupper() else mark for mark in row) for row in vault.rows]
    return day18.shortest_tour(Vault(rows)).cost


@limits.together(TOO_MANY)
def with_longer_walks(vault: Vault, length: Callable[[Point, Point], int]) -> int | None:
    """One robot's best tour, if the walks between keys are believed to be of this `length`."""
    guide = Guide(day18.unsplit(vault))

    def moves(state: State) -> Iterator[tuple[State, int]]:
        for after, _ in day18.moves(guide, state):
            yield after, length(state[0][0], after[0][0])

    estimate = zone_estimate(guide)  # Longer walks leave it a lower bound.
    tour = cheapest_route(vault.start, moves, day18.has_every_key, estimate)
    return tour.cost if tour else None


def as_a_tree(vault: Vault, directions: tuple[Point, ...]) -> int | None:
    """Walks that follow the routes of one search from the entrance, up and down."""
    start = vault.robots[0]
    parent = {start: start}

    def onward(cell: Point) -> Iterator[Point]:
        for x, y in (move(cell, direction) for direction in directions):
            if vault.rows[y][x] != "#":
                parent.setdefault((x, y), cell)
                yield x, y

    depth = dict(breadth_first(start, onward))

    @cache
    def length(one: Point, other: Point) -> int:
        ends = depth[one] + depth[other]
        while one != other:
            one, other = (parent[one], other) if depth[one] > depth[other] else (one, parent[other])
        return ends - 2 * depth[one]

    limits.require("steps", max(depth.values()) * len(vault.keys) ** 2, "The walks are too long.")
    return with_longer_walks(vault, length)


@mistake(1, "Always the nearest key next", GREEDY)
def nearest_first(vault: Vault) -> int:
    return greedily(vault)


@mistake(2, "Always the nearest key next", GREEDY)
def nearest_of_four(vault: Vault) -> int:
    return greedily(day18.split(vault))


@mistake(1, "The maze taken for a tree, searched up and down first", SHORT_CUT)
def tree_upwards(vault: Vault) -> int | None:
    return as_a_tree(vault, (UP, DOWN, LEFT, RIGHT))


@mistake(1, "The maze taken for a tree, searched sideways first", SHORT_CUT)
def tree_sideways(vault: Vault) -> int | None:
    return as_a_tree(vault, (LEFT, RIGHT, UP, DOWN))


@mistake(1, "Every walk between quadrants goes through the entrance", SHORT_CUT)
def through_the_entrance(vault: Vault) -> int | None:
    walks, (x, y) = Guide(vault).walks, vault.robots[0]

    def length(one: Point, other: Point) -> int:
        if one == (x, y) or (one[0] > x, one[1] > y) == (other[0] > x, other[1] > y):
            return walks(one)[other].steps
        return walks((x, y))[one].steps + walks((x, y))[other].steps

    return with_longer_walks(vault, length)


@mistake(1, "Doors never stop the robot", NO_DOORS)
def doors_ignored(vault: Vault) -> int:
    return without_doors(vault)


@mistake(2, "Doors never stop the robots", NO_DOORS)
def doors_ignored_by_four(vault: Vault) -> int:
    return without_doors(day18.split(vault))


@mistake(
    2,
    "Each robot walks only to its farthest key",
    "One flood of a quadrant meets all its keys, but a robot must walk back out of each side "
    "passage. Add up the walks from key to key.",
)
def farthest_keys(vault: Vault) -> int:
    four = day18.split(vault)
    walks = (walks_from(four, robot, shut=0).values() for robot in four.robots)
    return sum(max((walk.steps for walk in own), default=0) for own in walks)


@mistake(1, "States told apart by their keys alone", FORGETFUL)
def place_forgotten(vault: Vault) -> int | None:
    return by_keys_alone(vault)


@mistake(
    2,
    "Quadrants solved apart",
    "Opening the doors whose keys are in other quadrants supposes that a robot can always wait "
    "for them. But two robots can each be waiting for the other, and then one must change its "
    "route. Search over all four robots together.",
)
def quadrants_apart(vault: Vault) -> int:
    four = day18.split(vault)
    return sum(day18.part1(alone(four, number)) for number in range(len(four.robots)))


@mistake(2, "States told apart by their keys alone", FORGETFUL)
def places_forgotten(vault: Vault) -> int | None:
    return by_keys_alone(day18.split(vault))
