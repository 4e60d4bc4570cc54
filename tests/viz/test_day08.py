from aoclib.viz.scenes import day08


def test_peeling_stops_once_every_pixel_is_decided():
    assert day08.peeling(["1" * 100 + "2" * 50, "0" * 150, "1" * 150]).captions == [
        "Layer 1 of 3. Pixels still clear: 50.",
        "Layer 2 of 3. Pixels still clear: 0.",
        "Every pixel is decided by layer 2.",
    ]


def test_a_tap_changes_that_pixel_of_that_layer():
    def painted(*stack):
        return day08.small_stack(list(stack), 2).film

    panel = day08.layer_painter(["2102", "0011"], width=2)
    assert panel.values["layers"] == ("21 00", "02 11")
    assert panel.tap("layers", (3, 0)).shown.film == painted("2102", "1011")
    assert panel.tap("layers", (0, 1)).shown.film == painted("2112", "1011")
    assert panel.tap("layers", (2, 0)).values["layers"] == ("21 10", "12 11")  # the gap


def test_digits_fill_a_layer_row_by_row_before_the_next():
    assert day08.arriving("01201201", width=2, height=2).captions[3:5] == [
        "Digit 4 goes in layer 1, row 2.",
        "Digit 5 goes in layer 2, row 1.",
    ]
