from aoclib.days import day06
from aoclib.viz.scenes import day06 as scenes

ORBITS = day06.parse("com)a\na)b\na)c\nb)you\nb)d\nc)san")


def test_each_body_has_a_place_of_its_own_at_its_depth():
    places = scenes.layout(ORBITS)
    assert len(set(places.values())) == 7
    assert all(places[body][0] == places[parent][0] + 1 for body, parent in ORBITS.parents.items())


def test_the_route_turns_at_the_lowest_common_ancestor():
    assert scenes.whole_tree(ORBITS).caption == "7 bodies. The route turns at depth 1."


def test_a_map_without_travellers_is_still_drawn():
    assert "only part 1" in scenes.whole_tree(day06.parse("COM)A\nA)B")).caption


def test_moving_the_travellers_changes_the_transfers():
    panel = scenes.move_the_travellers(day06.parse("COM)A\nA)B\nA)C\nB)YOU\nC)SAN"))
    assert "Transfers: 2." in panel.text
    assert "Transfers: 0." in panel.set(san="B").text
    assert "Transfers: 2." in panel.set(you="COM").text
