from aoclib.viz.scenes import day09 as scenes


def test_each_rise_of_the_base_is_paired_with_its_fall():
    found = sorted(scenes.calls([0, 3, 6, 6, 3, 5, 3, 0]))
    assert found == [(1, 7, 0, 3), (2, 4, 3, 6), (5, 6, 3, 5)]


def test_only_relative_mode_follows_the_base():
    panel = scenes.move_the_base([10, 20, 30, 40, 50, 60])
    assert "30 in position mode, 2 in immediate mode and 60 in" in panel.text
    assert "30 in position mode, 2 in immediate mode and 40 in" in panel.set(base=1).text


def test_the_base_is_noted_after_every_instruction():
    assert scenes.bases_during_part2((3, 3, 109, 0, 109, -2, 99)) == [0, 2, 0, 0]


def test_each_frame_says_what_its_instruction_did():
    assert scenes.running([109, 10, 203, 2, 204, 2, 1105, 1, 10, 0, 99], [77]).captions[1:] == [
        "109, 10 moves the base to 10.",
        "203, 2 stores 77 in cell 12.",
        "204, 2 outputs 77.",
        "1105, 1, 10 jumps to 10.",
        "99 halts.",
    ]
