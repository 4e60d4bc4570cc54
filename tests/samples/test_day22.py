import pytest

from aoclib import samples
from aoclib.days import day22
from aoclib.samples.day22 import card_at


@pytest.mark.parametrize("seed", range(10))
def test_all_three_moves_appear_and_lead_to_the_planted_answers(seed):
    sample = samples.generate(22, seed)
    moves = day22.parse(sample.text)
    assert len(moves) == 100
    assert {kind for kind, _ in moves} == {"stack", "cut", "increment"}
    assert (day22.part1(moves), day22.part2(moves)) == (sample.part1, sample.part2)


def test_an_answer_is_planted_even_if_no_card_stays_still():
    moves = [("stack", 0), ("cut", 7), ("stack", 0)]
    assert card_at(2020, moves) == day22.part2(moves)
