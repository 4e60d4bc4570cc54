from aoclib.viz.scenes import day09 as scenes


def test_each_rise_of_the_base_is_paired_with_its_fall():
    found = sorted(scenes.calls([0, 3, 6, 6, 3, 5, 3, 0]))
    assert found == [(1, 7, 0, 3), (2, 4, 3, 6), (5, 6, 3, 5)]
