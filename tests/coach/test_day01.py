import aoclib
from aoclib import coach
from aoclib.coach.mistakes import day01

TEXT = aoclib.load(1)
MASSES = [int(line) for line in TEXT.split()]


def blamed(part, answer):
    return coach.check(1, part, answer, TEXT).mistakes


def test_rounding():
    assert blamed(1, sum(round(m / 3) - 2 for m in MASSES)) == (day01.rounded_to_nearest,)


def test_masses_added_first():
    assert blamed(1, sum(MASSES) // 3 - 2) == (day01.masses_added_first,)


def test_series_of_the_total():
    total, extra = 0, sum(m // 3 - 2 for m in MASSES)
    while extra > 0:
        total, extra = total + extra, extra // 3 - 2
    assert blamed(2, total) == (day01.series_of_the_total,)


def test_negative_fuel():
    total = 0
    for mass in MASSES:
        while mass > 0:
            mass = mass // 3 - 2
            total += mass
    assert blamed(2, total) == (day01.negative_fuel_added,)


def test_checkpoints():
    values = [value for _, value in coach.checkpoints(1, "100\n50")]
    assert values == ["2", "31", "14", "[31, 8]"]
