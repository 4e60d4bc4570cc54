from aoclib.days import day24
from aoclib.viz.scenes import day24 as scenes

EXAMPLE = day24.parse("....#\n#..#.\n#..##\n..#..\n#....")


def test_clicking_tiles_runs_part_1_on_the_new_grid():
    editor = scenes.editor(0)
    assert editor.shown.caption == "Minute 1 repeats minute 0. Its rating is 0."
    for x, y, _ in day24.unpack(EXAMPLE):
        editor.tap("grid", (x, y))
    assert editor.shown.caption == "Minute 86 repeats minute 74. Its rating is 2129920."
    assert editor.values["grid"][0] == "....#"


def test_the_last_frames_give_the_answers():
    assert scenes.until_repeat(EXAMPLE).captions[-1].endswith(f"is {day24.part1(EXAMPLE)}.")
    assert f"Minute 200: {day24.part2(EXAMPLE)} bugs" in scenes.spreading(EXAMPLE).captions[-1]


def test_the_sliders_move_the_tile_whose_neighbours_are_drawn():
    picker = scenes.neighbour_picker(1, 2)
    assert picker.shown.caption.endswith("8 neighbours: 3 on level 0, 5 on level 1")
    assert picker.set(x=0, y=0).shown.caption.endswith("4 neighbours: 2 on level -1, 2 on level 0")
    assert "not a tile" in picker.set(x=2, y=2).shown.caption


def test_the_levels_spread_as_in_the_published_example():
    assert scenes.spreading(EXAMPLE).captions[10] == "Minute 10: 99 bugs, on levels -5 to 5"


def test_an_empty_grid_can_be_drawn():
    assert scenes.spreading(0).captions[-1] == "Minute 200: 0 bugs, on one level"
    assert scenes.cone(0).png.startswith(b"\x89PNG")
