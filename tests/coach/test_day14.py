from math import ceil

import pytest

from aoclib import coach
from aoclib.coach.mistakes import day14

TEXT = "10 ORE => 5 SALT\n3 SALT => 1 LYE\n7 SALT, 2 LYE, 1 SOAP => 1 FUEL\n1 LYE => 1 SOAP"
RECIPES = {
    "SALT": (5, {"ORE": 10}),
    "LYE": (1, {"SALT": 3}),
    "SOAP": (1, {"LYE": 1}),
    "FUEL": (1, {"SALT": 7, "LYE": 2, "SOAP": 1}),
}


def wasteful(chemical, amount):
    if chemical == "ORE":
        return amount
    batch, uses = RECIPES[chemical]
    return sum(wasteful(name, each * ceil(amount / batch)) for name, each in uses.items())


def ore(fuel):
    return (16 * fuel + 4) // 5 * 10


def ends(affordable):
    low, high = 0, 10**12
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if affordable(ore(middle)) else (low, middle)
    return low, high


@pytest.mark.parametrize(
    ("mistake", "answer"),
    [
        (day14.leftovers_thrown_away, wasteful("FUEL", 1)),
        (day14.divided, 10**12 // ore(1)),
        (day14.wrong_end, ends(lambda cost: cost <= 10**12)[1]),
        (day14.exact_fit_rejected, ends(lambda cost: cost < 10**12)[0]),
    ],
)
def test_each_mistake_is_named(mistake, answer):
    assert mistake in coach.check(14, mistake.part, answer, TEXT).mistakes


def test_checkpoints():
    values = [value for _, value in coach.checkpoints(14, TEXT)]
    assert values == ["16", "4", str(ore(10)), str(10**8 // 32)]
