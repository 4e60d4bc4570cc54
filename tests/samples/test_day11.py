import pytest

from aoclib import InputError, samples
from aoclib.days import day11
from aoclib.intcode import Machine

PROGRAM = day11.parse(samples.generate(11).text)


def test_the_robot_turns_by_what_it_sees():
    on_black, on_white = Machine(PROGRAM).run(0, 0), Machine(PROGRAM).run(0, 1)
    assert on_black[:2] == on_white[:2]
    assert [1 - value for value in on_black[2:]] == on_white[2:]


def test_it_wanders_as_far_as_a_real_one():
    assert 1500 < day11.part1(PROGRAM) < 4000


def test_a_copy_that_is_cut_short_is_refused():
    with pytest.raises(InputError, match="day 11"):
        day11.part2(PROGRAM[:-30])
