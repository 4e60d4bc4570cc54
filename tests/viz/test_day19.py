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
