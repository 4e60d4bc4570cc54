import random

import pytest

from aoclib import InputError, limits
from aoclib.days import day11
from aoclib.grid import DOWN, LEFT, RIGHT, UP


def scripted(orders, reads_once_more=True):
    """A program that reads a colour before each of these orders, and ignores it."""
    code = [number for colour, turn in orders for number in (3, 0, 104, colour, 104, turn)]
    return (*code, *[3, 0] * reads_once_more, 99)


@pytest.mark.parametrize("reads_once_more", [False, True])
def test_the_panel_where_the_robot_stops_is_not_painted(reads_once_more):
    assert day11.part1(scripted([(1, 1), (0, 1), (1, 0)], reads_once_more)) == 3


def test_strokes_turn_and_move():
    assert list(day11.strokes(scripted([(1, 1), (0, 1), (1, 1), (1, 1), (0, 0)]), 0)) == [
        ((0, 0), 1, RIGHT),
        ((1, 0), 0, DOWN),
        ((1, 1), 1, LEFT),
        ((0, 1), 1, UP),
        ((0, 0), 0, LEFT),
    ]


def test_the_program_is_shown_the_colour_below():
    # Nine times: paint the opposite of what is read, and turn right. The fifth is on the first.
    flip = (3, 100, 1008, 100, 0, 100, 4, 100, 104, 1, 1001, 101, 1, 101)
    program = (*flip, 1007, 101, 9, 102, 1005, 102, 0, 99)
    assert [colour for _, colour, _ in day11.strokes(program, 0)] == [1, 1, 1, 1, 0, 0, 0, 0, 1]
    assert [colour for _, colour, _ in day11.strokes(program, 1)] == [0, 1, 1, 1, 1, 0, 0, 0, 0]


@pytest.mark.parametrize("seed", range(10))
def test_random_orders_against_complex_numbers(seed):
    rng = random.Random(seed)
    orders = [(rng.randrange(2), rng.randrange(2)) for _ in range(200)]
    hull, at, heading = {}, 0, -1j
    for colour, turn in orders:
        hull[at.real, at.imag] = colour
        heading *= 1j if turn else -1j
        at += heading
    assert day11.paint(scripted(orders), 0) == hull


@pytest.mark.parametrize(
    "text", ["99", "3,0,104,1,99", "3,0,104,2,104,0,99", "3,0,104,0,104,-1,99", "3,0,3,0,99"]
)
def test_other_protocols_are_refused(text):
    with pytest.raises(InputError, match="protocol of day 11"):
        day11.part1(day11.parse(text))


def test_a_robot_that_never_stops_is_refused():
    with limits.allow(steps=2000), pytest.raises(InputError, match="does not stop"):
        day11.part1(day11.parse("3,9,104,1,104,1,1105,1,0"))


def test_a_picture_that_is_not_letters_is_shown():
    with pytest.raises(InputError, match="##\n##"):
        day11.part2(scripted([(1, 1)] * 4))
