import pytest

from aoclib import InputError, solve
from aoclib.days import day01


def test_the_series_stops_before_fuel_turns_negative():
    assert list(day01.fuel_series(1000)) == [331, 108, 34, 9, 1]


@pytest.mark.parametrize("mass", range(9))
def test_a_light_module_needs_no_fuel(mass):
    assert day01.part1([mass]) == day01.part2([mass]) == 0


def test_each_module_has_a_series_of_its_own():
    assert solve(1, 1, "1000\n50\n") == 331 + 14
    assert solve(1, 2, "1000\n50\n") == 483 + 16


def test_large_masses_stay_exact():
    assert solve(1, 1, str(3 * 10**30 + 5)) == 10**30 - 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("120\n-40", "Line 2, column 1"),
        ("120\n4.5", "Line 2, column 2"),
        ("120 40\n7", "Line 1"),
        ("7\n" + "9" * 5000, "too large"),
    ],
)
def test_refusals(text, message):
    with pytest.raises(InputError, match=message):
        day01.parse(text)
