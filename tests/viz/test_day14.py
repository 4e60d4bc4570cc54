import aoclib
from aoclib.days import day14
from aoclib.viz.scenes import day14 as scenes


def test_every_chemical_has_its_own_place_below_its_users():
    reactions = day14.parse(aoclib.load(14))
    places = scenes.layout(reactions, 500, 500)
    assert len(set(places.values())) == len(reactions) + 1
    for product, _, ingredients in reactions:
        assert all(places[name][1] > places[product][1] for name in ingredients)


def test_the_sweep_reports_each_leftover():
    film = scenes.sweep(day14.parse("7 ORE => 5 SALT\n6 SALT => 1 FUEL"))
    assert film.captions == [
        "FUEL: 1 needed, 1 × 1 made, 0 left",
        "SALT: 6 needed, 2 × 5 made, 4 left",
        "Every reaction is settled: 14 ORE",
    ]
