import math
import tracemalloc
from contextlib import suppress

import pytest

import aoclib
from aoclib import InputError, coach
from aoclib.coach.mistakes import day01

TEXT = aoclib.load(1)
MASSES = [int(line) for line in TEXT.split()]


def blamed(part, answer):
    return coach.check(1, part, answer, TEXT).mistakes


def test_rounding():
    assert day01.rounded_to_nearest in blamed(1, sum(round(m / 3) - 2 for m in MASSES))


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


def rounds(mass, rule=lambda mass: mass // 3 - 2):
    return [rule(mass), *rounds(rule(mass), rule)] if rule(mass) > 0 else []


@pytest.mark.parametrize(
    ("mistake", "of_one_module"),
    [
        (day01.fractions_kept, lambda m: m / 3 - 2),
        (day01.rounded_up, lambda m: math.ceil(m / 3) - 2),
        (day01.two_forgotten, lambda m: m // 3),
        (day01.two_taken_first, lambda m: (m - 2) // 3),
        (day01.masses_included, lambda m: m + sum(rounds(m))),
        (day01.first_round_left_out, lambda m: sum(rounds(m)[1:])),
        (day01.last_round_left_out, lambda m: sum(rounds(m)[:-1])),
        (day01.one_extra_round, lambda m: sum(rounds(m)[:2])),
        (day01.rounds_to_nearest, lambda m: sum(rounds(m, lambda n: round(n / 3) - 2))),
        (day01.fractions_carried, lambda m: sum(rounds(m, lambda n: n / 3 - 2))),
    ],
)
def test_slips_in_the_rule(mistake, of_one_module):
    total = sum(map(of_one_module, MASSES))
    for typed in str(total), int(total), round(total):
        assert mistake in blamed(mistake.part, typed)


def test_no_mistake_keeps_the_rounds_of_huge_masses():
    masses = [10**1200 - 1] * 1500
    tracemalloc.start()
    for mistake in coach.known_mistakes(1):
        with suppress(InputError):
            mistake.solve(masses)
    size = len(str(list(day01.checkpoints(masses))))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 20_000_000 and size < 20_000
