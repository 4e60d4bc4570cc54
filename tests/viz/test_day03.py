from aoclib.days import day03
from aoclib.viz.scenes import day03 as scenes

PANEL = day03.parse("U2,R5\nR3,U4")


def test_a_crossing_appears_when_both_wires_have_reached_it():
    assert scenes.race(PANEL).captions[3:5] == [
        "Step 4. Crossings so far: 0.",
        "Step 5. Crossings so far: 1.",
    ]


def test_the_ruler_stops_at_each_event():
    assert scenes.ruler(PANEL).captions == [
        "x = 0. Heights under the ruler: [2].",
        "x = 3. Heights under the ruler: [2]. Any from 0 to 4?",
        "x = 5. Heights under the ruler: [2].",
    ]
