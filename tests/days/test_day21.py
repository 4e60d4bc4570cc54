from itertools import product
from random import Random

import pytest

from aoclib import InputError, limits
from aoclib.days import day21
from aoclib.days.day21.search import Course, Learner, rules
from aoclib.errors import LimitError
from aoclib.samples.day21 import droid, hulls, survivable

WIDE = hulls(span=12)
BEATS_RUN = [hull for hull in WIDE if not day21.crosses(day21.RUN_SCRIPT, hull)]
BEATS_WALK = [hull for hull in hulls(span=9) if not day21.crosses(day21.WALK_SCRIPT, hull)]


def program(walk, run=()):
    sample = droid(list(walk), list(run), Random(0))
    return day21.parse(sample.text), sample


def random_script(rng, length, sensors="ABCDEFGHI"):
    lines = list(product(["AND", "OR", "NOT"], sensors + "TJ", "TJ"))
    return tuple(" ".join(rng.choice(lines)) for _ in range(length))


def printing(text):
    """A program that reads part 1's script, prints `text` and halts."""
    size = len("\n".join([*day21.WALK_SCRIPT, "WALK", ""]))
    return (*[3, 0] * size, *(n for c in text for n in (104, ord(c))), 99)


def test_the_scripts_are_the_formulas_that_they_claim_to_be():
    for view in map("".join, product("#.", repeat=9)):
        a, b, c, d, _, _, _, h, _ = (tile == "#" for tile in view)
        assert day21.jumps(day21.WALK_SCRIPT, view) == (not (a and b and c) and d)
        assert day21.jumps(day21.RUN_SCRIPT, view) == (not (a and b and (c or not h)) and d)


def test_the_scripts_cross_every_short_hull():
    assert all(day21.crosses(day21.WALK_SCRIPT, hull) for hull in hulls(span=4))
    assert all(day21.crosses(day21.RUN_SCRIPT, hull) for hull in hulls(span=9))


def test_footsteps_end_in_the_hole_or_past_the_end():
    assert day21.footsteps((), "###.##") == [0, 1, 2, 3]
    assert day21.footsteps(("NOT A J",), "###.###") == [0, 1, 2, 6, 7]


def test_a_drawing_is_read_from_where_the_droid_starts():
    assert (
        day21.drawn_hull("Fell:\n\n......\n.@....\n####.#\n\n......\n..@...\n####.#\n") == "###.#"
    )


@pytest.mark.parametrize("hull", BEATS_WALK[::2])
def test_part1_learns_a_hull_that_beats_its_script(hull):
    puzzle, sample = program(["#####.###########", "#####...#########", hull])
    assert day21.part1(puzzle) == sample.part1


@pytest.mark.parametrize("seed", range(3))
def test_part2_learns_hulls_that_beat_its_script(seed):
    rng = Random(seed)
    puzzle, sample = program(hulls(span=4), rng.sample(hulls(span=9), 40) + BEATS_RUN[seed::17])
    *falls, success = day21.attempts(puzzle, day21.RUN_SCRIPT, "RUN")
    assert falls
    assert success.damage == sample.part2
    assert len(success.script) <= 15
    assert all(day21.crosses(success.script, fall.hull) for fall in falls)


def test_the_search_needs_no_reasoned_script():
    puzzle, sample = program(hulls(span=4), hulls(span=9))
    assert day21.part1(puzzle, script=()) == sample.part1
    assert day21.part2(puzzle, script=()) == sample.part2


@pytest.mark.parametrize("seed", range(20))
def test_the_search_finds_a_script_where_a_hidden_one_exists(seed):
    rng, crossed = Random(seed), []
    while len(crossed) < 8:
        hidden = random_script(rng, 15)
        crossed = [hull for hull in rng.sample(WIDE, 30) if day21.crosses(hidden, hull)]
    learner, script = Learner("ABCDEFGHI"), ()
    while missed := [hull for hull in crossed if not day21.crosses(script, hull)]:
        assert missed[0] not in learner.hulls
        script = learner.learn(missed[0])
    assert 0 < len(script) <= 15


def test_routes_exist_exactly_on_survivable_hulls():
    for tiles in product("#.", repeat=8):
        hull = "##" + "".join(tiles)
        course = Course(["###.#", hull], "ABCD")
        assert bool(course.routes(course.tiles, course.tiles)) == survivable(hull)


def test_each_rule_forces_j_on_its_tiles_and_on_no_others():
    hull = BEATS_RUN[0]
    course = Course([hull], "ABCDEFGHI")
    for lines, tiles, value in Random(0).sample(rules(course, 3), 150):
        opposite = () if value else ("NOT J J",)
        for at in range(course.width):
            if hull[at] == "#":
                forced = day21.jumps(opposite + lines, hull[at + 1 :]) == value
                assert forced == bool(tiles >> at & 1)


def test_a_hull_that_nothing_can_cross_is_refused_in_its_own_part_only():
    puzzle, sample = program(hulls(span=4), ["#####....########"])
    assert day21.part1(puzzle) == sample.part1
    with pytest.raises(InputError, match="No droid can cross"):
        day21.part2(puzzle)


def test_hulls_that_need_different_moves_on_one_view_are_refused():
    # They look alike as far as tile 2, where the first needs a jump and the second a step.
    puzzle, _ = program(["#####.#..########", "#####.#.#...#####"])
    with limits.allow(steps=300_000), pytest.raises(LimitError, match="no springscript"):
        day21.part1(puzzle)


@pytest.mark.parametrize(
    ("puzzle", "complaint"),
    [
        ((99,), "does not read a whole"),
        ((104, 5000, 99), "does not read a whole"),
        ((3, 7, 1105, 1, 0), "does not read a whole"),
        (printing("Bad script\n"), "neither reports damage.*Bad script"),
        (printing("@....\n##.##\n"), "which the script crosses"),
    ],
)
def test_other_programs_are_refused(puzzle, complaint):
    with pytest.raises(InputError, match=complaint):
        day21.part1(puzzle)


def test_the_chapters_two_hulls_need_different_moves_on_one_view_of_nine_tiles():
    upper, lower = "#####.#.#.#...#####", "#####.#.#.#.#...###"
    assert upper[:12] == lower[:12]
    assert survivable(upper) and not survivable(upper[4:])
    assert survivable(lower) and not survivable(lower[6:])
