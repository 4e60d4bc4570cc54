"""Day 13: outputs come in threes, and the score is one that replaces the last."""

from itertools import groupby

from aoclib.coach.mistakes import Checkpoints, mistake
from aoclib.days.day13 import BLOCK, EMPTY, first_screen, follow_ball, play
from aoclib.intcode import Machine, Program


def scores(program: Program) -> list[int]:
    """The score on show after each frame."""
    return [screen.score or 0 for screen in play(program)]


def checkpoints(program: Program) -> Checkpoints:
    screen = first_screen(program)
    yield "Tiles drawn in part 1, empty ones included", len(screen.tiles)
    yield "The x of the ball and of the paddle", f"{screen.ball} and {screen.paddle}"
    history = scores(program)
    changes = [score for score, _ in groupby(history) if score]
    yield "The first score above zero at the end of a frame", changes[0] if changes else "none"
    if len(history) > 500:
        yield "Following the ball, the score after 500 joystick inputs", history[500]
    yield "Following the ball, joystick inputs in the whole game", len(history) - 1


@mistake(
    1,
    "Every 2 in the output is counted",
    "Some of those are an x or a y. Only every third output is a tile: `outputs[2::3]`.",
)
def coordinates_counted(program: Program) -> int:
    return Machine(program).run().count(BLOCK)


@mistake(
    1,
    "Every tile that is not empty is counted",
    "That includes the walls, the paddle and the ball. A block is a tile with the id 2.",
)
def everything_counted(program: Program) -> int:
    return sum(tile != EMPTY for tile in first_screen(program).tiles.values())


@mistake(
    2,
    "The last frame is not read",
    "The points for the last block come after the last joystick input, or after the block is "
    "rubbed out. Read every output until the program halts, and only then take the score.",
)
def last_frame_dropped(program: Program) -> int | None:
    return next(reversed(scores(program)[:-1]), None)


@mistake(
    2,
    "The scores are added up",
    "The value after -1, 0 is the whole score so far, not the points for one block. "
    "Replace your score with it.",
)
def scores_added(program: Program) -> int:
    cabinet = Machine(program)
    cabinet[0] = 2
    outputs = cabinet.run(*map(follow_ball, play(program)))
    return sum(value for x, value in zip(outputs[::3], outputs[2::3], strict=True) if x == -1)


@mistake(
    2,
    "The scores are added up, without the last",
    "The value after -1, 0 is the whole score so far. Keep only the latest, and read on until "
    "the program halts.",
)
def scores_added_but_the_last(program: Program) -> int:
    return int(scores_added.solve(program) or 0) - scores(program)[-1]
