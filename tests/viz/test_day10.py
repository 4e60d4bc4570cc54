from aoclib.days import day10
from aoclib.viz.scenes import day10 as scenes

BELT = day10.parse("###.#\n.....\n#....")


def test_the_sliders_move_the_station_to_the_nearest_asteroid():
    picker = scenes.station_picker(BELT)
    assert "From (0, 2): 4 in sight, 0 hidden." in picker.text
    assert "From (0, 0): 2 in sight, 2 hidden." in picker.set(y=0).text
    assert "From (4, 0): 2 in sight, 2 hidden." in picker.set(x=4, y=1).text


def test_the_laser_has_a_frame_for_each_hit_of_each_turn():
    assert scenes.laser(day10.parse("####")).captions == [
        "Turn 1, hit 1: (2, 0).",
        "Turn 1, hit 2: (0, 0).",
        "Turn 2, hit 3: (3, 0).",
    ]


def test_the_opening_picture_gives_no_count():
    assert not any(map(str.isdigit, repr(scenes.first_look(BELT))))
