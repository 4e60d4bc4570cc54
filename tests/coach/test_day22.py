from collections import deque
from ctypes import c_int64

import pytest

from aoclib import coach
from aoclib.coach.mistakes import day22

TEXT = "cut 30\ndeal with increment 7\ndeal into new stack"
SIZE, TIMES = 119315717514047, 101741582076661


def deck(turn):
    cards = deque(range(10007))
    cards.rotate(turn)
    table = [0] * 10007
    for index, card in enumerate(cards):
        table[index * 7 % 10007] = card
    return table[::-1]


def by_geometric_series(once):
    b = once(0)
    a = once(1) - b
    power = pow(a, TIMES, SIZE)
    return (power * 2020 + b * (power - 1) * pow(a - 1, SIZE - 2, SIZE)) % SIZE


@pytest.mark.parametrize(
    ("mistake", "answer"),
    [
        (day22.card_for_position, deck(-30)[2019]),
        (day22.cut_backwards, deck(30).index(2019)),
        (day22.forwards, by_geometric_series(lambda x: -1 - (x - 30) * 7)),
        (day22.undone_in_order, by_geometric_series(lambda x: -1 - (x + 30) * pow(7, -1, SIZE))),
    ],
)
def test_each_mistake_is_named(mistake, answer):
    assert coach.check(22, mistake.part, answer, TEXT).mistakes == (mistake,)


def test_checkpoints():
    values = [value for _, value in coach.checkpoints(22, TEXT)]
    assert values[:3] == ["[30, 31, 32, 33, 34]", str(deck(-30)[:5]), str(deck(-30).index(0))]


def test_the_huge_deck_has_checkpoints_when_the_small_one_has_none():
    assert len(coach.checkpoints(22, "deal with increment 10007")) == 2


def test_a_lost_minus_sign_is_named_in_both_parts():
    text = TEXT.replace("30", "-30")
    assert day22.lost_minus in coach.check(22, 1, deck(-30).index(2019), text).mistakes
    unsigned = by_geometric_series(lambda x: (-1 - x) * pow(7, -1, SIZE) + 30)
    assert day22.huge_lost_minus in coach.check(22, 2, unsigned, text).mistakes


@pytest.mark.parametrize(
    ("mistake", "answer"), [(day22.last_year, 2019 + 3 * TIMES % SIZE), (day22.only_once, 2023)]
)
def test_the_wrong_constant_is_named(mistake, answer):
    assert mistake in coach.check(22, 2, answer, "cut 3").mistakes


def test_overflow_is_named():
    def times(one, other):
        return c_int64(one * other).value % SIZE

    power, result = pow(7, -1, SIZE), 1
    for bit in range(TIMES.bit_length()):
        if TIMES >> bit & 1:
            result = times(result, power)
        power = times(power, power)
    verdict = coach.check(22, 2, times(result, 2020), "deal with increment 7")
    assert verdict.mistakes == (day22.overflowing,)
