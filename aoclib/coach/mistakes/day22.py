"""Day 22: checkpoints and usual mistakes."""

from contextlib import suppress

from aoclib.coach.mistakes import Checkpoints, mistake
from aoclib.days.day22 import (
    HUGE_DECK,
    REPEATS,
    SMALL_DECK,
    Move,
    Shuffle,
    as_shuffle,
    inverse,
    part1,
    part2,
    repeated,
    whole_shuffle,
)
from aoclib.errors import InputError

LOST_MINUS = "A cut can be negative. A pattern such as `\\d+` drops the sign: use `-?\\d+`."
WRONG_WAY = (
    "Cutting n cards moves every card n places nearer the top, so its position goes down by n. "
    "With a deque that is `rotate(-n)`."
)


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


@mistake(1, "Cuts made the wrong way", WRONG_WAY)
def cut_backwards(moves: list[Move]) -> int:
    return part1([(kind, -n if kind == "cut" else n) for kind, n in moves])


@mistake(2, "Cuts made the wrong way", WRONG_WAY)
def huge_cut_backwards(moves: list[Move]) -> int:
    return part2([(kind, -n if kind == "cut" else n) for kind, n in moves])


@mistake(1, "The minus sign of a cut is lost", LOST_MINUS)
def lost_minus(moves: list[Move]) -> int:
    return part1([(kind, abs(n)) for kind, n in moves])


@mistake(2, "The minus sign of a cut is lost", LOST_MINUS)
def huge_lost_minus(moves: list[Move]) -> int:
    return part2([(kind, abs(n)) for kind, n in moves])


@mistake(2, "Position 2019 in place of 2020", "Part 1 is about 2019, but part 2 is about 2020.")
def last_year(moves: list[Move]) -> int:
    return part2(moves, position=2019)


@mistake(2, "Only one shuffle", f"The whole list of moves is done {REPEATS:,} times.")
def only_once(moves: list[Move]) -> int:
    return part2(moves, times=1)


@mistake(
    2,
    "The two numbers of part 1 are used again",
    "They were reduced modulo 10,007, and say nothing about another deck. Work the shuffle out "
    "afresh with the new size.",
)
def small_pair(moves: list[Move]) -> int:
    a, b, _ = whole_shuffle(moves, SMALL_DECK)
    return inverse(repeated(Shuffle(a, b, HUGE_DECK), REPEATS))(2020)


@mistake(
    2,
    "Products overflow 64 bits",
    "Two numbers below the deck's size can have a product of 29 digits, which wraps round before "
    "the remainder is taken. Multiply with big integers, or with 128 bits.",
)
def overflowing(moves: list[Move]) -> int:
    def then(first: tuple[int, int], second: tuple[int, int]) -> tuple[int, int]:
        (a, b), (c, d) = first, second
        return wrapped(a * c) % HUGE_DECK, (wrapped(b * c) + d) % HUGE_DECK

    def wrapped(product: int) -> int:
        return (product + 2**63) % 2**64 - 2**63

    once = result = 1, 0
    for move in reversed(moves):
        undo = inverse(as_shuffle(move, HUGE_DECK))
        once = then(once, (-1, -1) if move[0] == "stack" else undo[:2])
    for digit in reversed(f"{REPEATS:b}"):
        result, once = then(result, once) if digit == "1" else result, then(once, once)
    return then((1, 2020), result)[1]


@mistake(2, "No remainder taken at the end", "Finish with `% size`, to get a card of the deck.")
def not_reduced(moves: list[Move]) -> int:
    a, b, _ = inverse(repeated(whole_shuffle(moves, HUGE_DECK), REPEATS))
    return a * 2020 + b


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
