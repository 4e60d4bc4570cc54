import pytest

from aoclib.days import day17
from aoclib.viz.scenes import day17 as scenes

VIEW = scenes.laid_by("A,B,A", "R,2,L,4", "R,6")


def test_the_tour_has_a_frame_for_each_step():
    film = scenes.tour(VIEW, day17.Plan("ABA", ("RFFLFFFF", "RFFFFFF")))
    assert len(film) == len(VIEW.scaffold) == 19
    assert film.captions[7] == "Main: A,[B],A"


def test_the_search_is_shown_until_it_succeeds():
    captions = scenes.backtracking(day17.moves(day17.trace(VIEW))).captions
    assert [caption.endswith("left: 0") for caption in captions][-2:] == [False, True]


def test_lines_written_by_hand_stop_short_finish_or_fall():
    panel = scenes.by_hand(VIEW)
    assert "Cells to go: 12" in panel.text
    assert "Cells to go: 18" in panel.set(main="").text
    assert "been everywhere" in panel.set(main="a, b, a", b="r,6").text
    assert "falls off" in panel.set(b="R,7").text


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"main": "A,D"}, "list of calls"),
        ({"b": "R6"}, "turns and distances"),
        ({"main": "A," * 11}, "not 21"),
    ],
)
def test_lines_that_the_robot_would_refuse_are_explained(change, complaint):
    assert complaint in scenes.by_hand(VIEW).set(**change).error
