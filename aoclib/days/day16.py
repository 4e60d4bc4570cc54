"""Day 16: a phase is a few differences of running totals, and in the second half only one.

Many phases of running totals weigh the digits by binomial coefficients. Modulo 2 and modulo 5
nearly all of those are zero, so part 2 adds up the few that are not and joins the two results.
"""

from itertools import accumulate
from math import comb
from operator import add, sub

from aoclib import limits
from aoclib.errors import InputError
from aoclib.reading.parsing import check_characters, parser

MESSAGE_LENGTH = 8
OFFSET_LENGTH = 7
FEW_TERMS = 16  # A row with no more terms than this is cheaper to add up along with its neighbours.


@parser(16)
def parse(text: str) -> list[int]:
    check_characters(text, "0-9", "digits")
    return list(map(int, "".join(text.split())))


def joined(digits: list[int]) -> str:
    """Digits as an answer: text, so that a leading zero stays."""
    return "".join(map(str, digits))


as_text = joined  # its released name


def tail_sums(digits: list[int], skipped: int = 0) -> list[int]:
    """At index j, the sum of the digits from the j-th on, counting from 1 at the first skipped."""
    return [0] * (skipped + 1) + list(accumulate(reversed(digits)))[::-1]


def row_total(tails: list[int], k: int) -> int:
    """The k-th total of a phase: T[k] - T[2k] - T[3k] + T[4k], and so on in fours."""
    stride = 4 * k
    plus = sum(tails[k::stride]) + sum(tails[stride::stride])
    return plus - sum(tails[2 * k :: stride]) - sum(tails[3 * k :: stride])


def row_totals_from(tails: list[int], first: int) -> list[int]:
    """Every `row_total` from row `first` on: all their T[k], then all their T[2k], and so on."""
    totals = tails[first:]
    for m in range(2, len(tails) // first + 1):
        terms = tails[m * first :: m]
        totals[: len(terms)] = map(sub if m % 4 in (2, 3) else add, totals, terms)
    return totals


def phase(digits: list[int], skipped: int = 0) -> list[int]:
    """One phase of a signal, less its first `skipped` digits: those affect no later one."""
    tails = tail_sums(digits, skipped)
    split = max(skipped, len(tails) // FEW_TERMS) + 1
    totals = [row_total(tails, k) for k in range(skipped + 1, split)]
    return [abs(total) % 10 for total in totals + row_totals_from(tails, split)]


def after_phases(digits: list[int], phases: int, skipped: int = 0) -> list[int]:
    for _ in range(phases):
        digits = phase(digits, skipped)
    return digits


def nonzero_weights(phases: int, prime: int, reach: int) -> tuple[dict[int, int], int]:
    """C(d + phases - 1, d) modulo `prime` wherever it is not 0, and the period of its repeats.

    By Lucas's theorem those are the distances d that add to `phases - 1` with no carry in base
    `prime`, so they are built a place at a time. Places beyond `reach` are never needed.
    """
    weights, place, rest = {0: 1}, 1, phases - 1
    while rest and place < reach:
        rest, taken = divmod(rest, prime)
        weights = {
            distance + digit * place: weight * comb(digit + taken, digit) % prime
            for digit in range(prime - taken)
            for distance, weight in weights.items()
        }
        place *= prime
    return weights, place


def message_modulo(tail: bytes, phases: int, prime: int) -> list[int]:
    """The first digits of `tail` after `phases` rounds of running totals, modulo `prime`."""
    weights, period = nonzero_weights(phases, prime, len(tail))
    return [
        sum(weight * sum(tail[start + d :: period]) for d, weight in weights.items()) % prime
        for start in range(MESSAGE_LENGTH)
    ]


def second_half_message(tail: bytes, phases: int) -> list[int]:
    """Join the digits modulo 2 and modulo 5 by the Chinese remainder theorem."""
    twos, fives = message_modulo(tail, phases, 2), message_modulo(tail, phases, 5)
    return [(5 * two + 6 * five) % 10 for two, five in zip(twos, fives, strict=True)]


def last_digits(signal: list[int], count: int) -> bytes:
    """The last `count` digits of the signal repeated, at one byte each."""
    copies, extra = divmod(count, len(signal))
    return bytes(signal[len(signal) - extra :]) + bytes(signal) * copies


def message_offset(signal: list[int], repeats: int) -> int:
    """How many digits come before the message, checked to leave room for it."""
    require_length(signal, OFFSET_LENGTH)
    offset, length = int(joined(signal[:OFFSET_LENGTH])), len(signal) * repeats
    if offset + MESSAGE_LENGTH > length:
        raise InputError(f"The offset {offset:,} puts the message past the end, at {length:,}.")
    return offset


def require_length(signal: list[int], length: int) -> None:
    if len(signal) < length:
        raise InputError(f"This part needs at least {length} digits, and there are {len(signal)}.")


def part1(signal: list[int], phases: int = 100) -> str:
    require_length(signal, MESSAGE_LENGTH)
    limits.require("steps", len(signal) * phases // 2, "The signal is too long.")
    return joined(after_phases(signal, phases)[:MESSAGE_LENGTH])


def part2(signal: list[int], phases: int = 100, repeats: int = 10_000) -> str:
    offset = message_offset(signal, repeats)
    count = len(signal) * repeats - offset
    if phases and count <= offset + 1:  # The first row's run of ones reaches the end.
        return joined(second_half_message(last_digits(signal, count), phases))
    cause = f"The offset {offset:,} is in the first half of the signal, where there is no shortcut."
    limits.require("steps", count * phases // 2, cause)
    return joined(after_phases(list(last_digits(signal, count)), phases, offset)[:MESSAGE_LENGTH])
