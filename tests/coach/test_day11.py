from collections import defaultdict

import pytest

import aoclib
from aoclib import coach
from aoclib.coach.mistakes import day11
from aoclib.intcode import Machine, parse_program


def careless_robot(text, start=0):
    """The hull as a defaultdict that is read at every stop, and the list of panels painted."""
    machine, hull, painted = Machine(parse_program(text)), defaultdict(int, {0: start}), []
    at, heading = 0, 1j
    while outputs := machine.run(hull[at]):
        hull[at] = outputs[0]
        painted.append(at)
        heading *= -1j if outputs[1] else 1j
        at += heading
    return hull, painted


@pytest.mark.parametrize(
    ("mistake", "wrong_solution"),
    [
        (day11.last_panel_counted, lambda text: len(careless_robot(text)[0])),
        (day11.only_white_counted, lambda text: sum(careless_robot(text)[0].values())),
        (day11.strokes_counted, lambda text: len(careless_robot(text)[1])),
        (day11.started_on_white, lambda text: len(set(careless_robot(text, start=1)[1]))),
    ],
)
def test_each_mistake_is_named(mistake, wrong_solution):
    text = aoclib.load(11)
    assert coach.check(11, 1, wrong_solution(text), text).mistakes == (mistake,)
