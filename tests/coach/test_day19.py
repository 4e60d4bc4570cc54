from itertools import count

import pytest

import aoclib
from aoclib import coach
from aoclib.coach.mistakes import day19
from aoclib.intcode import Machine, parse_program


def drone(text):
    machine = Machine(parse_program(text))
    return lambda x, y: machine.copy().run(x, y)[0]


def follow_edge(lit, apart=99, up=99):
    x = 0
    for y in count(apart):
        while not lit(x, y):
            x += 1
        if lit(x + apart, y - apart):
            return 10_000 * x + y - up


@pytest.mark.parametrize(
    ("mistake", "wrong_solution"),
    [
        (day19.scanned_too_far, lambda lit: sum(lit(x, y) for x in range(51) for y in range(51))),
        (day19.swapped, lambda lit: follow_edge(lambda row, column: lit(column, row))),
        (day19.square_too_large, lambda lit: follow_edge(lit, apart=100, up=100)),
        (day19.bottom_left_reported, lambda lit: follow_edge(lit, up=0)),
    ],
)
def test_each_mistake_is_named(mistake, wrong_solution):
    text = aoclib.load(19)
    assert coach.check(19, mistake.part, wrong_solution(drone(text)), text).mistakes == (mistake,)
