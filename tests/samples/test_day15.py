import pytest

from aoclib import samples
from aoclib.days import day15
from aoclib.grid import bounds
from aoclib.intcode import Machine
from aoclib.samples.day15 import droid_program


def test_the_droid_moves_only_where_it_reports_that_it_has():
    droid = Machine(day15.parse(droid_program(["####", "#D.#", "##O#", "####"])).program)
    assert droid.run(1, 2, 3, 4, 4, 2, 2, 1, 3) == [0, 0, 0, 1, 0, 2, 0, 1, 1]
    assert droid.run(5) == [] and droid.halted


@pytest.mark.parametrize("seed", range(3, 9))
def test_the_maze_is_full_size_and_has_its_planted_answers(seed):
    sample = samples.generate(15, seed)
    ship = day15.parse(sample.text)
    assert [len(side) for side in bounds(ship.chart)] == [41, 41]
    assert (day15.part1(ship), day15.part2(ship)) == (sample.part1, sample.part2)
    assert sample.part1 != sample.part2
