import random
from itertools import accumulate
from math import comb

import pytest

import aoclib
from aoclib import InputError, limits
from aoclib.days import day16

LEADING_ZEROS = "0396299507265061492727930412677325018883"


def plain_phase(digits):
    return [
        abs(sum(digit * (0, 1, 0, -1)[j // k % 4] for j, digit in enumerate(digits, 1))) % 10
        for k in range(1, len(digits) + 1)
    ]


def text(digits):
    return "".join(map(str, digits))


def test_leading_zeros_stay():
    assert [aoclib.solve(16, part, LEADING_ZEROS) for part in (1, 2)] == ["07500345", "03182261"]


def test_wrapped_digits_are_joined():
    wrapped = f"{LEADING_ZEROS[:25]}\n{LEADING_ZEROS[25:]}\n"
    assert day16.parse(wrapped) == day16.parse(LEADING_ZEROS)


@pytest.mark.parametrize("length", [*range(1, 70), 127, 128, 200])
def test_a_phase_follows_the_pattern_however_much_is_skipped(length):
    digits = random.Random(length).choices(range(10), k=length)
    expected = plain_phase(digits)
    for skipped in range(length):
        assert day16.phase(digits[skipped:], skipped) == expected[skipped:]


@pytest.mark.parametrize("repeats", [4, 5])
@pytest.mark.parametrize("phases", [0, 1, 3])
def test_every_offset_in_either_half(repeats, phases):
    for offset in range(9 * repeats - 7):
        signal = [*map(int, f"{offset:07}"), 7, 3]
        digits = signal * repeats
        for _ in range(phases):
            digits = plain_phase(digits)
        assert day16.part2(signal, phases, repeats) == text(digits[offset : offset + 8])


@pytest.mark.parametrize("length", [8, 130, 700])
def test_binomials_agree_with_running_totals(length):
    digits = tail = random.Random(length).choices(range(10), k=length)
    for phases in range(1, 140):
        digits = [total % 10 for total in accumulate(reversed(digits))][::-1]
        assert day16.second_half_message(bytes(tail), phases) == digits[:8]


@pytest.mark.parametrize("prime", [2, 5])
@pytest.mark.parametrize("phases", [1, 2, 26, 100, 10**18 + 7])
def test_the_weights_are_binomial_coefficients(phases, prime):
    weights, period = day16.nonzero_weights(phases, prime, 300)
    for distance in range(300):
        assert weights.get(distance % period, 0) == comb(distance + phases - 1, distance) % prime


def test_a_costly_offset_in_the_first_half_is_refused_and_part_1_still_works():
    signal = "0000123" + LEADING_ZEROS
    with pytest.raises(InputError, match=r"offset 123 is in the first half.*--limit steps"):
        aoclib.solve(16, 2, signal)
    assert len(aoclib.solve(16, 1, signal)) == 8


@pytest.mark.parametrize(
    ("part", "signal", "message"),
    [
        (2, "00799930", "past the end"),
        (2, "123456", "at least 7 digits"),
        (1, "1234567", "at least 8 digits"),
        (1, "1234x5678", "column 5"),
    ],
)
def test_refusals(part, signal, message):
    with pytest.raises(InputError, match=message):
        aoclib.solve(16, part, signal)


def test_the_message_may_end_on_the_last_digit():
    assert aoclib.solve(16, 2, "00799925").endswith("5")


def test_a_long_signal_is_refused():
    with limits.allow(steps=1000), pytest.raises(InputError, match="too long"):
        aoclib.solve(16, 1, LEADING_ZEROS)
