"""Day 15: small mazes. A real one has no loops, and its droid and oxygen are in dead ends."""

from collections.abc import Iterator
from functools import partial
from random import Random

from aoclib.coach.cases import Case
from aoclib.coach.cases.worlds import World, drawing, noted, smaller, working
from aoclib.coach.day import Day, Size
from aoclib.grid import Point, find, neighbours
from aoclib.intcode.assembler import assemble
from aoclib.samples.day15 import SIZE, START
from aoclib.samples.mazes import carve
from aoclib.search import distances

# As a real droid does, it runs on day 5's computer: it never moves the base, or leaves its memory.
DROID = """
    SQUARES = 0
    START = 0
    STEPS = 0
    again:  in [command]
            lt 0, [command], [fits]
            jz [fits], stop
            lt [command], 5, [fits]
            jz [fits], stop
            add [command], steps-1, [step+1]
    step:   add [0], [place], [target]
            add [target], squares, [look+1]
    look:   add [0], 0, [found]
            jz [found], reply
            add [target], 0, [place]
    reply:  out [found]
            jump again
    stop:   halt
    command: data 0
    fits:   data 0
    found:  data 0
    target: data 0
    place:  data START
    steps:  data STEPS
    squares: data SQUARES
"""


def droid_program(rows: list[str]) -> str:
    squares, width = "".join(rows), len(rows[0])
    replies = [{"#": 0, "O": 2}.get(square, 1) for square in squares]
    steps = [-width, width, -1, 1]
    return ",".join(
        map(str, assemble(DROID, SQUARES=replies, START=squares.index("D"), STEPS=steps))
    )


def ways(cell: Point, floor: set[Point]) -> list[Point]:
    return [beside for beside in neighbours(cell) if beside in floor]


def drawn(floor: set[Point], droid: Point, oxygen: Point) -> str:
    xs, ys = ([cell[axis] for cell in floor] for axis in (0, 1))
    marks = dict.fromkeys(floor, ".") | {droid: "D", oxygen: "O"}
    return " ".join(
        "".join(marks.get((x, y), "#") for x in range(min(xs) - 1, max(xs) + 2))
        for y in range(min(ys) - 1, max(ys) + 2)
    )


def maze(picture: str) -> str:
    rows = picture.split()
    floor, [droid], [oxygen] = set(find(rows, ".DO")), find(rows, "D"), find(rows, "O")

    def counted(start: Point) -> tuple[dict[Point, int], list[str]]:
        steps = distances(start, partial(ways, floor=floor))
        lines = [
            "".join(str(steps[x, y] % 10) if (x, y) in steps else "#" for x in range(len(row)))
            for y, row in enumerate(rows)
        ]
        return steps, lines

    def pruned() -> Iterator[str]:
        """Without all its idle dead ends, and then without each."""
        ends = [cell for cell in sorted(floor - {droid, oxygen}) if len(ways(cell, floor)) == 1]
        for cut in [ends, *([end] for end in ends)] if ends else []:
            gone = {*cut, *(ways(end, floor)[0] for end in cut)}
            yield maze(drawn(floor - gone | {droid, oxygen}, droid, oxygen))

    (steps, walk), (minutes, spread) = counted(droid), counted(oxygen)
    world = World(
        "The maze (D droid, O oxygen system, # wall; north is up):\n" + "\n".join(rows),
        ["Steps from D, by their last digit:", *walk, f"O is {steps[oxygen]} steps away."],
        [
            "The minute at which oxygen arrives, by its last digit:",
            *spread,
            f"The last square fills at minute {max(minutes.values())}.",
        ],
        pruned,
    )
    return noted(droid_program(rows), world)


def cases() -> Iterator[Case]:
    yield Case(
        maze("####### #D....# #####.# #.....# #.##### #....O# #######"),
        "This case tries one winding corridor. The commands 1 to 4 are north, south, west and "
        "east, and a droid that meets a wall stays where it is.",
        (1,),
    )
    yield Case(
        maze("######### #O....#.# ###.###.# #D..#...# ###.#.### ###...### #########"),
        "This case tries a side passage that is longer than the way to the oxygen system. The "
        "oxygen starts from the system, and must fill all of it.",
    )
    yield Case(
        maze(
            "########### #.#.....#.# #.#.#.#.#.# #...#O#...# ###.####### #....D#.#.# "
            "#.#####.#.# #.........# ###########"
        ),
        "This case tries dead ends on every side: the droid must find its way back out of each, "
        "and explore on after it has found the oxygen system.",
    )
    yield Case(
        maze("######### #O..D...# #######.# #.......# #########"),
        "This case tries a droid that passes its starting square before it has seen everything.",
        unusual="the droid does not start in a dead end",
    )
    yield Case(
        maze("######### #D......# ###.###.# ###.###.# ###.###.# ###.....# #####O### #########"),
        "This case tries two ways to the oxygen system. The first one found may be the longer.",
        unusual="the maze has a loop",
    )
    yield Case(
        maze("######### #D......# ###.....# ###..O..# ###.....# ###.....# #########"),
        "This case tries an open room, whose middle a droid that follows the wall never sees.",
        unusual="a room is more than one square wide",
    )


def random_maze(rng: Random, size: int, droid: Point, branching: float) -> str:
    rooms = {(x, y) for x in range(1, size, 2) for y in range(1, size, 2)}
    while True:
        floor = {droid, *carve(rng, rooms, droid, branching)}
        ends = [cell for cell in sorted(floor) if len(ways(cell, floor)) == 1]
        if droid in ends and len(ends) > 2:
            ends.remove(droid)
            oxygen = rng.choice(ends)
            minutes = distances(oxygen, partial(ways, floor=floor))
            if minutes[droid] < max(minutes.values()):  # as in real mazes
                return maze(drawn(floor, droid, oxygen))


def random_case(rng: Random, size: int) -> str:
    rooms = 3 + size // 2
    droid = 1 + 2 * rng.randrange(rooms), 1 + 2 * rng.randrange(rooms)
    return random_maze(rng, 2 * rooms + 1, droid, 0.2)


def full_size(rng: Random) -> str:
    return random_maze(rng, SIZE, START, 0.01)


DAY = Day(
    cases,
    random_case=random_case,
    full_size=full_size,
    smaller=smaller,
    has_robot=True,
    working=working,
    drawing=drawing,
    seconds=10,  # A droid may walk at random.
    real_size=Size(1045, 1045),
)
