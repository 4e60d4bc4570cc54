import aoclib
from aoclib.days import day20
from aoclib.viz.scenes import day20 as scenes


def test_the_route_that_is_drawn_is_as_long_as_the_answer():
    maze = day20.parse(aoclib.load(20))
    assert scenes.descending(maze).captions[-1] == f"Step {day20.part2(maze):,}, on level 0"
