from itertools import islice
from random import Random

import pytest

import aoclib
from aoclib import InputError, limits
from aoclib.days import day24

EXAMPLE = "....#\n#..#.\n#..##\n..#..\n#....\n"


def plain_neighbours(x, y, level, nested):
    """The geometry written out case by case."""
    around = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
    found = [(u, v, level) for u, v in around if u in range(5) and v in range(5)]
    if not nested:
        return found
    found = [tile for tile in found if tile[:2] != (2, 2)]
    for on_edge, gate, edge in [
        (x == 0, (1, 2), [(0, i) for i in range(5)]),
        (x == 4, (3, 2), [(4, i) for i in range(5)]),
        (y == 0, (2, 1), [(i, 0) for i in range(5)]),
        (y == 4, (2, 3), [(i, 4) for i in range(5)]),
    ]:
        if on_edge:
            found.append((*gate, level - 1))
        if (x, y) == gate:
            found += [(u, v, level + 1) for u, v in edge]
    return found


def plain_step(bugs, nested):
    near = {tile for bug in bugs for tile in plain_neighbours(*bug, nested)}
    return {
        tile
        for tile in near
        if len(bugs.intersection(plain_neighbours(*tile, nested))) <= (1 if tile in bugs else 2)
    }


def test_the_published_example():
    layout = day24.parse(EXAMPLE)
    assert day24.part1(layout) == 2129920
    assert day24.part2(layout, minutes=10) == 99


def test_one_bug_in_a_corner():
    assert aoclib.solve(24, 2, "#....\n" + ".....\n" * 4) == 2006


def test_an_empty_grid_repeats_at_once():
    assert [aoclib.solve(24, part, ".....\n" * 5) for part in (1, 2)] == [0, 0]


def test_the_centre_is_a_tile_in_part_1_only():
    with_bug, marked = (day24.parse(EXAMPLE.replace("#..##", row)) for row in ("#.###", "#.?##"))
    assert marked == day24.parse(EXAMPLE) == with_bug - 2**12
    assert day24.part2(with_bug, minutes=10) == 99


@pytest.mark.parametrize("nested", [False, True])
def test_bits_agree_with_sets_minute_by_minute(nested):
    rng = Random(24)
    for _ in range(40):
        points = rng.sample(day24.RING if nested else day24.POINTS, rng.randint(1, 24))
        layout, minutes = day24.pack(points), rng.randint(0, 9)
        run = day24.nested_life(layout, minutes) if nested else day24.flat_life(layout)
        expected = {(x, y, 0) for x, y in points}
        for bugs in islice(run, minutes + 1):
            assert day24.unpack(bugs, day24.reach(minutes) if nested else 0) == expected
            expected = plain_step(expected, nested)


def test_no_tile_is_further_out_than_the_reach():
    tiles = {(x, y, 0) for x, y in day24.RING}
    for minutes in range(1, 12):
        tiles |= {near for tile in tiles for near in day24.nested_neighbours(tile)}
        assert max(abs(level) for _, _, level in tiles) == day24.reach(minutes)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (EXAMPLE[:-6], "5 wide and 4 high"),
        (EXAMPLE[:-3], "Line 5 is 3 wide"),
        (EXAMPLE + ".....", "5 wide and 6 high"),
        (EXAMPLE.replace("#", "x", 1), "Line 1, column 5"),
        (EXAMPLE.replace("#", "?", 1), "only the centre"),
    ],
)
def test_a_bad_grid_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        day24.parse(text)


def test_the_limits_hold():
    layout = day24.parse(EXAMPLE)
    with pytest.raises(InputError, match="steps="):
        day24.part2(layout, minutes=10**6)
    with limits.allow(states=5), pytest.raises(InputError, match="states=5"):
        day24.part1(layout)
