import pytest

import aoclib
from aoclib.days import day18
from aoclib.viz.scenes import day18 as scenes


@pytest.mark.parametrize("part", [1, 2])
def test_the_tour_that_is_drawn_is_as_long_as_the_answer_and_takes_every_key(part):
    text = aoclib.load(18)
    vault = day18.parse(text) if part == 1 else day18.split(day18.parse(text))
    step, keys = scenes.touring(vault).captions[-1].split(". Keys: ")
    assert step == f"Step {aoclib.solve(18, part, text):,}"
    assert len(set(keys)) == len(keys) == 26
