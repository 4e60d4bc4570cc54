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


def test_each_frame_labels_the_chemical_in_its_caption():
    film = scenes.sweep(day14.parse(aoclib.load(14))).film()
    for frame in film["frames"][1:-1]:  # FUEL and ORE are labelled all along.
        labels = [shape[5] for shape in frame.passing if shape[0] == "text"]
        assert labels == [frame.caption.split(":")[0]]


def test_a_larger_order_uses_up_the_leftovers():
    panel = scenes.order_form(day14.parse("7 ORE => 5 SALT\n6 SALT => 1 FUEL"))
    assert panel.text.endswith("SALT | 6 | 2 | 4\n14 ORE, or 14.0 for each FUEL.")
    assert panel.set(fuel=5).text.endswith("SALT | 30 | 6 | 0\n42 ORE, or 8.4 for each FUEL.")
