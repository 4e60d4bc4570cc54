import pytest

from aoclib.viz.scenes import day22 as scenes


@pytest.fixture
def panel():
    return scenes.shuffler("cut 2", size=5)


def test_each_control_changes_the_deck(panel):
    assert panel.text.endswith("From the top: 2 3 4 0 1")
    before = panel.shown.png
    assert panel.set(times=2).text.endswith("From the top: 4 0 1 2 3")
    assert panel.shown.png != before
    assert panel.set(size=6).text.endswith("From the top: 4 5 0 1 2 3")
    assert panel.set(times=1, moves="deal into new stack").text.endswith("5 4 3 2 1 0")


def test_an_impossible_deal_is_explained_until_the_deck_changes(panel):
    assert "shares the factor 5" in panel.set(moves="deal with increment 5").error
    assert panel.set(size=7).error is None


def test_what_the_reader_types_stays_text(panel):
    assert "unexpected '<'" in panel.set(moves="<b>cut</b>").error
    page = panel._repr_mimebundle_()[0]["text/html"]
    assert "unexpected &#x27;&lt;&#x27;" in page
    assert "<b>cut" not in page


def test_a_deck_of_ten_gives_the_cause_and_no_advice_about_files():
    error = scenes.shuffler("deal with increment 5", size=13).set(size=10).error
    assert error.endswith("so two cards would be dealt to one place.")


def test_a_deck_too_large_to_draw_is_still_shuffled_whole():
    text = scenes.shuffler("deal into new stack", 10007).text
    assert text.startswith("10,007 cards are too many to draw.")
    assert "From the top: 10006 10005 " in text


def test_a_deck_too_small_to_shuffle_is_refused():
    assert "at least two" in scenes.shuffler("cut 1", 0).error
