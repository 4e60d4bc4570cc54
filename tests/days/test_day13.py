import pytest

from aoclib import InputError, limits
from aoclib.days import day13
from aoclib.days.day13 import BALL, BLOCK, EMPTY, PADDLE

JOYSTICK = None


def scripted(*events):
    """A program that draws each triple, and reads the joystick wherever it is told to."""
    code = [1, 0, 0, 0]
    for event in events:
        code += [3, 0] if event is JOYSTICK else [n for value in event for n in (104, value)]
    return (*code, 99)


def test_only_blocks_still_on_the_screen_count():
    program = scripted((2, 2, BLOCK), (2, 2, BLOCK), (3, 2, BLOCK), (3, 2, EMPTY), (2, 5, BALL))
    assert day13.part1(program) == 1


def test_a_score_is_never_a_tile():
    assert day13.part1(scripted((0, 0, BLOCK), (-1, 0, BLOCK))) == 1


def test_the_score_after_the_last_input_counts():
    start = (1, 1, BLOCK), (1, 2, BALL), (1, 4, PADDLE), (-1, 0, 0)
    assert day13.part2(scripted(*start, JOYSTICK, (1, 1, EMPTY), (-1, 0, 70))) == 70


@pytest.mark.parametrize(("ball", "joystick"), [(0, -1), (4, -1), (5, 0), (6, 1), (30, 1)])
def test_the_paddle_goes_towards_the_ball(ball, joystick):
    screen = day13.Screen()
    screen.draw([ball, 1, BALL, 5, 9, PADDLE])
    assert day13.follow_ball(screen) == joystick


@pytest.mark.parametrize(
    ("part", "program", "complaint"),
    [
        (day13.part1, scripted(), "without drawing"),
        (day13.part1, scripted((1, 1)), "in threes"),
        (day13.part1, scripted((1, 1, 5)), "neither a tile"),
        (day13.part1, scripted((-1, 1, 0)), "neither a tile"),
        (day13.part1, scripted((1, 1, BLOCK), JOYSTICK), "asks for input"),
        (day13.part2, scripted((1, 1, BALL), JOYSTICK), "a ball and a paddle"),
        (day13.part2, scripted((1, 1, BALL)), "without showing a score"),
        (day13.part2, scripted((1, 1, BLOCK), (-1, 0, 0)), "blocks left"),
    ],
)
def test_other_protocols_are_refused(part, program, complaint):
    with pytest.raises(InputError, match=f"protocol of day 13.*{complaint}"):
        part(program)


def test_a_game_without_end_is_refused():
    start = scripted((1, 2, BALL), (1, 4, PADDLE))[:-1]
    with limits.allow(steps=4000), pytest.raises(InputError, match="does not end"):
        day13.part2((*start, 3, 0, 1105, 1, len(start)))
