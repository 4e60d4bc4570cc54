"""Day 13: the paddle is as fast as the ball, so it wins by always moving towards it.

The game asks for the joystick once a frame. All that it draws before then is one frame.
"""

from collections.abc import Callable, Iterator

from aoclib import limits
from aoclib.grid import Point
from aoclib.intcode import Machine, Program, parse_program, protocol_error
from aoclib.reading.parsing import parser

EMPTY, WALL, BLOCK, PADDLE, BALL = range(5)
SCORE = (-1, 0)


class Screen:
    """What the cabinet shows. `ball` and `paddle` are columns, or None until they are drawn."""

    def __init__(self) -> None:
        self.tiles: dict[Point, int] = {}
        self.score: int | None = None
        self.ball: int | None = None
        self.paddle: int | None = None

    def draw(self, outputs: list[int]) -> None:
        """Apply the program's outputs, three at a time."""
        if len(outputs) % 3:
            raise protocol_error(13, "its outputs do not come in threes")
        values = iter(outputs)
        for x, y, value in zip(values, values, values, strict=False):
            if x >= 0 and y >= 0 and EMPTY <= value <= BALL:
                self.tiles[x, y] = value
                if value == BALL:
                    self.ball = x
                elif value == PADDLE:
                    self.paddle = x
            elif (x, y) == SCORE:
                self.score = value
            else:
                raise protocol_error(13, "it draws something that is neither a tile nor the score")

    def blocks(self) -> int:
        return list(self.tiles.values()).count(BLOCK)


@parser(13)
def parse(text: str) -> Program:
    return parse_program(text)


def first_screen(program: Program) -> Screen:
    """What the cabinet draws when nobody has paid."""
    cabinet, screen = Machine(program), Screen()
    screen.draw(cabinet.run())
    if not cabinet.halted:
        raise protocol_error(13, "it asks for input before any game has begun")
    if not screen.tiles:
        raise protocol_error(13, "it halts without drawing anything")
    return screen


def new_game(program: Program) -> tuple[Machine, Screen]:
    """A cabinet that has been paid and waits for the joystick, and its screen."""
    cabinet, screen = Machine(program), Screen()
    cabinet[0] = 2
    screen.draw(cabinet.run())
    return cabinet, screen


def follow_ball(screen: Screen) -> int:
    """The joystick position that moves the paddle towards the ball: -1, 0 or 1."""
    if screen.ball is None or screen.paddle is None:
        raise protocol_error(13, "it asks for the joystick before it has drawn a ball and a paddle")
    return (screen.ball > screen.paddle) - (screen.ball < screen.paddle)


@limits.capped("instructions", "The game does not end: the ball may never reach some blocks.")
def play(program: Program, player: Callable[[Screen], int] = follow_ball) -> Iterator[Screen]:
    """The screen after each frame of a game. It is one object, drawn over each time."""
    cabinet, screen = new_game(program)
    yield screen
    while not cabinet.halted:
        screen.draw(cabinet.run(player(screen)))
        yield screen


def part1(program: Program) -> int:
    return first_screen(program).blocks()


def part2(program: Program) -> int:
    *_, screen = play(program)
    if screen.score is None:
        raise protocol_error(13, "it halts without showing a score")
    if screen.blocks():
        raise protocol_error(13, "the game ends with blocks left, though we follow the ball")
    return screen.score
