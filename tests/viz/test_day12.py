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


def test_moving_a_moon_changes_the_period():
    panel = scenes.moon_mover([0, 1, 3, 6])
    assert panel.shown.caption == "From [0, 1, 3, 6]. It repeats at step 38."
    assert panel.set(moon_4=5).shown.caption == "From [0, 1, 3, 5]. No repeat in 90 steps."
    panel.set(moon_2=0, moon_3=0, moon_4=0)
    assert panel.shown.caption == "From [0, 0, 0, 0]. It repeats at step 1."
