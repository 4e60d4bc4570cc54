from random import Random

import pytest

from aoclib import InputError, limits
from aoclib.days import day15
from aoclib.intcode.compiler import compile_source
from aoclib.samples.day15 import droid_program
from tests.mazes import beside, cells_of, plain_distances, random_vault

ROOM = ["#######", "#D....#", "#.....#", "#..O..#", "#.....#", "#.....#", "#######"]
OPEN_SPACE = """
from aoclib.intcode.runtime import read, write
DX = [0, 0, 0, -1, 1]
DY = [0, -1, 1, 0, 0]
OXYGEN_X = 3
x = 0
y = 0
while True:
    command = read()
    x += DX[command]
    y += DY[command]
    write(2 if x == OXYGEN_X and y == -4 else 1)
"""


def ship(rows):
    return day15.parse(droid_program(rows))


def test_the_middle_of_an_open_room_is_found():
    assert (day15.part1(ship(ROOM)), day15.part2(ship(ROOM))) == (4, 4)


@pytest.mark.parametrize("seed", range(25))
def test_both_explorers_agree_with_a_search_of_the_true_map(seed):
    text = random_vault(Random(seed), size=(10, 8), walls=0.15, keys=1, doors=0)
    cells = cells_of(text)
    start, oxygen = (next(at for at in cells if cells[at] == c) for c in "@a")
    steps = dict(plain_distances(oxygen, lambda at: [n for n in beside(*at) if cells[n] != "#"]))
    puzzle = ship(text.replace("@", "D").replace("a", "O").split())
    assert (day15.part1(puzzle), day15.part2(puzzle)) == (steps[start], max(steps.values()))
    by_copies = {at: reply for at, reply, _ in day15.explore_by_copies(puzzle.program)}
    assert by_copies | {day15.START: day15.FLOOR} == puzzle.chart


def test_endless_space_has_a_part_1_and_no_part_2():
    puzzle = day15.Ship(compile_source(OPEN_SPACE))
    with limits.allow(states=5000):
        assert day15.part1(puzzle) == 7
        with pytest.raises(InputError, match="no walls close the space"):
            day15.part2(puzzle)
        with pytest.raises(InputError, match="no walls close the space"):
            day15.part1(day15.Ship(compile_source(OPEN_SPACE, OXYGEN_X=10**6)))


@pytest.mark.parametrize(("row", "found"), [("#D.#O#", 0), ("#OD.O#", 2)])
def test_there_must_be_one_oxygen_system(row, found):
    with pytest.raises(InputError, match=f"found {found} oxygen systems"):
        day15.part1(ship(["######", row, "######"]))


@pytest.mark.parametrize(
    ("program", "complaint"),
    [
        ("104,1,99", "before any command"),
        ("3,9,104,1,99", "it halts"),
        ("3,9,1105,1,0", "a single 0, 1 or 2"),
        ("3,9,104,3,1105,1,0", "a single 0, 1 or 2"),
        ("3,19,104,0,104,0,1105,1,0", "a single 0, 1 or 2"),
        ("3,19,104,1,3,19,104,0,1105,1,4", "two different reports"),
    ],
)
def test_a_program_that_is_no_droid_is_refused(program, complaint):
    with pytest.raises(InputError, match=f"protocol of day 15: .*{complaint}"):
        day15.part1(day15.parse(program))
