import aoclib
from aoclib.days import day11
from aoclib.viz.scenes import day11 as scenes


def test_a_panel_painted_twice_counts_once():
    assert scenes.obeying([(1, 1)] * 6).caption == "6 strokes, 4 panels painted"


def test_the_hurried_animation_still_ends_on_the_answer():
    program = day11.parse(aoclib.load(11))
    assert scenes.wandering(program).captions[-1].endswith(f"painted: {day11.part1(program):,}")
