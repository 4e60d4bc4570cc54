from random import Random

import pytest

from aoclib import samples
from aoclib.days import day20
from aoclib.samples.day20 import DEPTH, generate


def deepest(maze):
    return max(level for (_, level), _ in day20.recursive_route(maze).stops)


@pytest.mark.parametrize("seed", range(3, 11))
def test_the_route_goes_many_levels_deep(seed):
    text = samples.generate(20, seed).text
    maze = day20.parse(text)
    assert len({len(line) for line in text.splitlines()}) == 1
    assert len(maze.portals) == 27
    assert deepest(maze) >= DEPTH


def test_a_larger_doughnut_has_more_portals_and_a_deeper_route():
    maze = day20.parse(generate(Random(1), scale=2).text)
    assert len(maze.portals) == 54
    assert deepest(maze) >= 2 * DEPTH
