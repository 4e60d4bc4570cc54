import random
import textwrap

import pytest

from aoclib import InputError, solve
from aoclib.days import day08
from aoclib.ocr import write_letters


def layer(letters):
    lit = write_letters(letters)
    return "".join("01"[(x, y) in lit] for y in range(6) for x in range(25))


IMAGE = "2" * 149 + "0" + layer("YULES") + layer("FROGS")


def test_the_checksum_is_of_the_layer_with_fewest_zeros():
    assert day08.part1("001122" + "011122" + "000912", width=3, height=2) == 6


def test_of_equal_layers_the_front_one_is_checked():
    assert day08.part1("0112" + "0111", width=2, height=2) == 2


def test_flattening_agrees_with_painting_from_the_back():
    rng = random.Random(8)
    for _ in range(100):
        stack = ["".join(rng.choices("01222", k=6)) for _ in range(rng.randint(1, 5))]
        canvas = "222222"
        for paint in reversed(stack):
            canvas = "".join(b if a == "2" else a for a, b in zip(paint, canvas, strict=True))
        assert day08.flatten(stack) == canvas


@pytest.mark.parametrize("width", [6, 25, 80, 120, 150, 450])
def test_wrapped_digits(width):
    assert solve(8, 2, textwrap.fill(IMAGE, width)) == "YULES"


def test_a_single_layer():
    assert solve(8, 2, layer("FROGS")) == "FROGS"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (IMAGE[:-7], "143 of its 150 digits"),
        (IMAGE[:9] + "7" + IMAGE[10:], "column 10"),
        (("0" * 27 + "2" * 123) * 2, "Row 2, column 3.*clear in every layer"),
        ("1" * 300, "#{25}\n#{25}"),
        ("0" * 300, "blank"),
    ],
    ids=["cut", "stray", "clear", "unreadable", "blank"],
)
def test_refusals(text, message):
    with pytest.raises(InputError, match=message):
        solve(8, 2, text)
