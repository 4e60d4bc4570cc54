import aoclib
from aoclib.days import day20
from aoclib.viz.scenes import day20 as scenes


def test_the_route_that_is_drawn_is_as_long_as_the_answer():
    maze = day20.parse(aoclib.load(20))
    assert scenes.descending(maze).captions[-1] == f"Step {day20.part2(maze):,}, on level 0"


def test_swapping_labels_can_close_the_way_out():
    panel = scenes.relabeller()
    assert "Part 2 takes 49 steps, and goes down to level 2" in panel.text
    assert "however deep" in panel.set(outer="RO, KX, XK").text
    for outer in panel.inputs["outer"].options:
        assert panel.set(outer=outer).error is None


def test_too_low_a_limit_leaves_no_route():
    panel = scenes.depth_limiter(scenes.example())
    assert "49 steps" in panel.set(deepest=2).text
    assert panel.set(deepest=0).text == "No route stays within level 0."
