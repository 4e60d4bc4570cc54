"""Day 17: scaffolds that three routines cover, as real ones do, and tiny ones to shrink to."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from aoclib.coach.cases import Case
from aoclib.coach.cases.worlds import World, drawing, noted, smaller, working
from aoclib.coach.day import Day, Size
from aoclib.grid import UP, bounds
from aoclib.samples.day17 import Routine, lay, outcomes, random_moves, robot

LARGEST_AREA = 1400  # Any larger, and the program needs more memory than a real one.

# Each plan is the main routine, then A, B and C.
TINY = {
    "one crossing. Columns and rows count from 0": "A,B,C L,6 L,2,L,3 L,4",
    "two crossings, whose products are added up": "A,B,C R,8,R,2 R,2,R,5 L,3,L,6",
}
PLANS = {
    "a robot on the right border, where it must not look past the picture": (
        "A,B,B,A,C,A,B,C,A,C L,6,R,6,R,4,R,4 R,10,R,4,R,4 R,6,R,6,R,4"
    ),
    "a robot that turns right first, and distances of two digits": (
        "A,A,B,C,B,A,B,C,C,A R,8,L,8,L,12 L,10,L,6,R,10,L,6 L,10,L,4,R,6"
    ),
    "a robot on the top border: in Python, row -1 is the bottom row": (
        "A,A,A,B,C,B,A,C,C,B L,6,L,10,L,12 L,8,L,4,R,8 R,10,L,4,L,12"
    ),
    "a robot on the left border: in Python, column -1 is the last": (
        "A,A,B,B,A,C,C,C,A,B R,4,L,4,R,6 R,10,L,4,L,6 R,10,L,6,L,12"
    ),
    "a robot on the bottom border, above the blank line that ends the picture": (
        "A,B,A,A,A,C,B,C,C,B R,4,L,6,L,6 R,4,R,10,L,12 R,6,L,8,R,6"
    ),
    "a routine of exactly 20 characters, which is allowed": (
        "A,B,A,C,B,A,B,C,A,C R,6,L,8,L,6,R,8 R,4,L,6,R,10 L,4,L,4,L,12,L,8,R,6"
    ),
    "a way in which the longest stretch that recurs is too long for a routine": (
        "A,B,C,A,B,B,C,C,A,B R,6,L,4,L,6 R,10,R,6,R,8 L,12,L,10,L,8"
    ),
    "a way that three short routines cover, but with more calls than the main routine holds": (
        "A,B,B,C,A,B,B,C,A,C R,8,R,8,R,8 L,4,L,12,R,10 L,6,L,12,R,4"
    ),
}


def moves_of(plan: str) -> Routine:
    main, *routines = plan.split()
    words = ",".join(routines["ABC".index(name)] for name in main.split(",")).split(",")
    return list(zip(words[::2], map(int, words[1::2]), strict=True))


def scaffold(moves: Routine, plan: str = "") -> str:
    tour = lay(moves)
    assert tour, "the way must meet itself only by crossing straight over"
    xs, ys = bounds(tour)
    marks = {cell: "#O"[visits - 1] for cell, visits in Counter(tour).items()} | {tour[0]: "^"}
    rows = ["".join(marks.get((x, y), ".") for x in xs) for y in ys]
    crossings = [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "O"]
    routines = zip(("Main", "A", "B", "C"), plan.split(), strict=False)
    world = World(
        "The camera's picture, with O for the # at each crossing:\n" + "\n".join(rows),
        ["Each crossing's column times its row:", *(f"{x} * {y} = {x * y}" for x, y in crossings)],
        [
            "Going straight on at every crossing, the way is:",
            ",".join(f"{turn},{distance}" for turn, distance in moves),
            *(f"{name}: {routine}" for name, routine in routines),
            "With 2 at address 0, send those four lines and n. The dust is the last output.",
        ],
        tiny_scaffolds,
    )
    return noted(robot(set(tour), tour[0], UP, dust=1000).text, world)


def tiny_scaffolds() -> Iterator[Case]:
    """A search for routines may well expect a longer way, so these judge only part 1."""
    for tries, plan in TINY.items():
        yield Case(scaffold(moves_of(plan), plan), f"This case tries {tries}.", (1,))


def cases() -> Iterator[Case]:
    for tries, plan in PLANS.items():
        yield Case(scaffold(moves_of(plan), plan), f"This case tries {tries}.")


def full_size(rng: Random) -> str:
    while True:
        if (moves := random_moves(rng)) and (tour := lay(moves)):
            xs, ys = bounds(tour)
            orders = "".join(f"{turn}{distance:x}" for turn, distance in moves)
            is_tangled = len(tour) - len(set(tour)) >= 4 and len(xs) * len(ys) <= LARGEST_AREA
            if is_tangled and outcomes(orders, []) == 1:
                return scaffold(moves)


DAY = Day(
    cases,
    full_size=full_size,
    smaller=smaller,
    has_robot=True,
    working=working,
    drawing=drawing,
    seconds=15,  # A plain search for routines takes as long here as on a real input.
    ascii_parts=(2,),
    real_size=Size(1400, 1500),
)
