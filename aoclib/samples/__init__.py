"""The book's own puzzle inputs, and a generator for each day that makes any number more."""

from importlib import import_module
from random import Random
from typing import NamedTuple

from aoclib.days import check_day

BOOK_SEED = 2019  # makes the files in data/


class Sample(NamedTuple):
    """A puzzle input, with each answer that its generator knows without solving it."""

    text: str
    part1: int | str | None = None
    part2: int | str | None = None


def generate(day: int, seed: int = BOOK_SEED) -> Sample:
    """A valid input for `day`. One seed always gives the same bytes."""
    check_day(day)
    sample: Sample = import_module(f"{__name__}.day{day:02}").generate(Random(f"{day}/{seed}"))
    return sample
