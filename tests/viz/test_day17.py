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
