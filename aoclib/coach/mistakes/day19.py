"""Day 19: a square of 100 has its corners 99 apart, and x comes first."""

from aoclib.coach.mistakes import Checkpoints, mistake
from aoclib.days.day19 import Beam, nearest_square, part1, part2


def checkpoints(beam: Beam) -> Checkpoints:
    yield "Lit cells with x and y both from 0 to 9", part1(beam, size=10)
    lit = [x for x in range(61) if beam.lit(x, 60 - x)]
    ends = f"({lit[0]}, {60 - lit[0]}) and ({lit[-1]}, {60 - lit[-1]})" if lit else "none is lit"
    yield "The outermost lit cells (x, y) with x + y = 60", ends
    for size in 2, 10, 25:
        yield f"The top left (x, y) of the nearest square of {size}", nearest_square(beam, size)


@mistake(
    1,
    "The scan includes row and column 50",
    "Fifty cells run from 0 to 49. Use `range(50)` for both x and y.",
)
def scanned_too_far(beam: Beam) -> int:
    return part1(beam, size=51)


@mistake(
    2,
    "x and y are swapped",
    "The drone takes x first, and x is what you multiply by 10,000. Part 1 cannot show this "
    "mistake, since its area is the same both ways.",
)
def swapped(beam: Beam) -> int:
    x, y = nearest_square(beam, 100)
    return 10_000 * y + x


@mistake(
    2,
    "The corners are 100 apart",
    "That is a square of 101 cells. If its left side is at x, its right side is at x + 99.",
)
def square_too_large(beam: Beam) -> int:
    return part2(beam, size=101)


@mistake(
    2,
    "The bottom left corner is reported",
    "That is the corner that follows the beam's edge, but the answer is made from the top left. "
    "Take 99 off y.",
)
def bottom_left_reported(beam: Beam) -> int:
    x, y = nearest_square(beam, 100)
    return 10_000 * x + y + 99


@mistake(2, "The top right corner is reported", "The answer is made from the top left: x - 99.")
def top_right_reported(beam: Beam) -> int:
    return part2(beam) + 10_000 * 99


@mistake(2, "The corners are 98 apart", "That is a square of 99 cells. They should be 99 apart.")
def square_too_small(beam: Beam) -> int:
    return part2(beam, size=99)
