from aoclib.days import day24
from aoclib.viz.scenes import day24 as scenes

EXAMPLE = day24.parse("....#\n#..#.\n#..##\n..#..\n#....")


def test_clicking_tiles_runs_part_1_on_the_new_grid():
    editor = scenes.editor(0)
    assert editor.shown[0] == "Part 1: 0"
    (board,) = editor.extras
    for x, y, _ in day24.unpack(EXAMPLE):
        board.children[day24.bit(x, y)].value = True
    answer, film = editor.shown
    assert answer == "Part 1: 2129920"
    assert film.captions[-1] == "Minute 86 repeats minute 74: a loop of 12"
    assert "".join(tile.description for tile in board.children[:5]) == "....#"


def test_the_sliders_move_the_tile_whose_neighbours_are_drawn():
    picker = scenes.neighbour_picker(1, 2)
    assert picker.shown.caption.endswith("8 neighbours: 3 on level 0, 5 on level 1")
    assert picker.set(x=0, y=0).shown.caption.endswith("4 neighbours: 2 on level -1, 2 on level 0")
    assert "not a tile" in picker.set(x=2, y=2).shown.caption


def test_the_levels_spread_as_in_the_published_example():
    assert scenes.spreading(EXAMPLE).captions[10] == "Minute 10: 99 bugs, on levels -5 to 5"


def test_an_empty_grid_can_be_drawn():
    assert scenes.spreading(0).captions[-1] == "Minute 34: 0 bugs, on one level"
    assert scenes.cone(0).png.startswith(b"\x89PNG")
