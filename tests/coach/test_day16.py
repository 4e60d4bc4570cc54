from itertools import accumulate, cycle, islice

import pytest

from aoclib import coach
from aoclib.coach.mistakes import day16

OFFSET = 399_017
TEXT = f"{OFFSET:07}507265061492727930412677325018883"


def last_of(total):
    return abs(total) % 10


def first_eight(skip, last_digit, phases=100, text=TEXT):
    digits = list(map(int, text))
    for _ in range(phases):
        rows = (
            islice(cycle([0] * k + [1] * k + [0] * k + [-1] * k), skip, None)
            for k in range(1, len(text) + 1)
        )
        digits = [last_digit(sum(map(int.__mul__, digits, row))) for row in rows]
    return "".join(map(str, digits[:8]))


def message(text, offset, phases=100):
    backwards = [int(digit) for digit in reversed((text * 10_000)[offset:])]
    for _ in range(phases):
        backwards = [total % 10 for total in accumulate(backwards)]
    return "".join(map(str, backwards[::-1][:8]))


@pytest.mark.parametrize(
    ("mistake", "answer"),
    [
        (day16.not_shifted, first_eight(0, last_of)),
        (day16.no_abs, first_eight(1, lambda total: total % 10)),
        (day16.counted_from_one, message(TEXT, OFFSET - 1)),
    ],
)
def test_each_mistake_is_named(mistake, answer):
    assert coach.check(16, mistake.part, answer, TEXT).mistakes == (mistake,)


def test_a_dropped_zero_is_named():
    text = "0396299507265061492727930412677325018883"
    answer = int(message(text, 396_299))
    assert coach.check(16, 2, answer, text).mistakes == (day16.zeros_dropped,)


def test_a_dropped_zero_is_named_in_part_1():
    texts = (f"{TEXT}{ending}" for ending in range(100))
    text = next(text for text in texts if first_eight(1, last_of, text=text).startswith("0"))
    answer = int(first_eight(1, last_of, text=text))
    assert coach.check(16, 1, answer, text).mistakes == (day16.first_zeros_dropped,)


def test_checkpoints():
    assert [value for _, value in coach.checkpoints(16, TEXT)] == [
        *(first_eight(1, last_of, phases) for phases in (1, 4)),
        str(400_000 - OFFSET),
        *(message(TEXT, OFFSET, phases) for phases in (1, 4)),
    ]
