import random
from itertools import count, product

import pytest

from aoclib import InputError, limits
from aoclib.days import day19
from aoclib.days.day19 import Beam


def cone(left, right):
    """The beam between the rays through two cells."""
    return lambda x, y: x * left[1] >= y * left[0] and x * right[1] <= y * right[0]


def plain_count(lit, size):
    return sum(lit(x, y) for x, y in product(range(size), repeat=2))


def plain_square(lit, size):
    """Every cell of every square, in order of distance."""
    for d in count():
        for x in range(d + 1):
            if all(lit(x + i, d - x + j) for i, j in product(range(size), repeat=2)):
                return x, d - x


def assert_agrees_with_plain_code(lit, size):
    assert day19.part1(Beam(lit), size=30) == plain_count(lit, 30)
    assert day19.nearest_square(Beam(lit), size) == plain_square(lit, size)


@pytest.mark.parametrize("seed", range(60))
def test_cones_in_any_direction(seed):
    rng = random.Random(seed)
    d = rng.choice([7, 12, 20, 997])  # Small numbers put cells exactly on the edges.
    first = rng.randrange(d)
    last = min(first + rng.randint(d // 25 + 1, d // 4), d)
    assert_agrees_with_plain_code(cone((first, d - first), (last, d - last)), rng.randint(1, 6))


@pytest.mark.parametrize(
    "lit",
    [
        pytest.param(lambda x, y: True, id="everything"),
        pytest.param(cone((0, 1), (1, 9)), id="on the y axis"),
        pytest.param(cone((9, 1), (1, 0)), id="on the x axis"),
        pytest.param(cone((31, 1), (900, 1)), id="misses the corner"),
        pytest.param(cone((100, 101), (101, 100)), id="narrow"),
        pytest.param(lambda x, y: 2 * y < 3 * x < 3 * y, id="edges and origin dark"),
        pytest.param(lambda x, y: y > 6 and 2 * y <= 3 * x <= 3 * y, id="first rows blank"),
        pytest.param(lambda x, y: y * 7 // 10 <= x <= y * 9 // 10, id="rounded down"),
        pytest.param(lambda x, y: y - 2 <= x <= y * 13 // 10 + 2, id="wide emitter"),
        pytest.param(lambda x, y: y + 9 <= x <= y * 15 // 10 + 3, id="emitter elsewhere"),
        pytest.param(lambda x, y: abs(x - y) <= 4, id="parallel edges"),
        pytest.param(lambda x, y: y <= x <= y + y * y // 50, id="curved"),
    ],
)
def test_odd_beams(lit):
    assert_agrees_with_plain_code(lit, 3)


@pytest.mark.parametrize("seed", range(200))
def test_full_size_with_irrational_slopes_and_few_probes(seed):
    rng = random.Random(seed)
    a, b, c = rng.randint(20, 200), rng.randint(20, 200), rng.randint(10, 30)

    def lit(x, y):
        return abs(a * x * x - b * y * y) <= c * x * y

    left = 0
    for bottom in count(99):
        while b * bottom**2 - a * left**2 > c * left * bottom:
            left += 1
        if lit(left + 99, bottom - 99):
            break
    beam = Beam(lit)
    assert day19.part1(beam) == plain_count(lit, 50)
    assert day19.part2(beam) == 10_000 * left + bottom - 99
    assert len(beam.seen) < 450


ROUNDINGS = {
    "down": lambda n, d: n // d,
    "up": lambda n, d: -(-n // d),
    "nearest": lambda n, d: (2 * n + d) // (2 * d),
}


@pytest.mark.parametrize(("left_rounding", "right_rounding"), list(product(ROUNDINGS, repeat=2)))
@pytest.mark.parametrize(
    ("left", "right", "per"), [(15, 18, 10), (386, 439, 100), (58, 62, 100), (29, 31, 10)]
)
def test_full_size_with_rounded_edges(left, right, per, left_rounding, right_rounding):
    """Almost cones: the first two could pass for one at a jump, and the others are very thin."""

    def row(y):
        first = ROUNDINGS[left_rounding](left * y, per)
        return range(first, ROUNDINGS[right_rounding](right * y, per) + 1)

    def lit(x, y):
        return x in row(y)

    top = next(y for y in count() if row(y).stop - row(y + 99).start >= 100)
    assert day19.part1(Beam(lit)) == plain_count(lit, 50)
    assert day19.nearest_square(Beam(lit), 100) == (row(top + 99).start, top)


@pytest.mark.parametrize(
    "lit", [lambda x, y: False, lambda x, y: x == y == 0, lambda x, y: 0 <= x - y < 9]
)
def test_a_beam_with_no_room_still_has_a_part_1(lit):
    assert day19.part1(Beam(lit)) == plain_count(lit, 50)
    with limits.allow(states=50_000), pytest.raises(InputError, match="too narrow"):
        day19.part2(Beam(lit))


def test_two_beams_are_refused():
    with pytest.raises(InputError, match="one unbroken band"):
        day19.nearest_square(Beam(lambda x, y: x != y and x * y < 50), 4)


def test_a_program_is_asked_for_x_first():
    beam = day19.parse("3,11,3,12,7,12,11,13,4,13,99")  # lit if y < x
    assert day19.part1(beam) == 49 * 50 // 2
    assert day19.part2(beam) == 100 * 10_000


@pytest.mark.parametrize(
    "text", ["99", "104,1,99", "3,0,104,1,99", "3,0,3,0,104,2,99", "3,0,3,0,104,1,104,1,99"]
)
def test_other_protocols_are_refused(text):
    with pytest.raises(InputError, match="protocol of day 19"):
        day19.part1(day19.parse(text))
