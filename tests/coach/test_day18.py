from heapq import heappop, heappush

import pytest

import aoclib
from aoclib import coach
from aoclib.coach.tester import Run, examine
from tests.mazes import beside, cells_of, plain_distances, plain_tour

# Each of the top robots would like its near key first, and the other holds that door's key.
WAITING = """\
#####################
#a.......###.......c#
########.###.########
######bC..#..Ad######
#########...#########
#########.@.#########
#########...#########
#####################
"""


def split(text):
    rows = text.split()
    y = next(y for y, row in enumerate(rows) if "@" in row)
    x = rows[y].index("@")
    for dy, middle in ((-1, "@#@"), (0, "###"), (1, "@#@")):
        rows[y + dy] = rows[y + dy][: x - 1] + middle + rows[y + dy][x + 2 :]
    return "\n".join(rows)


def new_keys(cells, start, held):
    """(steps, key, place) for each key that is the first new one on some walk."""

    def moves(place):
        if not cells[place].islower() or cells[place] in held:
            yield from (at for at in beside(*place) if cells[at] in ".@" + held + held.upper())
            yield from (at for at in beside(*place) if cells[at].islower())

    found = plain_distances(start, moves)
    return [(n, cells[at], at) for at, n in found if cells[at].islower() and cells[at] not in held]


def greedy(text):
    cells, held, total = cells_of(text), "", 0
    here = next(at for at in cells if cells[at] == "@")
    while options := new_keys(cells, here, held):
        steps, key, here = min(options)
        held, total = held + key, total + steps
    return total


def keys_only(text):
    cells, seen = cells_of(text), set()
    queue = [(0, "", [at for at in cells if cells[at] == "@"])]
    while True:
        total, held, robots = heappop(queue)
        if len(held) == sum(map(str.islower, text)):
            return total
        if frozenset(held) not in seen:
            seen.add(frozenset(held))
            for robot in robots:
                for steps, key, at in new_keys(cells, robot, held):
                    moved = [at if other == robot else other for other in robots]
                    heappush(queue, (total + steps, held + key, moved))


def seen_when_pushed(text):
    cells, seen = cells_of(text), set()
    queue = [(0, "", next(at for at in cells if cells[at] == "@"))]
    while True:
        total, held, here = heappop(queue)
        if len(held) == sum(map(str.islower, text)):
            return total
        for steps, key, at in new_keys(cells, here, held):
            if (frozenset(held + key), at) not in seen:
                seen.add((frozenset(held + key), at))
                heappush(queue, (total + steps, held + key, at))


def test_the_tester_names_no_false_cause_for_marking_states_when_they_are_pushed():
    [report] = examine(18, lambda text, *_: Run(str(seen_when_pushed(text))), parts=[1])
    assert (report.outcome, report.failure.hint) == ("wrong", "The cause is not known.")


def test_the_tester_does_not_take_a_greedy_tour_for_another_mistake():
    def greedy_backwards(text):  # It settles a tie the other way than the known mistake does.
        letters = "abcdefghijklmnopqrstuvwxyz"
        other = letters[::-1]
        return greedy(
            text.translate(str.maketrans(letters + letters.upper(), other + other.upper()))
        )

    [report] = examine(18, lambda text, *_: Run(str(greedy_backwards(text))), parts=[1])
    assert report.failure.cause == "" or "nearest key" in report.failure.hint


def apart(text):
    rows = split(text).split()
    halves = ["\n".join(row[xs] for row in rows[:6]) for xs in (slice(11), slice(10, None))]
    return sum(plain_tour("".join(c if c.lower() in h else "." for c in h)) for h in halves)


def named(part, wrong, text):
    return [found.name for found in coach.check(18, part, wrong, text).mistakes]


def test_quadrants_solved_apart():
    assert aoclib.solve(18, 2, WAITING) == plain_tour(split(WAITING)) > apart(WAITING)
    assert "Quadrants solved apart" in named(2, apart(WAITING), WAITING)


def test_nearest_key_first():
    text = "###############\n#b..@.a......c#\n###############"
    assert "Always the nearest key next" in named(1, greedy(text), text)


@pytest.mark.parametrize("part", [1, 2])
def test_states_told_apart_by_keys_alone(part):
    text = """\
###############
#cABa....b#####
######.########
######...######
######.@.######
######...######
###############"""
    wrong = keys_only(text if part == 1 else split(text))
    assert "States told apart by their keys alone" in named(part, wrong, text)


def test_checkpoints():
    assert [value for _, value in coach.checkpoints(18, WAITING)][:3] == ["a c", "13", "11"]


# A key in each corner of the hall's surroundings, so that a tour goes round the entrance.
CORNERS = """\
#########
#a..#..b#
###...###
###.@.###
###...###
#c..#..d#
#########"""


@pytest.mark.parametrize(
    ("part", "wrong", "text", "name"),
    [
        (1, 5 + 3 * 10, CORNERS, "Every walk between quadrants goes through the entrance"),
        (1, 5 + 8 + 10 + 8, CORNERS, "The maze taken for a tree, searched up and down first"),
        (1, 5 + 8 + 10 + 8, CORNERS, "The maze taken for a tree, searched sideways first"),
        (1, 8, "#########\n#bA@...a#\n#########", "Doors never stop the robot"),
        (2, 11 + 11, WAITING, "Each robot walks only to its farthest key"),
    ],
)
def test_wrong_lengths_of_walks(part, wrong, text, name):
    assert name in named(part, wrong, text)
