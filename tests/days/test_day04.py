import random
from itertools import groupby

import pytest

from aoclib import InputError, solve
from aoclib.days import day04


def test_counts_agree_with_testing_every_number():
    rng = random.Random(4)
    for length in [2, 3, 4, 4, 5, 6, 6, 6]:
        low = rng.randrange(10 ** (length - 1), 4 * 10 ** (length - 1))
        span = range(low, low + rng.randrange(1, 40_000))
        runs = [
            [len(list(run)) for _, run in groupby(digits)]
            for digits in map(str, span)
            if len(digits) == length and sorted(digits) == list(digits)
        ]
        assert day04.part1(span, length) == sum(max(lengths) > 1 for lengths in runs)
        assert day04.part2(span, length) == sum(2 in lengths for lengths in runs)


@pytest.mark.parametrize(
    ("password", "expected"),
    [(234567, [0, 0]), (233456, [1, 1]), (233345, [1, 0]), (333377, [1, 1]), (335554, [0, 0])],
)
def test_both_bounds_belong_to_the_range(password, expected):
    assert [solve(4, part, f"{password}-{password}") for part in (1, 2)] == expected


def test_only_numbers_of_six_digits_count():
    assert solve(4, 1, f"0-{10**40}") == 3003 - 84  # all that climb, less those with no repeat


@pytest.mark.parametrize("dash", ["-", " - ", "–", " — ", "\t-"])
def test_spaces_and_dashes(dash):
    assert day04.parse(f"200000{dash}300000") == range(200000, 300001)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("200000-3000", "cut short"),
        ("200000-", "cut short"),
        ("200000", "one password"),
        ("200000-3o0000", "column 9"),
        ("200000-300000\n400000-500000", "one range"),
        ("10-99", "no number of 6 digits"),
    ],
)
def test_refusals(text, message):
    with pytest.raises(InputError, match=message):
        solve(4, 1, text)


def test_a_length_with_too_many_candidates_is_refused():
    with pytest.raises(InputError, match="states"):
        day04.part1(range(10**60), length=50)
