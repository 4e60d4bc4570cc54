import random
from contextlib import suppress

import pytest

from aoclib import InputError, limits
from aoclib.days import day17
from aoclib.days.day17.plans import Plan, View
from aoclib.grid import DIRECTIONS, DOWN, RIGHT, UP, move, turn_left, turn_right
from aoclib.samples.day17 import lay, robot
from aoclib.viz.scenes import day17 as scenes
from tests.support import REAL_INPUTS, needs_real_inputs


def camera(picture):
    """A program that prints a picture, and can do nothing else."""
    return day17.parse(",".join(f"104,{ord(c)}" for c in picture.replace(" ", "\n") + "\n") + ",99")


def drive(lines, cell=(0, 0), heading=UP):
    """The cells that the robot passes when it is given these lines."""
    cells = [cell]
    for name in lines[0].split(","):
        for order in lines[1 + "ABC".index(name)].split(","):
            if order in "LR":
                heading = turn_left(heading) if order == "L" else turn_right(heading)
            for _ in range(0 if order in "LR" else int(order)):
                cells.append(move(cells[-1], heading))
    return cells


def assert_is_solved(view):
    lines = day17.find_plan(view).lines()
    assert len(lines) == 4
    assert all(0 < len(line) <= 20 for line in lines)
    assert set(drive(lines, view.robot, view.heading)) == view.scaffold


def laid_by(*lines):
    return View(set(drive(lines)), (0, 0), UP)


@pytest.mark.parametrize(
    ("picture", "alignment"),
    [
        ("..#.. ..#.. ##### ..#.. ..^..", 4),
        ("..#.. ##^## ..#..", 2),
        ("##### ..#.. ..^..", 0),
        (".#.#. ##### .#.^.", 1 + 3),
        (".#.#. ##### .#.^. .....", 1 + 3),
    ],
)
def test_alignment_needs_only_the_camera(picture, alignment):
    assert day17.part1(camera(picture)) == alignment


@pytest.mark.parametrize(
    ("picture", "path"),
    [("^##", "R,2"), (">##", "2"), ("v##", "L,2"), ("<##", "R,R,2"), ("### #.# #.^", "2,L,2,L,2")],
)
def test_a_robot_on_the_border_may_face_any_way(picture, path):
    assert day17.spell(day17.trace(camera(picture).view)) == path


@pytest.mark.parametrize(
    "picture",
    [
        "^",
        "^#",
        "##^##",
        "##>##",
        "### #.# ^##",
        "..#.. ..#.. ##### ..#.. ..^..",
        "##### #.#.# ##### #.#.# ^####",
        "####### ...#... ...#... ...v...",
    ],
)
def test_small_scaffolds_of_any_shape(picture):
    view = camera(picture).view
    assert_is_solved(view)
    sample = robot(*view)
    assert day17.part2(day17.parse(sample.text)) == sample.part2


def test_fewer_than_three_routines_still_fill_every_line():
    assert Plan("AA", ("RFF",)).lines() == ["A,A", "R,2", "L", "L"]


def test_twenty_characters_fit_and_no_more():
    assert day17.compress(["RFFFFFFFFFF", "LF", "RF", "LF", "RF"] * 10).main == "A" * 10
    assert day17.compress(["R" + "F" * 10, "L" + "F" * 10, "RF", "LF", "RF"] * 10) is None
    assert day17.compress(["R" + "F" * 10, "LF", "RF", "LF", "RF"] * 11) is None


def test_a_routine_may_begin_another():
    view = laid_by("A,B,A,C,B,B,C,A,B,C", "R,2,L,4", "R,2,L,4,R,12,L,2,R,6", "L,8,R,4,L,10,R,2")
    assert_is_solved(view)


@pytest.mark.parametrize(
    "lines",
    [
        # Runs that must be split between routines.
        ("A,B,A,C,B,C,A,A,C,B", "3,R,4,L,6,R,2,L,5", "2,R,8,L,2,R,6,L,1", "7,R,2,L,2,R,4,L,4"),
        # Routines that end with a turn, so that the last turn leads nowhere.
        ("A,B,A,C,B,C,A,A,C,B", "4,R,4,L,6,R,2,L,2,R", "2,L,8,R,2,L,6,R", "8,L,2,R,2,L,4,R"),
    ],
)
def test_plans_that_do_not_cut_between_moves(lines):
    view = laid_by(*lines)
    assert day17.compress(day17.moves(day17.trace(view))) is None
    assert_is_solved(view)


def test_a_plan_that_turns_at_crossings():
    view = laid_by("B,B,A,B,C,B,B,C,A,B", "R,6,R,8,L,10", "L,8,L,8,R,10,R,4", "R,4,L,4,L,12")
    assert day17.find_plan(view).path().rstrip("LR") != day17.trace(view)
    assert_is_solved(view)


@pytest.mark.parametrize("seed", range(12))
def test_any_routines_that_lay_a_scaffold_are_recovered(seed):
    rng = random.Random(seed)
    while True:
        routines = [
            [(rng.choice("LR"), 2 * rng.randint(1, 4)) for _ in range(rng.randint(1, 5))]
            for _ in range(rng.randint(1, 3))
        ]
        calls = rng.choices(routines, k=rng.randint(1, 10))
        if tour := lay([move for routine in calls for move in routine]):
            break
    assert_is_solved(View(set(tour), (0, 0), rng.choice(DIRECTIONS) if len(calls) < 3 else UP))


def test_a_scaffold_without_a_plan_is_refused_but_part_1_works():
    stairs = [(turn, 2 * n) for n in range(1, 11) for turn in "RL"]
    vacuum = day17.parse(robot(lay(stairs), (0, 0), DOWN).text)
    assert day17.part1(vacuum) == 0
    with limits.allow(steps=100_000), pytest.raises(InputError, match="No three routines"):
        day17.part2(vacuum)


def test_a_search_that_ends_says_what_it_left_out():
    view = View(set(lay([(turn, n) for n in (2, 4, 6) for turn in "RL"])), (0, 0), RIGHT)
    with pytest.raises(InputError, match=r"of 3 characters.*only at dead ends"):
        day17.find_plan(view, memory=3)


@pytest.mark.parametrize(
    ("picture", "complaint"),
    [
        ("", "rectangle"),
        ("### #^", "rectangle"),
        ("hello", "rectangle"),
        ("#X#", "rectangle"),
        ("###", "0 robots"),
        ("^#v", "2 robots"),
    ],
)
def test_other_pictures_are_refused(picture, complaint):
    with pytest.raises(InputError, match=f"protocol of day 17.*{complaint}"):
        day17.part1(camera(picture))


def map_at_the_end(cells):
    """A program that draws a robot and 14 more cells, 3 to a row, from 0s and 1s at its end."""
    code = [104, ord("^")]
    start = 2 + 14 * 10 + 5 * 2 + 1
    for n in range(14):
        code += [1002, start + n, ord("#") - ord("."), 0, 1001, 0, ord("."), 0, 4, 0]
        code += [104, 10] * (n % 3 == 1)
    return day17.Vacuum((*code, 99, *map(int, cells.replace(" ", ""))))


def test_a_map_cut_short_is_refused_though_what_is_left_is_a_good_scaffold():
    assert day17.part1(map_at_the_end("00 100 110 010 111")) == 0
    assert len(map_at_the_end("00 100 110 000 000").view.scaffold) == 4
    with pytest.raises(InputError, match="cut short"):
        day17.part1(map_at_the_end("00 100 11"))


@needs_real_inputs
@pytest.mark.parametrize("name", ["set-a", "set-g"])
def test_a_real_program_cut_short_never_gives_a_wrong_sum(name):
    program = day17.parse((REAL_INPUTS / name / "day17.txt").read_text("utf-8-sig")).program
    whole = day17.part1(day17.Vacuum(program))
    for lost in range(1, 300, 13):
        with suppress(InputError):
            assert day17.part1(day17.Vacuum(program[:-lost])) == whole


def test_scaffold_out_of_reach_is_refused():
    with pytest.raises(InputError, match="cannot reach"):
        day17.find_plan(camera("^#.##").view)


def test_a_robot_that_reports_no_dust_is_refused():
    vacuum = day17.parse(robot({(0, 0), (1, 0)}, (0, 0), UP).text)
    with pytest.raises(InputError, match="no dust"):
        day17.collect_dust(vacuum, Plan("A", ("F",)))


def test_a_routine_may_end_with_a_turn_that_the_next_one_undoes():
    view = scenes.laid_by(
        "A,A,B,C,A,C,C,B,A", "R,10,L,6,L,10,R,6,L", "6,L,4,L,10,R,10,L,8", "R,8,L,10,L,6,R,6"
    )
    lines = day17.find_plan(view).lines()
    assert max(map(len, lines)) <= 20
    assert scenes.laid_by(*lines) == view
