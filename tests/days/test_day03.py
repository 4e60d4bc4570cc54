import random

import pytest

from aoclib import InputError, limits, solve
from aoclib.days import day03


def both(text):
    return solve(3, 1, text), solve(3, 2, text)


def first_visits(line):
    here, steps, visits = 0j, 0, {}
    for move in line.split(","):
        for _ in range(int(move[1:])):
            here += 1j ** "RULD".index(move[0])
            steps += 1
            visits.setdefault(here, steps)
    return visits


def test_segments_agree_with_walking_every_point():
    rng = random.Random(3)
    for _ in range(1500):
        longest, headings = rng.choice([2, 5, 12]), rng.choice(["UDLR", "UDLR", "LR", "UDL"])
        wires = [
            ",".join(
                f"{rng.choice(headings)}{rng.randint(0, longest)}"
                for _ in range(rng.randint(1, 10))
            )
            for _ in range(2)
        ]
        a, b = map(first_visits, wires)
        if shared := (a.keys() & b.keys()) - {0}:
            nearest = min(abs(p.real) + abs(p.imag) for p in shared)
            assert both("\n".join(wires)) == (nearest, min(a[p] + b[p] for p in shared)), wires
        else:
            with pytest.raises(InputError, match="never cross"):
                both("\n".join(wires))


def test_wires_that_set_off_together_meet_after_one_step():
    assert both("R9\nR4") == (1, 2)


def test_the_nearest_point_may_be_in_the_middle_of_an_overlap():
    assert both("L5,U3,R10\nR6,U3,L12") == (3, 28)


def test_length_costs_nothing():
    far = 10**30
    assert both(f"R{far},U{far}\nU{far},R{far}") == (2 * far, 4 * far)


def test_long_parallel_runs_are_not_compared_in_pairs():
    snake = ",".join(["R900,U2,L900,U2"] * 2500)
    assert both(f"{snake}\n{snake.replace('U', 'D')}") == (1, 2)


@pytest.mark.parametrize(
    "text", ["r7, u4\nu2 ,r9", "R 7,U 4\n\n  U2,R9", "R7,U4,\nU2,R9,", "R7,U0,U04\nU2,R9"]
)
def test_ways_to_write_the_same_wires(text):
    assert both(text) == (9, 18)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("R7,U4", "found 1"),
        ("R7\nU4\nL2", "found 3"),
        ("R7,U4\nU2,R", "Line 2, column 4.*cut short"),
        ("R7,U4\nU2,R9,", "Line 2, column 6.*cut short"),
        ("R7,,U4\nU2", "Line 1, column 4"),
        ("R7U4\nU2", "Line 1, column 1"),
        ("R7,X4\nU2", "Line 1, column 4"),
        ("R7,U-4\nU2", "Line 1, column 5"),
    ],
)
def test_refusals(text, message):
    with pytest.raises(InputError, match=message):
        day03.parse(text)


def test_too_many_meetings_are_refused():
    shuttle = ",".join(["R5,L5"] * 50)
    with limits.allow(states=1000), pytest.raises(InputError, match="meet far more often"):
        both(f"{shuttle}\n{shuttle}")
    with limits.allow(states=100), pytest.raises(InputError, match="far more moves"):
        both(f"{shuttle}\nU1")


def test_wide_numbers_count_for_more():
    wire = "U{},R1" + ",R5,L5" * 5
    with limits.allow(states=1000):
        assert both("\n".join([wire.format(9)] * 2)) == (1, 2)
        with pytest.raises(InputError, match="states="):
            both("\n".join([wire.format(10**1000)] * 2))
