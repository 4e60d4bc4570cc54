from random import Random

import pytest

from aoclib import coach
from aoclib.viz.scenes.day20 import example
from tests.days.test_day20 import SMALL
from tests.mazes import plain_route, random_doughnut

LEVELS = range(12)
WRONG = [
    (1, "Portals take no step", lambda maze: plain_route(*maze, None, jump=0)[0]),
    (2, "Portals take no step", lambda maze: plain_route(*maze, LEVELS, jump=0)[0]),
    (1, "A step on to a letter is counted", lambda maze: plain_route(*maze, None, jump=2)[0]),
    (2, "Outer portals used on level 0", lambda maze: plain_route(*maze, range(-12, 12))[0]),
    (2, "ZZ accepted on any level", lambda maze: min(plain_route(*maze, LEVELS).values())),
]


@pytest.mark.parametrize(("part", "name", "wrong_solution"), WRONG)
def test_each_mistake_is_named_where_it_matters(part, name, wrong_solution):
    rng, named = Random(20), 0
    for _ in range(25):
        maze = random_doughnut(rng, portals=5, walls=0.2)
        if 0 in plain_route(*maze, LEVELS):
            verdict = coach.check(20, part, wrong_solution(maze), maze[0])
            if verdict.outcome != "right":
                assert name in [found.name for found in verdict.mistakes]
                named += 1
    assert named


def test_a_label_read_from_its_tile_loses_its_portal():
    """The top XY reads as YX, so the only way is the long walk, of 25 steps."""
    assert "Some labels read backwards" in [m.name for m in coach.check(20, 1, 25, SMALL).mistakes]


def test_sorted_letters_join_two_portals():
    """From the inner KX straight to the outer XK, without the 8 steps and the jump between."""
    found = coach.check(20, 1, 33 - 9, "\n".join(example().rows)).mistakes
    assert "A label and its reverse taken for one portal" in [mistake.name for mistake in found]
