import pytest

from aoclib import coach, days
from aoclib.coach.mistakes import day03

# The first wire crosses itself at (2, 0), and at (9, 0), where the second wire meets it.
WIRES = "R4,U1,L2,D2,R4,U1,R5,U2,L2,D2", "D5,R9,U5"
TEXT = "\n".join(WIRES)


def points(wire):
    trail = [0j]
    for move in wire.split(","):
        for _ in range(int(move[1:])):
            trail.append(trail[-1] + {"R": 1, "U": 1j, "L": -1, "D": -1j}[move[0]])
    return trail[1:]


A, B = map(points, WIRES)


def nearest(places):
    return int(min(abs(p.real) + abs(p.imag) for p in places))


def blamed(part, answer):
    return coach.check(3, part, answer, TEXT).mistakes


def test_origin():
    assert blamed(1, nearest({0, *A} & {0, *B})) == (day03.origin_counted,)


def test_self_crossings():
    assert blamed(1, nearest(p for p in A + B if (A + B).count(p) > 1)) == (
        day03.self_crossings_counted,
    )


def test_last_visit():
    steps = (len(A) - A[::-1].index(p) + len(B) - B[::-1].index(p) for p in A if p in B)
    assert blamed(2, min(steps)) == (day03.last_visit_kept,)


def test_steps_from_zero():
    assert blamed(2, min(A.index(p) + B.index(p) for p in A if p in B)) == (day03.steps_from_zero,)


def test_a_wire_too_long_to_walk_is_still_judged():
    assert coach.check(3, 1, 50, f"R{10**12}\nR3")[:2] == ("too high", ())


def test_checkpoints():
    values = [value for _, value in coach.checkpoints(3, "R7,U4,L5\nU2,R9,U1,L3")]
    assert values == ["(2, 4)", "(6, 3)", "10", "[16, 15]"]


@pytest.mark.parametrize(
    ("mistake", "expected"),
    [
        (day03.abs_of_the_sum, 1),
        (day03.signs_kept, -2),
        (day03.both_negative_missed, 5),
        (day03.only_positive_kept, 5),
        (day03.axes_dropped, 2),
        (day03.first_crossing, 5),
        (day03.steps_to_the_nearest, 2 + 26),
        (day03.origin_as_a_step, 7 + 15 + 2),
    ],
)
def test_slips_among_four_crossings(mistake, expected):
    first, second = "L1,D1,L2,U5,R3,U2", "R2,U5,L4,D3,L3,D4,R4,U1"
    shared = set(points(first)) & set(points(second))
    assert shared == {5j, -2 + 4j, -3 + 2j, -1 - 1j}
    assert mistake.solve(days.module(3).parse(f"{first}\n{second}")) == expected
