from itertools import product

import pytest

from aoclib import InputError
from aoclib.grid import find
from aoclib.ocr import FONT, read_letters, write_letters


def test_every_pair_of_letters_reads_back():
    for pair in map("".join, product(FONT, repeat=2)):
        assert read_letters(write_letters(pair)) == pair


def test_a_wide_y_touches_its_neighbour_and_a_narrow_i_stands_apart():
    rows = [
        "#...####...###",
        "#...##..#...#.",
        ".#.#.#..#...#.",
        "..#..###....#.",
        "..#..#......#.",
        "..#..#.....###",
    ]
    assert read_letters(find(rows, "#")) == "YPI"


@pytest.mark.parametrize(("dx", "dy"), [(1, 0), (-40, -3), (10**30, 7)])
def test_letters_are_read_wherever_they_stand(dx, dy):
    assert read_letters([(x + dx, y + dy) for x, y in write_letters("ICYJOKES")]) == "ICYJOKES"


def test_one_wrong_pixel_is_never_read_as_another_word():
    for letter in FONT:
        lit = write_letters(letter)
        for pixel in product(range(-1, 6), range(-1, 7)):
            with pytest.raises(InputError):
                read_letters(lit ^ {pixel})


def test_what_cannot_be_read_is_shown():
    rows = ["#.#", ".#.", "#.#"]
    with pytest.raises(InputError) as refusal:
        read_letters(find(rows, "#"))
    assert str(refusal.value).split("\n")[1:] == rows


def test_a_vast_picture_is_cropped():
    with pytest.raises(InputError, match="top left corner") as refusal:
        read_letters({(0, 0), (10**30, 10**30)})
    assert len(str(refusal.value)) < 5000


def test_a_blank_picture_is_refused():
    with pytest.raises(InputError, match="blank"):
        read_letters(set())
