"""Day 22: every move sends position x to a*x + b, modulo the size of the deck.

Two such maps in a row make a third, so a whole shuffle is two numbers. Squaring repeats it any
number of times, and a modular inverse runs it backwards.
"""

from functools import reduce
from math import gcd
from typing import Literal, NamedTuple

from aoclib.errors import InputError, excerpt
from aoclib.reading.parsing import integer, match_lines, parser

MOVE = r"cut\s+([-+]?\d+)|deal\s+(?:with\s+increment\s+(\d+)|into\s+new\s+stack)"
SMALL_DECK = 10_007
HUGE_DECK = 119_315_717_514_047
REPEATS = 101_741_582_076_661

Move = tuple[Literal["stack", "cut", "increment"], int]


class Shuffle(NamedTuple):
    """Sends the card at position x of `size` cards to position (a*x + b) % size."""

    a: int
    b: int
    size: int

    def __call__(self, position: int) -> int:
        return (self.a * position + self.b) % self.size


@parser(22)
def parse(text: str) -> list[Move]:
    return [read_move(*line.groups()) for line in match_lines(text, MOVE, "deal with increment 12")]


def read_move(cut: str | None, increment: str | None) -> Move:
    if cut:
        return "cut", integer(cut)
    return ("increment", integer(increment)) if increment else ("stack", 0)


def as_shuffle(move: Move, size: int) -> Shuffle:
    kind, n = move
    if kind == "stack":
        return Shuffle(-1 % size, -1 % size, size)
    if kind == "cut":
        return Shuffle(1, -n % size, size)
    if gcd(n, size) > 1:
        raise InputError(
            f"The increment {excerpt(str(n))} shares the factor {gcd(n, size):,} with the deck of "
            f"{size:,} cards, so two cards would be dealt to one place."
        )
    return Shuffle(n % size, 0, size)


def compose(first: Shuffle, second: Shuffle) -> Shuffle:
    """The one shuffle that does `first` and then `second`."""
    a, b, size = first
    return Shuffle(second.a * a % size, second(b), size)


def whole_shuffle(moves: list[Move], size: int) -> Shuffle:
    return reduce(compose, (as_shuffle(move, size) for move in moves), Shuffle(1, 0, size))


def repeated(shuffle: Shuffle, times: int) -> Shuffle:
    """`shuffle` done `times` times over, in two compositions at most for each bit of `times`."""
    result = Shuffle(1, 0, shuffle.size)
    while times > 0:
        if times % 2:
            result = compose(result, shuffle)
        shuffle, times = compose(shuffle, shuffle), times // 2
    return result


def inverse(shuffle: Shuffle) -> Shuffle:
    """The shuffle that undoes this one: from where a card is to where it was."""
    a, b, size = shuffle
    undo_a = pow(a, -1, size)
    return Shuffle(undo_a, -undo_a * b % size, size)


def require_in_deck(what: str, number: int, size: int) -> None:
    if not 0 <= number < size:
        raise InputError(f"A deck of {size:,} has no {what} {number}.", "Use a larger deck.")


def part1(moves: list[Move], size: int = SMALL_DECK, card: int = 2019) -> int:
    require_in_deck("card", card, size)
    return whole_shuffle(moves, size)(card)


def part2(
    moves: list[Move], size: int = HUGE_DECK, times: int = REPEATS, position: int = 2020
) -> int:
    require_in_deck("position", position, size)
    return inverse(repeated(whole_shuffle(moves, size), times))(position)
