import pytest

from aoclib import samples
from aoclib.days import day17
from aoclib.grid import UP, neighbours
from aoclib.samples.day17 import robot

HOOK = robot({(0, 0), (1, 0), (2, 0), (2, 1)}, (0, 0), UP)
PROMPTS = "Function A:\nFunction B:\nFunction C:\nContinuous video feed?\n\n"


def woken():
    return day17.parse(HOOK.text).woken


def test_it_shows_the_picture_and_then_asks():
    assert woken()[1] == "^##\n..#\n\nMain:\n"


@pytest.mark.parametrize(
    "lines",
    [
        ("A", "R,2,R,1", "L", "L"),
        ("B,A,A,B,A", "1", "R", "0"),
        ("C,A,B", "R,R,2,L,L", "2,L,L,L,1", "R,2"),
    ],
)
def test_any_tour_collects_the_same_dust(lines):
    assert woken()[0].talk(*lines, "n") == f"{PROMPTS}###\n..v\n\n{HOOK.part2}\n"


def test_half_a_tour_collects_less():
    assert 127 < int(woken()[0].talk("A", "R,1", "L", "L", "n").split()[-1]) < HOOK.part2


@pytest.mark.parametrize(
    ("routine", "picture"), [("R,1,R,1", "###\n.X#"), ("1", "###\n..#"), ("R,3", "###\n..#")]
)
def test_it_falls_off_the_scaffold(routine, picture):
    assert woken()[0].talk("A", routine, "L", "L", "n") == f"{PROMPTS}{picture}\n\n"


def test_the_video_feed_shows_every_turn_and_step():
    frames = woken()[0].talk("A", "R,2,R,1", "L", "L", "y").removeprefix(PROMPTS).split("\n\n")
    assert [frame.replace("\n", "") for frame in frames] == [
        *(">##..#", "#>#..#", "##>..#", "##v..#", "###..v"),
        str(HOOK.part2),
    ]


@pytest.mark.parametrize(
    ("lines", "complaint"),
    [
        (["A," * 10 + "A"], "at most 20"),
        (["A", "L," * 9 + "100"], "at most 20"),
        *(([main], "A, B or C") for main in ("", "D", "AB", "A,", "A,,B", "R")),
        *((["A", routine], "L, R or") for routine in ("", "A", "R2", "2R", "R,", "R, 2", "-1")),
        (["A", "L", "L", "L", "maybe"], "y or n"),
    ],
)
def test_it_checks_what_is_typed(lines, complaint):
    machine = woken()[0]
    assert complaint in machine.talk(*lines)
    assert machine.halted


@pytest.mark.parametrize("seed", range(3))
def test_the_scaffold_is_tangled_and_needs_all_three_routines(seed):
    view = day17.parse(samples.generate(17, seed).text).view
    assert len(day17.crossings(view.scaffold)) >= 8
    ways = [len(view.scaffold.intersection(neighbours(cell))) for cell in view.scaffold]
    assert ways.count(1) == 2
    assert set(day17.find_plan(view).main) == set("ABC")
