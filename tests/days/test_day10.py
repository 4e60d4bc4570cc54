import random
from functools import cmp_to_key
from math import atan2, tau

import pytest

from aoclib import InputError, solve
from aoclib.days import day10


def random_belts(count):
    rng = random.Random(10)
    for _ in range(count):
        width, height, density = rng.randint(1, 7), rng.randint(1, 7), rng.random()
        points = [(x + 3, y + 2) for y in range(height) for x in range(width)]
        yield [point for point in points if rng.random() < density] or points[:1]


def seen_from(station, asteroids):
    offsets = {p: (p[0] - station[0], p[1] - station[1]) for p in asteroids if p != station}
    return [
        point
        for point, (x, y) in offsets.items()
        if not any(
            x * v == y * u and 0 < x * u + y * v < x * x + y * y for u, v in offsets.values()
        )
    ]


def test_both_surveys_agree_with_looking_for_blockers():
    for asteroids in random_belts(60):
        expected = {station: len(seen_from(station, asteroids)) for station in asteroids}
        assert day10.survey_by_bits(asteroids) == expected
        assert {at: day10.count_in_sight(asteroids, at) for at in asteroids} == expected


@pytest.mark.parametrize(("width", "height"), [(100, 100), (301, 3), (2, 300), (1, 300)])
def test_large_crowded_maps_are_surveyed(width, height):
    rng = random.Random(10)
    asteroids = [(x, y) for y in range(height) for x in range(width) if rng.random() < 0.9]
    in_sight = day10.survey(asteroids)
    for station in asteroids[0], asteroids[-1], *rng.sample(asteroids, 5):
        assert in_sight[station] == day10.count_in_sight(asteroids, station)


def test_the_laser_agrees_with_looking_again_after_each_turn():
    for asteroids in random_belts(100):
        x, y = station = asteroids[len(asteroids) // 2]
        order = []
        while seen := seen_from(station, set(asteroids) - set(order)):
            order += sorted(seen, key=lambda p: atan2(p[0] - x, y - p[1]) % tau)
        assert list(day10.vaporise(asteroids, station)) == order


def test_angles_too_close_for_floats_are_told_apart():
    big = 10**9
    clockwise = [(0, -1), (big, -big - 1), (big + 1, -big - 2), (1, 0), (0, 1), (-1, -big * big)]
    shuffled = [clockwise[i] for i in (5, 2, 1, 4, 0, 3)]
    assert sorted(shuffled, key=cmp_to_key(day10.compare_clockwise)) == clockwise


def test_a_row_takes_many_turns_and_the_first_of_equal_stations_is_used():
    assert [solve(10, part, "#" * 250) for part in (1, 2)] == [2, 200 * 100]


def test_a_vast_empty_map_is_surveyed_pair_by_pair():
    assert day10.part1(day10.Belt([(0, 0), (10**9, 5), (2 * 10**9, 10)])) == 2


def test_part_1_works_without_a_200th_asteroid():
    assert solve(10, 1, "#" * 200) == 2
    with pytest.raises(InputError, match="has only 199"):
        solve(10, 2, "#" * 200)


def test_a_lone_asteroid_sees_nothing():
    assert solve(10, 1, ".#.") == 0


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("...\n...", "no asteroid"),
        ("#.#\n#.", "cut short"),
        ("#.#\n#o.", "Line 2, column 2"),
        (("#" * 300 + "\n") * 300, "too many asteroids"),
    ],
    ids=["empty", "cut", "stray", "crowded"],
)
def test_refusals(text, message):
    with pytest.raises(InputError, match=message):
        solve(10, 1, text)
