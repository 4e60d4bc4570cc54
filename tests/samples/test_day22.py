import pytest

from aoclib import samples
from aoclib.days import day22


@pytest.mark.parametrize("seed", range(10))
def test_all_three_moves_take_the_card_to_its_planted_place(seed):
    sample = samples.generate(22, seed)
    moves = day22.parse(sample.text)
    assert len(moves) == 100
    assert {kind for kind, _ in moves} == {"stack", "cut", "increment"}
    assert day22.part1(moves) == sample.part1
