import pytest

import aoclib
from aoclib.days import day19
from aoclib.viz.scenes import day19 as scenes

TEXT = aoclib.load(19)


@pytest.mark.parametrize("size", [1, 7, 300])
def test_the_slider_finds_the_square_of_that_size(size):
    x, y = divmod(day19.part2(day19.parse(TEXT), size=size), 10_000)
    caption = scenes.size_picker(TEXT).set(size=size).shown.caption
    assert caption.startswith(f"A square of {size} first fits at ({x}, {y}).")


def test_the_square_slides_until_it_first_fits():
    captions = scenes.sliding(day19.parse(TEXT), 5).captions
    assert [caption for caption in captions if ": 5 lit" in caption] == captions[-1:]


def test_the_square_goes_down_row_by_row_and_passes_over_empty_rows():
    small = day19.Beam(lambda x, y: 7 * y <= 10 * x <= 9 * y)
    first, *_, before, last = scenes.row_by_row(small, 3, first_row=1).captions
    assert first.startswith("Row 4 is first lit at x = 3.")
    assert before.endswith("(16, 17) is dark.")
    assert last.endswith("(16, 18) is lit too, so the square fits.")
