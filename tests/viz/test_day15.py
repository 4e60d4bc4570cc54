import aoclib
from aoclib.days import day15
from aoclib.viz.scenes import day15 as scenes


def test_the_droid_ends_at_home_and_the_flood_ends_full():
    ship = day15.parse(aoclib.load(15))
    assert scenes.exploring(ship).captions[-1].endswith(": 0 steps on the way home")
    captions = scenes.flooding(ship).captions
    assert len(captions) == day15.part2(ship) + 1
    assert captions[-1].endswith("799 of 799 squares are full")
