from itertools import product
from random import Random

import pytest

import aoclib
from aoclib.days import day21
from aoclib.intcode import Machine
from aoclib.samples.day21 import droid, hulls

BOOK = day21.parse(aoclib.load(21))


def test_any_script_falls_where_plain_python_says_that_it_should():
    rng = Random(21)
    lines = [" ".join(line) for line in product(["AND", "OR", "NOT"], "ABCDEFGHITJ", "TJ")]
    course = rng.sample(hulls(span=9), 5)
    machine = Machine(day21.parse(droid(course[:1], course[1:], rng).text))
    outcomes = set()
    for _ in range(150):
        script = (*rng.choices(lines, k=rng.randrange(9)), *day21.RUN_SCRIPT[rng.randrange(7) :])
        fatal = next((hull for hull in course if not day21.crosses(script, hull)), "")
        assert day21.attempt(machine, script, "RUN").hull == fatal
        outcomes.add(fatal)
    assert len(outcomes) > 2


def test_the_fall_is_drawn_frame_by_frame():
    puzzle = day21.parse(droid(["##..."], [], Random(0)).text)
    report = Machine(puzzle).talk("NOT B J", "WALK")
    frames = report.partition("Didn't make it across:\n\n")[2].split("\n\n")[:-1]
    places = [divmod(frame.index("@"), 6) for frame in frames]
    assert places == [(2, 0), (1, 1), (0, 2), (1, 3), (2, 4), (3, 4)]


@pytest.mark.parametrize(
    ("lines", "complaint"),
    [
        (["XOR A J"], "Invalid operation"),
        ([""], "Invalid operation"),
        (["WALKING"], "Invalid operation"),
        (["NOT K J"], "Invalid first argument"),
        (["NOT E J", "WALK"], "Invalid first argument"),
        (["NOT A B"], "Invalid second argument"),
        (["NOT A"], "Invalid second argument"),
        (["NOT A J J"], "Invalid line"),
        (["NOT A J"] * 16, "Out of memory"),
    ],
)
def test_a_bad_script_is_reported(lines, complaint):
    machine = Machine(BOOK)
    assert complaint in machine.talk(*lines)
    assert machine.halted


def test_the_damage_does_not_depend_on_the_script_and_needs_a_new_one_to_run():
    padded = ("NOT A T",) * 11 + ("NOT C J", "AND D J", "NOT A T", "OR T J")
    assert day21.attempt(Machine(BOOK), padded, "WALK").damage == day21.part1(BOOK)
    assert day21.attempt(Machine(BOOK), day21.WALK_SCRIPT, "RUN").hull
