"""Day 22: checkpoints and usual mistakes."""

from contextlib import suppress

from aoclib.coach.mistakes import Checkpoints, mistake
from aoclib.days.day22 import (
    HUGE_DECK,
    REPEATS,
    SMALL_DECK,
    Move,
    inverse,
    part1,
    part2,
    repeated,
    whole_shuffle,
)
from aoclib.errors import InputError


def checkpoints(moves: list[Move]) -> Checkpoints:
    with suppress(InputError):  # An increment may suit only the huge deck.
        for count, when in [(1, "the first move"), (10, "the first 10 moves")]:
            card_at = inverse(whole_shuffle(moves[:count], SMALL_DECK))
            yield f"Top five cards of 10,007 after {when}", [card_at(x) for x in range(5)]
        yield "Position of card 0 of 10,007 after the whole shuffle", part1(moves, card=0)
    yield "Card at position 2020 of the huge deck after 1 shuffle", part2(moves, times=1)
    yield "Card at position 2020 of the huge deck after 10 shuffles", part2(moves, times=10)


@mistake(
    1,
    "The card at position 2019",
    "Part 1 asks where card 2019 ends up: `deck.index(2019)`, not `deck[2019]`.",
)
def card_for_position(moves: list[Move]) -> int:
    return part2(moves, SMALL_DECK, times=1, position=2019)


@mistake(
    1,
    "Cuts made the wrong way",
    "Cutting n cards moves every card n places nearer the top, so its position goes down by n. "
    "With a deque that is `rotate(-n)`.",
)
def cut_backwards(moves: list[Move]) -> int:
    return part1([(kind, -n if kind == "cut" else n) for kind, n in moves])


@mistake(
    2,
    "The shuffle run forwards",
    "That finds where card 2020 goes. Part 2 asks which card arrives at position 2020, so "
    "invert the shuffle.",
)
def forwards(moves: list[Move]) -> int:
    return repeated(whole_shuffle(moves, HUGE_DECK), REPEATS)(2020)


@mistake(
    2,
    "The moves undone in their original order",
    "To undo a list of moves, undo the last one first.",
)
def undone_in_order(moves: list[Move]) -> int:
    return part2(moves[::-1])
