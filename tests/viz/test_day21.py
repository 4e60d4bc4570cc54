import pytest

import aoclib
from aoclib.days import day21
from aoclib.viz.scenes import day21 as scenes

PROGRAM = day21.parse(aoclib.load(21))
ISLAND = "####.#.##...####"


@pytest.fixture
def panel():
    return scenes.workbench(PROGRAM, day21.RUN_SCRIPT, ISLAND)


def test_the_workbench_follows_the_script_the_hull_and_the_mode(panel):
    assert "this hull the droid gets across" in panel.text
    assert "gets across every hull" in panel.text
    panel.set(script="\n".join(day21.WALK_SCRIPT).lower())
    assert "falls at tile 6" in panel.text
    assert "falls on #####" in panel.text
    assert "this hull the droid gets across" in panel.set(hull="##.##").text
    assert "gets across every hull" in panel.set(mode="WALK").text


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"script": "JUMP"}, "not an instruction"),
        ({"script": "NOT A J\n" * 16}, "not 16"),
        ({"mode": "WALK"}, "'NOT H J' is not an instruction"),
        ({"hull": ""}, "starting on ground"),
        ({"hull": "#<b>"}, "starting on ground"),
    ],
)
def test_the_workbench_explains_what_it_cannot_run(panel, change, complaint):
    assert complaint in panel.set(**change).error


def test_the_crossing_tells_where_the_scripts_part():
    lanes = {"Old": (day21.WALK_SCRIPT, ISLAND), "New": (day21.RUN_SCRIPT, ISLAND)}
    captions = scenes.crossings(lanes, "RUN").captions
    assert captions[1] == "Tile 1: the top droid jumps, and the one below steps"
    assert "has fallen" in captions[-1]
    assert (
        scenes.crossings(lanes, "RUN").still().caption.endswith("fallen, and the one below jumps")
    )


def test_learning_has_a_frame_for_each_script():
    history = list(day21.attempts(PROGRAM, (), "WALK"))
    *falls, last = scenes.learning(history).captions
    assert len(falls) == len(history) - 1
    assert "gets across" in last
