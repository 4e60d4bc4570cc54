import textwrap
from random import Random

import pytest

import aoclib
from aoclib import InputError
from aoclib.days import day20
from tests.mazes import plain_route, random_doughnut

# The one portal is a short cut in part 1, and a trap in part 2.
SMALL = """\
     A   X
     A   Y
  ###.###.#####
  ###.###...###
  ###.#####.###
  ###.#####.###
  #...     .###
  #.#.XY   .###
  #.##     ....ZZ
  #.##     .###
  #.#######.###
  #.........###
  #############
"""


def answers(text):
    return aoclib.solve(20, 1, text), aoclib.solve(20, 2, text)


def answer_or_none(part, text):
    try:
        return aoclib.solve(20, part, text)
    except InputError as error:
        assert "route" in str(error)
        return None


def test_a_small_maze():
    assert answers(SMALL) == (17, 25)


@pytest.mark.parametrize("seed", range(3))
def test_random_mazes_agree_with_a_search_cell_by_cell(seed):
    """The plain search goes deeper than the bound. Names such as AB and BA are both in use."""
    rng, outcomes = Random(seed), set()
    for _ in range(40):
        maze = text, pairs, _, _ = random_doughnut(rng, rng.randint(0, 7), walls=0.3)
        assert answer_or_none(1, text) == plain_route(*maze, None).get(0), text
        nested = plain_route(*maze, range(len(pairs) ** 2 // 2 + 3)).get(0)
        assert answer_or_none(2, text) == nested, text
        outcomes.add(nested is None)
    assert outcomes == {True, False}


def test_a_route_may_go_deeper_than_there_are_portals():
    maze = day20.parse(aoclib.load(20))
    assert max(level for (_, level), _ in day20.recursive_route(maze).stops) > len(maze.portals)


def test_no_route_is_certain_without_a_search(monkeypatch):
    text = SMALL.replace("#.........###", "#....#....###")
    assert aoclib.solve(20, 1, text) == 17
    monkeypatch.delattr(day20, "cheapest_route")
    with pytest.raises(InputError, match="however deep"):
        aoclib.solve(20, 2, text)


@pytest.mark.parametrize("indent", ["", " ", "    ", "\t", "\u00a0\u00a0"])
@pytest.mark.parametrize("edit", [str, str.lower, str.strip, textwrap.dedent])
def test_columns_survive(indent, edit):
    assert answers(edit(textwrap.indent(SMALL, indent))) == (17, 25)


def test_an_eaten_first_line_is_recovered_when_it_is_the_wall():
    text = "  #######\nAA.......ZZ\n  #######"
    assert answers(text.strip()) == answers(textwrap.indent(text, "   ").strip()) == (6, 6)


def test_a_portal_within_one_edge_has_only_part_1():
    text = "  #######\nAA.#####.ZZ\n  .#####.\nXY.#####.XY\n  #######"
    assert aoclib.solve(20, 1, text) == 5
    with pytest.raises(InputError, match="Both ends of portal XY"):
        aoclib.solve(20, 2, text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SMALL.replace(".XY", ".YX"), "2 of the label YX, and has 1"),
        (SMALL.replace("ZZ", ""), "1 of the label ZZ, and has 0"),
        (SMALL.replace("ZZ", "Z"), "Line 9, column 16: 'Z' is not part of a two-letter label"),
        (SMALL.replace("     A   X", "A  X"), "Line 1, column 1: .* eaten the first line's"),
        ("\n".join(map(str.strip, SMALL.split("\n"))), "paste"),
        (SMALL.replace("  #.##     .###", "  #.## .###"), "Line 10 does not line up"),
        (SMALL.replace("#...     .", "#...\t."), "Line 7, column 7: a tab"),
        (SMALL[:-5], "cut short"),
        ("AA", "no maze"),
        (SMALL.replace("#.##  ", "#.#?  "), "Line 9, column 6"),
    ],
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        day20.parse(text)
