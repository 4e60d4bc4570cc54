"""Day 23: fifty cards that find a cube root, one step for each packet from the NAT.

Ten cards work out y -> ((a + b + c) * y + N // y**2) // (a + b + c + 1), and the rest work out the
constants. The answers do not depend on who runs when. At first each card sends just once, when it
has both operands. Later, stale results come and go, but the last on each wire is always the same.
"""

from math import isqrt
from random import Random

from aoclib.days.day23 import CARDS, NAT
from aoclib.samples import Sample
from aoclib.samples.building import build

UNKNOWN = -1
LOOP_CARDS = 10


class Cell:
    """One card's formula. Each operand is a number, or the cell that will send it."""

    def __init__(self, left: "Cell | int", operator: str, right: "Cell | int") -> None:
        self.operator = operator
        self.operands = left, right

    def needs(self) -> list["Cell"]:
        """This cell, and every cell that it depends on."""
        sources = [operand for operand in self.operands if isinstance(operand, Cell)]
        return list(dict.fromkeys([self, *(cell for at in sources for cell in at.needs())]))


def constant(value: int, cards: int, rng: Random) -> Cell | int:
    """A formula for `value` that keeps exactly `cards` cards busy."""
    if cards == 0:
        return value
    factors = [factor for factor in range(2, min(isqrt(value), 1000) + 1) if value % factor == 0]
    if factors and rng.random() < 0.6:
        left = rng.choice(factors)
        operator, right = "*", value // left
    else:
        left = rng.randint(0, value)
        operator, right = "+", value - left
    on_left = (cards - 1) // 2
    return Cell(constant(left, on_left, rng), operator, constant(right, cards - 1 - on_left, rng))


def circuit(start: int, cube: int, weights: list[int], rng: Random) -> tuple[Cell, Cell]:
    """The cell that the NAT wakes, and the cell that reports to the NAT."""
    y = Cell(start, "+", 0)
    spare = [rng.randint(2, 5) for _ in range(len(weights) + 1)]
    cube_cell = constant(cube, CARDS - LOOP_CARDS - sum(spare), rng)
    total = Cell(cube_cell, "/", Cell(y, "*", y))
    for weight in weights:
        total = Cell(total, "+", Cell(y, "*", constant(weight, spare.pop(), rng)))
    return y, Cell(total, "/", constant(sum(weights) + 1, spare.pop(), rng))


def network(first: Cell, last: Cell, rng: Random) -> str:
    """The program, with `first` at address 0 and the other cells anywhere."""
    others = [cell for cell in last.needs() if cell is not first]
    cells = [first, *rng.sample(others, len(others))]
    tags = rng.sample(range(1_000, 100_000), len(cells))
    listeners: dict[Cell, list[int]] = {cell: [] for cell in cells}
    listeners[last] += NAT, tags[0]
    for address, cell in enumerate(cells):
        for slot, operand in enumerate(cell.operands, 1):
            if isinstance(operand, Cell):
                listeners[operand] += address, tags[address] * slot
    return build(
        "day23",
        OPERATORS="".join(cell.operator for cell in cells),
        OPERANDS=[[UNKNOWN if isinstance(x, Cell) else x for x in cell.operands] for cell in cells],
        TAGS=tags,
        LISTENERS=list(listeners.values()),
    )


def generate(rng: Random) -> Sample:
    root = rng.randrange(10_000, 20_000)
    cube = root**3 + rng.randrange(root**2)
    start = root + rng.randrange(6_000, 12_000)
    weights = [rng.randint(2, 3) for _ in range(3)]

    def step(y: int) -> int:
        return (sum(weights) * y + cube // y**2) // (sum(weights) + 1)

    # From above the root, `step` keeps order and never goes up, so it must come to rest.
    y = start
    while step(y) != y:
        y = step(y)
    return Sample(network(*circuit(start, cube, weights, rng), rng), step(start), y)
