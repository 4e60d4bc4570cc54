import random
from itertools import product
from math import lcm

import pytest

import aoclib
from aoclib import InputError, limits
from aoclib.days import day12


def scan(*moons):
    return "".join(f"<x={x}, y={y}, z={z}>\n" for x, y, z in moons)


def plain_step(positions, velocities):
    velocities = [
        v + sum((other > x) - (other < x) for other in positions)
        for x, v in zip(positions, velocities, strict=True)
    ]
    return [x + v for x, v in zip(positions, velocities, strict=True)], velocities


def plain_period(start, patience):
    home = state = (start, [0] * len(start))
    for time in range(1, patience + 1):
        if (state := plain_step(*state)) == home:
            return time
    return None


@pytest.mark.parametrize(
    ("moons", "energy", "period"),
    [
        ([(0, 0, 0), (1, 1, 1), (2, 2, 2), (3, 3, 3)], 0, 4),
        ([(2, 1, -2), (0, -1, 2), (2, 1, 0), (0, -1, 2)], 30, 28),
        ([(2, 1, -2), (1, 2, 2), (0, 1, 0), (0, 1, -2)], 28, 28),
        ([(5, -6, 7)] * 4, 0, 1),
        ([(5, -6, 7)], 0, 1),
    ],
)
def test_short_periods(moons, energy, period):
    assert [aoclib.solve(12, part, scan(*moons)) for part in (1, 2)] == [energy, period]


@pytest.mark.parametrize("moons", range(1, 8))
def test_any_number_of_moons_move_as_the_rules_say(moons):
    rng = random.Random(moons)
    axes = [[rng.randint(-4, 4) for _ in range(moons)] for _ in "xyz"]
    states = [(start, [0] * moons) for start in axes]
    for _ in range(50):
        states = [plain_step(*state) for state in states]
    expected = sum(
        sum(abs(x[moon]) for x, _ in states) * sum(abs(v[moon]) for _, v in states)
        for moon in range(moons)
    )
    assert day12.part1(day12.parse(scan(*zip(*axes, strict=True))), steps=50) == expected


@pytest.mark.parametrize("moons", [2, 3, 4, 5])
def test_the_period_is_the_first_return(moons):
    rng = random.Random(moons)
    for _ in range(60):
        start = [rng.randint(-4, 4) for _ in range(moons)]
        period = day12.period_of_any(start, 150)
        assert plain_period(start, period or 150) == period


def test_the_gaps_give_the_same_period_ties_and_all():
    for p, q, r in product(range(8), repeat=3):
        start = [p + q, 0, p + q + r, p]
        assert day12.period_of_four(start, 300) == day12.period_of_any(start, 300)


@pytest.mark.parametrize("period_of", [day12.period_of_any, day12.period_of_four])
@pytest.mark.parametrize(("steps", "period"), [(18, None), (19, 38)])
def test_the_steps_can_be_given_as_either_release_took_them(period_of, steps, period):
    start, times = [0, 1, 3, 6], range(1, steps + 1)
    assert period_of(start, steps) == period_of(start, patience=steps) == period
    assert period_of(start, iter(times)) == period_of(start, times=times) == period


def test_four_moons_are_home_at_their_first_rest_only_if_they_start_together():
    for p, q, r in product(range(6), repeat=3):
        start = [0, p, p + q, p + q + r]
        state = plain_step(start, [0] * 4)
        for _ in range(200):
            if not any(state[1]):
                assert (state[0] == start) == (p == q == r == 0)
                break
            state = plain_step(*state)


def test_periods_with_a_common_factor():
    axes = [[0, 1, 3, 6], [0, 2, 5, 7], [0, 1, 6, 8]]
    assert day12.part2(axes) == lcm(*(plain_period(start, 200) for start in axes))


def test_only_differences_matter_however_large_the_numbers():
    moons = [(2, 1, -2), (1, 2, 2), (0, 1, 0), (0, 1, -2)]
    assert aoclib.solve(12, 2, scan(*[(x + 10**40, y, z) for x, y, z in moons])) == 28


@pytest.mark.parametrize("y", [(0, 33, 100, 1000), (0, 7, 33, 100, 1000)])
def test_moons_that_do_not_return_still_have_an_energy(y):
    text = scan(*[(0, each, 0) for each in y])
    with limits.allow(steps=20_000):
        assert aoclib.solve(12, 1, text) > 0
        with pytest.raises(InputError, match=r"do not return on the y axis.*--limit steps"):
            aoclib.solve(12, 2, text)


def test_a_swarm_is_refused():
    with pytest.raises(InputError, match="too many moons"):
        aoclib.solve(12, 1, scan(*[(0, 0, 0)] * 4000))


def test_spacing_and_case_do_not_matter():
    assert day12.parse("<X= 1,Y=+2,  z = -3 >") == [[1], [2], [-3]]


@pytest.mark.parametrize("line", ["<x=1, y=2, z=3", "<x=1, y=2>", "<x=1.5, y=2, z=3>", "1 2 3"])
def test_a_damaged_line_is_refused(line):
    with pytest.raises(InputError, match="Line 2"):
        day12.parse(f"<x=0, y=0, z=0>\n{line}")
