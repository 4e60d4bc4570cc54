"""Day 4: few numbers have digits that never decrease, so make those and test nothing else."""

from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb

from aoclib import limits
from aoclib.errors import InputError
from aoclib.reading.parsing import check_characters, integer, match_lines, parser

EXAMPLE = "135790-680246"


@parser(4)
def parse(text: str) -> range:
    """The numbers from the first bound to the second, both included."""
    check_characters(text, r"0-9\-", f"a range like {EXAMPLE}")
    line, *others = match_lines(text, r"(\d+)\s*-\s*(\d+)", EXAMPLE)
    if others:
        raise InputError(f"Expected one range, but found {len(others) + 1}.")
    low, high = map(integer, line.groups())
    if low > high:
        raise InputError("The range ends before it starts. It may be cut short or reversed.")
    return range(low, high + 1)


def check_length(span: range, length: int) -> None:
    limits.require("states", comb(length + 8, 8), f"Too many passwords have {length} digits.")
    if span.stop <= 10 ** (length - 1) or span.start >= 10**length:
        raise InputError(f"The range holds no number of {length} digits.")


@lru_cache(maxsize=1)
def candidates(span: range, length: int) -> tuple[str, ...]:
    """The numbers in `span` that have `length` digits, none smaller than the one before."""
    check_length(span, length)
    climbing = map("".join, combinations_with_replacement("123456789", length))
    return tuple(digits for digits in climbing if int(digits) in span)


def has_repeat(digits: str) -> bool:
    """Whether sorted `digits` have a run of two or more."""
    return len(set(digits)) < len(digits)


def has_pair(digits: str) -> bool:
    """Whether sorted `digits` have a run of exactly two."""
    return 2 in map(digits.count, digits)


def part1(span: range, length: int = 6) -> int:
    return sum(map(has_repeat, candidates(span, length)))


def part2(span: range, length: int = 6) -> int:
    return sum(map(has_pair, candidates(span, length)))
