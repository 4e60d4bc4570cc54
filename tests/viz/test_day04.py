import pytest

from aoclib.viz.scenes import day04


@pytest.mark.parametrize(
    ("password", "words"),
    [
        ("233456", "passes both"),
        (" 233345 ", "part 1 only"),
        ("234567", "No digit repeats"),
        ("223309", "goes down"),
        ("<b>12", "six digits"),
        ("", "six digits"),
    ],
)
def test_typing_a_password_gives_its_verdict(password, words):
    assert words in day04.password_tester("999999").set(password=password).text


def test_the_funnel_counts_each_rule():
    alt = day04.funnel(range(222222, 222234)).alt
    assert "12 in the range, 9 never decrease, 9 repeat a digit, 1 have a run of two" in alt


def test_the_gallery_shows_what_the_range_holds():
    assert day04.gallery(range(222222, 222234)).caption == "Of these 9, 1 pass part 2."
    assert day04.gallery(range(900000, 900001)).caption == "Of these 0, 0 pass part 2."
