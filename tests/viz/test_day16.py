from math import comb

from aoclib.days import day16
from aoclib.viz.scenes import day16 as scenes


def test_the_colours_are_the_coefficients_that_the_solver_uses():
    for j in range(1, 21):
        tails = day16.tail_sums([int(place == j) for place in range(1, 21)])
        assert all(scenes.coefficient(k, j) == day16.row_total(tails, k) for k in range(1, 21))


def test_the_carpets_are_pascals_triangle():
    expected = [[comb(d + row, d) % 5 for d in range(40)] for row in range(30)]
    assert scenes.weight_rows(5, 30, 40) == expected


def test_the_editor_draws_twelve_digits_and_refuses_letters():
    panel = scenes.signal_editor([3, 1, 4])
    assert panel.shown.film == scenes.worked_phase([3, 1, 4]).film
    assert panel.set(signal="7" * 20).shown.film == scenes.worked_phase([7] * 12).film
    assert panel.set(signal="31x").error
    assert panel.set(signal="").error
    assert panel.set(signal="5").error is None
