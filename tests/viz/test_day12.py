import aoclib
from aoclib.days import day12
from aoclib.viz.scenes import day12 as scenes


def test_each_frame_gives_the_solvers_energy():
    axes = day12.parse(aoclib.load(12))
    captions = scenes.orbits(axes, steps=10).captions
    assert captions == [f"Step {t}: total energy {day12.part1(axes, t):,}" for t in range(11)]


def test_a_lone_moon_that_never_moves_can_be_drawn():
    film = scenes.orbits([[3], [4], [5]], steps=2)
    assert film.still().width > 300
    assert list(film.legend) == ["moon 1"]
