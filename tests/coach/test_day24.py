from collections import defaultdict

import pytest

from aoclib import coach
from aoclib.coach.mistakes import day24

TEXT = "....#\n#..#.\n#..##\n..#..\n#....\n"
SPAN = range(5)


def lives(bug, count):
    return count == 1 or (count == 2 and not bug)


def wrong_part1(*, in_place=False, lowest=0, backwards=False):
    grid = [[tile == "#" for tile in row] for row in TEXT.split()]
    seen = set()
    while (digits := "".join(str(int(bug)) for row in grid for bug in row)) not in seen:
        seen.add(digits)
        new = grid[:] if in_place else [row[:] for row in grid]
        for y in SPAN:
            for x in SPAN:
                near = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
                count = sum(grid[v][u] for u, v in near if lowest <= u < 5 and lowest <= v < 5)
                new[y][x] = lives(grid[y][x], count)
        grid = new
    return int(digits if backwards else digits[::-1], 2)


def wrong_part2(middle, *, skip_centre):
    def looks_at(x, y):
        for u, v, edge in [
            (x - 1, y, [(4, i) for i in SPAN]),
            (x + 1, y, [(0, i) for i in SPAN]),
            (x, y - 1, [(i, 4) for i in SPAN]),
            (x, y + 1, [(i, 0) for i in SPAN]),
        ]:
            if u == v == middle:
                yield from ((tile, 1) for tile in edge)
            elif u in SPAN and v in SPAN:
                yield (u, v), 0
            else:
                yield (middle + u - x, middle + v - y), -1

    tiles = [(x, y) for x in SPAN for y in SPAN if not (skip_centre and x == y == middle)]
    near = {tile: list(looks_at(*tile)) for tile in tiles}
    bugs = defaultdict(set, {0: {(x, y) for x, y in tiles if TEXT.split()[y][x] == "#"}})
    for _ in range(200):
        filled = [level for level in bugs if bugs[level]]
        new = defaultdict(set)
        for level in range(min(filled) - 1, max(filled) + 2):
            for tile in tiles:
                count = sum(other in bugs[level + change] for other, change in near[tile])
                if lives(tile in bugs[level], count):
                    new[level].add(tile)
        bugs = new
    return sum(map(len, bugs.values()))


@pytest.mark.parametrize(
    ("mistake", "wrong_solution"),
    [
        (day24.updated_in_place, lambda: wrong_part1(in_place=True)),
        (day24.wrapped_round, lambda: wrong_part1(lowest=-1)),
        (day24.read_backwards, lambda: wrong_part1(backwards=True)),
        (day24.centre_alive, lambda: wrong_part2(2, skip_centre=False)),
        (day24.centre_off_by_one, lambda: wrong_part2(3, skip_centre=True)),
    ],
    ids=["in place", "wrapped", "backwards", "centre alive", "centre off by one"],
)
def test_each_mistake_is_recognised(mistake, wrong_solution):
    assert mistake in coach.check(24, mistake.part, wrong_solution(), TEXT).mistakes


def test_checkpoints_of_the_published_example():
    values = [value for _, value in coach.checkpoints(24, TEXT)]
    after_one_minute = "#..#.####.###.###.##.##.."
    assert values[1] == str(sum(2**n for n, tile in enumerate(after_one_minute) if tile == "#"))
    assert values[-1] == "99"


def test_the_examples_minutes_and_a_transposed_rating():
    assert day24.ten_minutes in coach.check(24, 2, 99, TEXT).mistakes
    # The repeated layout has bugs at (0, 3) and (1, 4).
    assert day24.read_by_columns in coach.check(24, 1, 2**3 + 2**9, TEXT).mistakes
