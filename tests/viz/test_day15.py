import aoclib
from aoclib.days import day15
from aoclib.samples.day15 import droid_program
from aoclib.viz.scenes import day15 as scenes


def test_the_droid_ends_at_home_and_the_flood_ends_full():
    ship = day15.parse(aoclib.load(15))
    assert scenes.exploring(ship).captions[-1].endswith(": 0 steps on the way back")
    captions = scenes.flooding(ship).captions
    assert len(captions) == day15.part2(ship) + 1
    assert captions[-1].endswith("799 of 799 squares are full")


def test_a_new_wall_sends_the_steps_round_it_or_cuts_them_off():
    panel = scenes.wall_builder(["...", "D.O"])
    assert "2 steps away" in panel.text
    assert "4 steps away" in panel.tap("ship", (1, 1)).text
    assert "walled off" in panel.tap("ship", (1, 0)).text
    assert "2 steps away" in panel.tap("ship", (1, 1)).text


def test_the_droid_and_the_oxygen_system_cannot_be_built_over():
    panel = scenes.wall_builder(["D.O"]).tap("ship", (0, 0)).tap("ship", (2, 0))
    assert "2 steps away" in panel.text


def test_the_queue_gives_up_its_squares_in_the_order_that_they_were_found():
    ship = day15.parse(droid_program(["#####", "#D.O#", "#..##", "#####"]))
    assert scenes.queueing(ship).captions[1:] == [
        "Take A from the front, and add B and C.",
        "Take B from the front, and add D.",
        "Take C from the front, and add E.",
        "Take D from the front, and add nothing.",
        "Take E from the front, and add nothing.",
    ]
