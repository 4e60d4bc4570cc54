from math import atan2, gcd, inf, tau

import aoclib
from aoclib import coach
from aoclib.coach.mistakes import day10

TEXT = aoclib.load(10)
ROCKS = [(x, y) for y, row in enumerate(TEXT.split()) for x, c in enumerate(row) if c == "#"]


def offsets(station):
    return [(x - station[0], y - station[1]) for x, y in ROCKS if (x, y) != station]


X, Y = STATION = max(ROCKS, key=lambda rock: len({atan2(*step) for step in offsets(rock)}))


def first_turn(up=-1):
    far_first = sorted(offsets(STATION), key=lambda step: -gcd(*step))
    nearest = {atan2(dx, up * dy) % tau: (X + dx, Y + dy) for dx, dy in far_first}
    return [nearest[angle] for angle in sorted(nearest)]


def blamed(part, answer):
    return coach.check(10, part, answer, TEXT).mistakes


def test_station_counted():
    assert blamed(1, len({STATION, *first_turn()})) == (day10.station_counted,)


def test_slopes_only():
    most = max(len({dy / dx if dx else inf for dx, dy in offsets(rock)}) for rock in ROCKS)
    assert blamed(1, most) == (day10.slopes_only,)


def test_swapped():
    row, column = first_turn()[199]
    assert blamed(2, 100 * column + row) == (day10.swapped,)


def test_upside_down():
    x, y = first_turn(up=1)[199]
    assert blamed(2, 100 * x + y) == (day10.upside_down,)


def test_whole_lines():
    order = sorted(offsets(STATION), key=lambda step: (atan2(step[0], -step[1]) % tau, gcd(*step)))
    dx, dy = order[199]
    assert blamed(2, 100 * (X + dx) + Y + dy) == (day10.whole_lines,)


def test_one_too_far():
    x, y = first_turn()[200]
    assert blamed(2, 100 * x + y) == (day10.one_too_far,)


def test_checkpoints():
    values = [value for _, value in coach.checkpoints(10, TEXT)]
    hits = list(map(str, first_turn()))
    assert values[2:] == [str(STATION), ", ".join(hits[:3]), hits[99]]
