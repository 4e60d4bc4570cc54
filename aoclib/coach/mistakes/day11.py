"""Day 11: what the robot visits, paints and leaves white are three different sets."""

from itertools import islice

from aoclib.coach.mistakes import Checkpoints, mistake
from aoclib.days.day11 import BLACK, WHITE, paint, strokes, white_panels
from aoclib.grid import move
from aoclib.intcode import Program


def checkpoints(program: Program) -> Checkpoints:
    first = list(islice(strokes(program, BLACK), 100))
    yield (
        "From a black panel at (0, 0), with y growing downwards, the first five panels painted",
        ", ".join(str(panel) for panel, _, _ in first[:5]),
    )
    yield "Different panels among the first 100 strokes", len({panel for panel, _, _ in first})
    yield "Strokes until the program halts", sum(1 for _ in strokes(program, BLACK))
    yield "From a white panel, strokes until it halts", sum(1 for _ in strokes(program, WHITE))
    yield "From a white panel, white panels at the end", len(white_panels(paint(program, WHITE)))


@mistake(
    1,
    "The last panel is counted, though it is never painted",
    "The robot moves once more after its last stroke, and halts. Merely reading a `defaultdict` "
    "adds that panel to it. Read with `hull.get(panel, 0)`, so that only painting adds a key.",
)
def last_panel_counted(program: Program) -> int:
    *_, (panel, _, heading) = strokes(program, BLACK)
    return len({*paint(program, BLACK), move(panel, heading)})


@mistake(
    1,
    "Only the panels that end up white are counted",
    "A panel that is painted black has been painted too. Count every panel that got a stroke, "
    "whatever its colour.",
)
def only_white_counted(program: Program) -> int:
    return len(white_panels(paint(program, BLACK)))


@mistake(
    1,
    "Every stroke is counted",
    "The robot comes back to most panels, and each counts once. Keep them in a set.",
)
def strokes_counted(program: Program) -> int:
    return sum(1 for _ in strokes(program, BLACK))


@mistake(
    1,
    "The robot starts on a white panel",
    "That is part 2. In part 1 the whole hull is black, so the first input is 0.",
)
def started_on_white(program: Program) -> int:
    return len(paint(program, WHITE))
