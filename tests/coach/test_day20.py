from random import Random

import pytest

from aoclib import coach
from tests.mazes import plain_route, random_doughnut

LEVELS = range(12)
WRONG = [
    (1, "Portals take no step", lambda maze: plain_route(*maze, None, jump=0)[0]),
    (2, "Portals take no step", lambda maze: plain_route(*maze, LEVELS, jump=0)[0]),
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
