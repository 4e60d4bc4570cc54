from math import lcm, prod

import pytest

from aoclib import coach
from aoclib.coach.mistakes import day12

AXES = [[0, 1, 3, 6], [0, 2, 5, 7], [0, 1, 6, 8]]
TEXT = "".join(f"<x={x}, y={y}, z={z}>\n" for x, y, z in zip(*AXES, strict=True))


def pull(x, positions):
    return sum((other > x) - (other < x) for other in positions)


def steps_until(start, done):
    x, v = start, [0] * 4
    for time in range(1, 1000):
        v = [v[i] + pull(x[i], x) for i in range(4)]
        x = [x[i] + v[i] for i in range(4)]
        if done(x == start, v == [0] * 4):
            return time
    raise AssertionError("no return")


def each_axis(done):
    return [steps_until(start, done) for start in AXES]


def moved_too_soon():
    x, v = [list(start) for start in AXES], [[0] * 4 for _ in AXES]
    for _ in range(1000):
        for moon in range(4):
            for axis in range(3):
                v[axis][moon] += pull(x[axis][moon], x[axis])
                x[axis][moon] += v[axis][moon]
    return sum(sum(abs(a[i]) for a in x) * sum(abs(a[i]) for a in v) for i in range(4))


@pytest.mark.parametrize(
    ("mistake", "answer"),
    [
        (day12.moved_too_soon, moved_too_soon()),
        (day12.multiplied, prod(each_axis(lambda home, still: home and still))),
        (day12.only_velocities, lcm(*each_axis(lambda home, still: still))),
        (day12.one_step_early, lcm(*each_axis(lambda home, still: home))),
    ],
)
def test_each_mistake_is_named(mistake, answer):
    assert coach.check(12, mistake.part, answer, TEXT).mistakes == (mistake,)


def test_checkpoints():
    values = [value for _, value in coach.checkpoints(12, TEXT)]
    assert (values[0], values[-1]) == ("(3, 3, 3)", "38")
