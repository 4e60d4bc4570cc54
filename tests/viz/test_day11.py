import aoclib
from aoclib.days import day11
from aoclib.viz.scenes import day11 as scenes


def test_a_panel_painted_twice_counts_once():
    assert scenes.obeying([(1, 1)] * 6).caption == "6 steps, 4 panels painted"


def test_the_hurried_animation_still_ends_on_the_answer():
    program = day11.parse(aoclib.load(11))
    assert scenes.wandering(program).captions[-1].endswith(f"painted: {day11.part1(program):,}")


def test_the_control_starts_the_robot_on_the_chosen_colour():
    # It turns as the panel says: right from white, left from black. Then it turns right thrice.
    program = (3, 0, 104, 1, 4, 0, *(3, 0, 104, 1, 104, 1) * 3, 99)
    panel = scenes.first_strokes(program)
    on_black = panel.shown
    assert on_black.caption == "4 steps, 4 panels painted"
    assert "first panel" in on_black.legend
    assert panel.set(first_panel="white").shown.film != on_black.film
    assert panel.set(strokes=2).shown.caption == "2 steps, 2 panels painted"
