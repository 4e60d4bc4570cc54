"""Day 18: checkpoints and usual mistakes."""

from collections.abc import Iterator
from functools import partial

from aoclib.coach.mistakes import Checkpoints, mistake
from aoclib.days import day18
from aoclib.days.day18.vault import Guide, State, Vault, letters, walks_from
from aoclib.search import cheapest_first

FIRST_KEYS = 4
FORGETFUL = (
    "Two tours that hold the same keys but stand in different places have different futures, and "
    "the dearer one may win. Whatever you cache or mark as seen must include every robot's place."
)


def checkpoints(vault: Vault) -> Checkpoints:
    if len(vault.robots) == 1 and vault.keys:
        guide, [start] = Guide(vault), vault.robots
        in_reach = sum(
            key for at, key in vault.keys.items() if guide.walk(start, at, vault.all_keys)
        )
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
    start = vault.robots, vault.all_keys
    for (_, missing), steps, _ in cheapest_first(start, partial(day18.moves, Guide(vault))):
        if (vault.all_keys ^ missing).bit_count() == FIRST_KEYS:
            yield f"{title} to hold any {FIRST_KEYS} keys", steps
            return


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


def by_keys_alone(vault: Vault) -> int | None:
    """Dijkstra's algorithm, going on only from the first state that holds each set of keys."""
    guide, seen = Guide(vault), set()

    def moves(state: State) -> Iterator[tuple[State, int]]:
        if state[1] not in seen:
            seen.add(state[1])
            yield from day18.moves(guide, state)

    search = cheapest_first((vault.robots, vault.all_keys), moves)
    return next((steps for state, steps, _ in search if day18.has_every_key(state)), None)


@mistake(
    1,
    "Always the nearest key next",
    "The nearest key can lie the wrong way, or be one that a later walk would pass for nothing. "
    "Search over every key that could come next.",
)
def nearest_first(vault: Vault) -> int:
    guide, state, total = Guide(vault), (vault.robots, vault.all_keys), 0
    while options := list(day18.moves(guide, state)):
        state, steps = min(options, key=lambda option: (option[1], -option[0][1]))
        total += steps
    return total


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
