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


def test_the_last_frame_gives_both_answers():
    assert scenes.race(PANEL).captions[-1].endswith("is 5 away. The fewest steps are 10.")


def test_bending_a_wire_moves_the_winners():
    panel = scenes.bend_a_wire()
    assert "is 4 away. The fewest steps are 22." in panel.text
    assert "is 3 away. The fewest steps are 20." in panel.set(right=7, up=3).text
    assert not any(panel.set(right=x, up=y).error for x in range(5, 12) for y in range(3, 8))


def test_the_opening_gives_no_answer_and_does_not_count_steps():
    captions = scenes.race(PANEL, judged=False).captions
    assert all(caption.startswith("Crossings so far:") for caption in captions)
