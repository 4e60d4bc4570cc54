"""Day 24: checkpoints, and the usual mistakes."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import islice

from aoclib.coach.mistakes import Checkpoints, mistake
from aoclib.days import day24
from aoclib.days.day24 import AREA, POINTS, SIZE, Neighbours, Tile
from aoclib.grid import Point, neighbours

MINUTES = 200


def checkpoints(layout: int) -> Checkpoints:
    first, second = islice(day24.flat_life(layout), 2)
    yield "Part 1: the rating of the input itself", first
    yield "Part 1: the rating after 1 minute", second
    *before, repeated = day24.until_repeat(day24.flat_life(layout))
    yield (
        "Part 1: the two minutes at which the repeated layout stands (the input is minute 0)",
        f"{before.index(repeated)} and {len(before)}",
    )
    *_, bugs = day24.nested_life(layout, 1)
    counts = Counter(level for _, _, level in day24.unpack(bugs, day24.reach(1)))
    yield (
        "Part 2: bugs after 1 minute on the level outside the input, its own, and the one inside",
        f"{counts[-1]}, {counts[0]}, {counts[1]}",
    )
    yield "Part 2: bugs after 10 minutes", day24.part2(layout, minutes=10)


@mistake(
    1,
    "Tiles changed while their neighbours were still being counted",
    "Every tile must see the grid as it was at the start of the minute. Write the next minute "
    "into a new grid. A copy made with `grid[:]` or `list(grid)` still shares its rows.",
)
def updated_in_place(layout: int) -> int:
    wiring = day24.wire(POINTS, day24.flat_neighbours)

    def layouts(bugs: int) -> Iterator[int]:
        while True:
            yield bugs
            for tile in (1 << index for index in range(AREA)):
                bugs = bugs & ~tile | day24.step(bugs, wiring) & tile

    *_, repeated = day24.until_repeat(layouts(layout))
    return repeated


@mistake(
    1,
    "Index -1 wrapped round to the far edge",
    "Beyond the top and left edges there is nothing, but `grid[-1]` is the last row and raises no "
    "`IndexError`. Test `0 <= x < 5` and `0 <= y < 5` before looking.",
)
def wrapped_round(layout: int) -> int:
    def wrapping(tile: Tile) -> list[Tile]:
        return [(x % SIZE, y % SIZE, 0) for x, y in neighbours(tile[:2]) if max(x, y) < SIZE]

    *_, repeated = day24.until_repeat(day24.life(layout, day24.wire(POINTS, wrapping)))
    return repeated


@mistake(
    1,
    "The rating was read from the wrong end",
    "The top left tile is worth 1, so it is the last binary digit and not the first. Reverse "
    "the digits before `int(digits, 2)`.",
)
def read_backwards(layout: int) -> int:
    return int(f"{day24.part1(layout):0{AREA}b}"[::-1], 2)


@mistake(
    1,
    "The rating was read down the columns",
    "The worth of a tile doubles along each row: `2 ** (5 * y + x)`, where y is the row.",
)
def read_by_columns(layout: int) -> int:
    return day24.pack((y, x) for x, y, _ in day24.unpack(day24.part1(layout)))


@mistake(
    1,
    "The layout before the repeat was rated",
    "Rate the layout that has been seen before, not the one that led to it.",
)
def before_the_repeat(layout: int) -> int:
    *_, before, _ = day24.until_repeat(day24.flat_life(layout))
    return before


@mistake(2, "Only 10 minutes", "The example runs for 10 minutes, but the question is about 200.")
def ten_minutes(layout: int) -> int:
    return day24.part2(layout, minutes=10)


@mistake(2, "One minute too few", "The input is minute 0, so apply the rules 200 times.")
def minute_short(layout: int) -> int:
    return day24.part2(layout, minutes=MINUTES - 1)


@mistake(2, "One minute too many", "The input is minute 0, so apply the rules 200 times.")
def minute_over(layout: int) -> int:
    return day24.part2(layout, minutes=MINUTES + 1)


@mistake(
    2,
    "The centre tile was left alive",
    "The centre is the next level, not a tile, so it never holds a bug. Skip it when you update "
    "a level, or it is infested like any other tile and swells the total.",
)
def centre_alive(layout: int) -> int:
    return _bugs_at_the_end(layout, POINTS, day24.nested_neighbours)


@mistake(
    2,
    "The centre was put at row 3, column 3",
    "Counting from 0, the middle of five is `5 // 2`, which is 2. With `5 // 2 + 1` the inner "
    "grid sits one tile too far down and to the right.",
)
def centre_off_by_one(layout: int) -> int:
    ring = [point for point in POINTS if point != (3, 3)]
    return _bugs_at_the_end(layout, ring, partial(day24.nested_neighbours, centre=(3, 3)))


def _bugs_at_the_end(layout: int, points: list[Point], adjacent: Neighbours) -> int:
    """Part 2 in another geometry, where bugs may spread as fast as a level a minute."""
    wiring = day24.wire(points, adjacent, levels=2 * MINUTES + 1)
    start = (layout & day24.pack(points)) << day24.bit(0, 0, MINUTES)
    return next(islice(day24.life(start, wiring), MINUTES, None)).bit_count()
