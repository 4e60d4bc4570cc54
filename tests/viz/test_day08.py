from aoclib.viz.scenes import day08


def test_peeling_stops_once_every_pixel_is_decided():
    assert day08.peeling(["1" * 100 + "2" * 50, "0" * 150, "1" * 150]).captions == [
        "Layer 1 of 3. Pixels still clear: 50.",
        "Layer 2 of 3. Pixels still clear: 0.",
        "Every pixel is decided by layer 2.",
    ]
