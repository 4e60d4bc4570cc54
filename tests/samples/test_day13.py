import pytest

from aoclib import InputError, samples
from aoclib.days import day13

PROGRAM = day13.parse(samples.generate(13).text)


@pytest.mark.parametrize("joystick", [-1, 0, 1])
def test_a_stuck_joystick_loses_and_scores_nothing(joystick):
    *_, screen = day13.play(PROGRAM, lambda _: joystick)
    assert screen.blocks() > 0
    assert screen.score == 0


def test_there_is_always_one_ball_and_one_paddle_and_the_walls_stand():
    walls = list(day13.first_screen(PROGRAM).tiles.values()).count(day13.WALL)
    for frame, screen in enumerate(day13.play(PROGRAM)):
        if frame % 10 == 0:
            tiles = list(screen.tiles.values())
            assert [*map(tiles.count, (day13.BALL, day13.PADDLE, day13.WALL))] == [1, 1, walls]


def test_a_copy_that_is_cut_short_is_refused():
    with pytest.raises(InputError, match="day 13"):
        day13.part2(PROGRAM[:-1])
