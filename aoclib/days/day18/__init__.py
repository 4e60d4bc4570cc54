"""Day 18: A* over (where the robots stand, which keys are missing), a whole walk at a time.

One move takes one robot to one new key. `vault` finds those walks, and `bounds`
estimates the steps still to go, so closely that few states are ever searched. Where the
corridors form loops that estimate is weak, and `loops` has better ones.
"""

import re
from collections.abc import Iterator
from functools import partial

from aoclib import limits
from aoclib.days.day18.bounds import zone_estimate
from aoclib.days.day18.vault import (
    TOO_MANY,
    Guide,
    Keys,
    State,
    Vault,
    collectable,
    letters,
    walks_from,
)
from aoclib.errors import InputError
from aoclib.reading.parsing import error_at, grid_rows, parser
from aoclib.search import Route, cheapest_route

ENTRANCE, FOUR_ENTRANCES = ("...", ".@.", "..."), ("@#@", "###", "@#@")
LOOPS_OF_THE_HALL = 4  # in the nine open cells round the entrance


@parser(18)
def parse(text: str) -> Vault:
    rows = grid_rows(text, "#.@a-zA-Z", "'#', '.', '@' and letters")
    if set(rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)) != {"#"}:
        raise InputError("The wall round the vault has a gap. It may be cut short.")
    if (robots := text.count("@")) not in (1, 4):
        raise InputError(f"The vault has {robots} entrances ('@'), not one or four.")
    for key in re.finditer("[a-z]", text):
        if text.index(key[0]) < key.start():
            raise error_at(text, key.start(), f"this is a second key {key[0]!r}.")
    return Vault(rows)


def moves(guide: Guide, state: State) -> Iterator[tuple[State, int]]:
    """Each way for one robot to fetch one more key, and its length."""
    robots, missing = state
    for number, robot in enumerate(robots):
        before, after = robots[:number], robots[number + 1 :]
        for place, left, steps in guide.next_keys(robot, missing):
            yield ((*before, place, *after), left), steps


def has_loops(vault: Vault) -> bool:
    """Whether there are any but those of the entrance hall. A way between robots counts as one."""
    corridors = sum(map(len, vault.graph.values())) // 2
    loops = corridors - len(vault.graph) + len(vault.robots)
    return loops > (LOOPS_OF_THE_HALL if len(vault.robots) == 1 else 0)


@limits.together(TOO_MANY)
def shortest_tour(vault: Vault) -> Route[State]:
    guide = Guide(vault)
    if stuck := vault.all_keys & ~collectable(vault):
        raise InputError(f"{why_stuck(vault, stuck)} No tour collects every key.")
    options, estimate = partial(moves, guide), zone_estimate(guide)
    if has_loops(vault):
        from aoclib.days.day18.loops import prepare_for_loops  # rarely needed

        estimate = prepare_for_loops(guide, options, estimate)
    tour = cheapest_route(vault.start, options, has_every_key, estimate)
    assert tour, "every key is collectable"
    return tour


def has_every_key(state: State) -> bool:
    return not state[1]


def why_stuck(vault: Vault, stuck: Keys) -> str:
    """The plainest reason that the keys `stuck` cannot be collected."""

    def cut_off(shut: Keys) -> Keys:
        reached = {place for robot in vault.robots for place in walks_from(vault, robot, shut)}
        return vault.all_keys - sum(vault.keys[place] for place in reached)

    if walled := letters(cut_off(0)):
        return f"Key {walled[0]!r} is walled off from the entrance."
    for key in vault.keys.values():
        if key & stuck and key & cut_off(key):
            return f"Key {letters(key)!r} lies behind its own door {letters(key).upper()!r}."
    if sealed := letters(cut_off(vault.keyless)):
        doors = ", ".join(letters(vault.keyless).upper())
        return f"Key {sealed[0]!r} lies behind a door that has no key ({doors})."
    return f"Every way to a key among {', '.join(letters(stuck))} needs one of them first."


def split(vault: Vault) -> Vault:
    """The vault of part 2, with four robots. One that has four already is left as it is."""
    if len(vault.robots) > 1:
        return vault
    [(x, y)] = vault.robots
    rows = vault.rows.copy()
    for row, before, after in zip((y - 1, y, y + 1), ENTRANCE, FOUR_ENTRANCES, strict=True):
        if rows[row][x - 1 : x + 2] != before:
            cause = "This vault cannot be split for part 2: the eight cells round '@' must be '.'."
            raise InputError(cause, "If it is an example for part 1, ask for part 1 alone.")
        rows[row] = rows[row][: x - 1] + after + rows[row][x + 2 :]
    return Vault(rows)


def unsplit(vault: Vault) -> Vault:
    """The vault of part 1, with one robot."""
    if len(vault.robots) > 1:
        cause = "This vault is split among four robots already, so it has only a part 2."
        raise InputError(cause, "For part 1, use the input as you downloaded it, with one '@'.")
    return vault


def part1(vault: Vault) -> int:
    return shortest_tour(unsplit(vault)).cost


def part2(vault: Vault) -> int:
    return shortest_tour(split(vault)).cost
