"""What the coach says to a reader who brings only a number."""

import re

import pytest

import aoclib
from aoclib import InputError, coach, days
from tests.support import command

MOONS = "<x=3, y=-8, z=11>\n<x=-2, y=5, z=0>\n<x=7, y=1, z=-4>\n<x=0, y=9, z=6>"
SHUFFLE = "cut 3\ndeal into new stack"


def printer(number):
    """An input of day 9 whose answers are both `number`."""
    return f"3,0,104,{number},99"


def names(verdict):
    return [found.name for found in verdict.mistakes]


@pytest.mark.parametrize(
    ("right", "given", "name"),
    [
        (7001, 7000, "Off by one"),
        (7001, 7002, "Off by one"),
        (7001, 14002, "counted twice"),
        (7002, 3501, "half"),
        (7001, -7001, "sign"),
        (70001, 70001 - 2**16, "16 bits"),
        (2**31 + 5, 5 - 2**31, "32 bits"),
        (2**40 + 2**20, 2**20, "32 bits"),
        (2**64 + 2**40, 2**40, "64 bits"),
        (2**60 + 9, 2**60, "floating point"),
        (123456789012345, "1.23457e+14", "floating point"),
    ],
)
def test_a_slip_is_named_without_the_right_answer(right, given, name):
    verdict = coach.check(9, 2, given, printer(right))
    assert [name in found for found in names(verdict)] == [True]
    assert str(right) not in str(verdict)
    assert "chance" in str(verdict)


def test_the_other_parts_answer():
    text = aoclib.load(6)
    assert names(coach.check(6, 2, aoclib.solve(6, 1, text), text)) == ["The other part's answer"]


def test_several_mistakes_are_joined_by_or():
    lines = coach.check(9, 2, 2, printer(1)).lines()
    assert lines[1].startswith("A usual mistake gives exactly that: Off by one")
    assert lines[2].startswith("Or: Everything was counted twice")


def test_when_nothing_fits_the_size_of_the_input_is_given():
    verdict = coach.check(1, 1, 77, "300\n600\n900")
    assert not verdict.mistakes
    assert "has 3 numbers, and a real one usually has 100" in verdict.lines()[-1]
    assert "aoclib test" in str(verdict)
    assert "aoclib" not in " ".join(verdict.lines())


@pytest.mark.parametrize(
    ("day", "part", "given", "reason"),
    [
        (22, 1, 10007, "beyond the deck"),
        (22, 2, 10**17, "beyond the deck"),
        (22, 1, -4, "never negative"),
        (2, 2, 19690720, "99 at most"),
        (16, 1, 123, "8 digits"),
        (8, 2, 12, "5 capital letters"),
        (19, 1, 2501, "that many points"),
        (10, 2, 9999, "off the map"),
        (21, 1, 10, "code of a character"),
        (1, 1, "12.5", "whole number"),
    ],
)
def test_a_value_that_cannot_be_right(day, part, given, reason):
    assert re.search(
        f"cannot be right: .*{reason}", str(coach.check(day, part, given, aoclib.load(day)))
    )


def test_the_last_card_could_be_right():
    assert "cannot" not in str(coach.check(22, 1, 10006, SHUFFLE))


@pytest.mark.parametrize("typed", ["203", "[203, 0]", "203 0", "203\n0\n", "Output: 203,0"])
def test_a_report_of_day_9(typed):
    verdict = coach.check(9, 1, typed, aoclib.load(9))
    assert "The input instruction ignored relative mode" in names(verdict)
    assert "203 is opcode 3 (input) in relative mode" in str(verdict)


def test_two_reports_are_not_one_number():
    verdict = coach.check(9, 1, "1102,203", aoclib.load(9))
    assert "1102 is opcode 2 (multiply) in immediate, immediate and position modes" in str(verdict)


def test_reports_of_day_5():
    text = aoclib.load(5)
    code = aoclib.solve(5, 1, text)
    assert coach.check(5, 1, [0, 0, 0, code], text).outcome == "right"
    assert coach.check(5, 1, [0, 0, 0, code + 9], text).outcome == "too high"
    assert "failed test" in str(coach.check(5, 1, 3, text))
    verdict = coach.check(5, 1, [0, 3, 0, code], text)
    assert verdict.outcome == "wrong"
    assert "Output number 2 looks like a failed test" in str(verdict)


@pytest.mark.parametrize(
    ("day", "part", "text", "constants"),
    [
        (12, 1, MOONS, "steps=10"),
        (12, 1, MOONS, "steps=100"),
        (16, 1, "31415926", "phases=4"),
        (24, 2, "#....\n.#...\n...#.\n#...#\n..#..", "minutes=10"),
        (2, 1, "2,5,6,0,99,6,7", "noun=5 verb=6"),
        (8, 1, "112221001122", "width=3 height=2"),
    ],
)
def test_an_answer_that_is_right_under_an_examples_constants(day, part, text, constants):
    typed = days.read_constants(day, constants)
    answer = days.solver(day, part)(days.module(day).parse(text), **typed)
    verdict = coach.check(day, part, answer, text)
    assert verdict.lines()[0].startswith(f"That answer is right with {constants},")
    assert coach.check(day, part, answer, text, typed) == ("right", (), (), "")


def test_a_whole_deck_of_ten_cards():
    assert coach.check(22, 1, "2 1 0 9 8 7 6 5 4 3", SHUFFLE).example == "size=10"
    assert not coach.check(22, 1, "1 2 0 9 8 7 6 5 4 3", SHUFFLE).example
    assert coach.check(22, 1, "2 1 0 9 8 7 6 5 4 3", SHUFFLE, {"size": 10}).outcome == "right"


@pytest.mark.parametrize(
    ("day", "text", "remark"),
    [
        (4, "112233", "one password"),
        (15, " ##\n#..##\n#.O.#\n ###", "picture of the maze"),
        (17, "..#..\n#####\n..#..\n..^..", "picture of the scaffold"),
        (19, "\n".join("." * y + "#" + "." * (9 - y) for y in range(10)), "picture of the beam"),
        (22, SHUFFLE + "\nResult: 2 1 0", "no part of an input"),
    ],
)
def test_an_example_that_is_not_a_whole_input(day, text, remark):
    with pytest.raises(InputError, match=remark) as refusal:
        aoclib.solve(day, 1, text)
    assert not re.search("damaged|cut short|again", str(refusal.value))


def test_bugs_given_as_asteroids_get_a_remark():
    assert "day 24" in str(coach.check(10, 1, 3, aoclib.load(24)))
    done = command("solve", 10, "--part", 1, "--input", "-", stdin=aoclib.load(24).encode())
    assert (done.returncode, "day 24" in done.stderr) == (0, True)


def test_constants_as_people_type_them():
    assert days.read_constants(8, "Width = 3, height=2") == {"width": 3, "height": 2}
    assert days.read_constants(7, ["phases=1, 0,2"]) == {"phases": (1, 0, 2)}
    assert days.read_constants(22, "size=10,007 card=0") == {"size": 10007, "card": 0}
    assert days.read_constants(6, "goal=COM") == {"goal": "COM"}
    assert days.constants(12) == [(1, "steps", "1000")]


@pytest.mark.parametrize("typed", ["size", "size=", "size=0", "size=x", "steps=3", "card=-1", "9"])
def test_a_constant_that_cannot_be_set(typed):
    with pytest.raises(InputError, match=r"(like|as in) \w+=\d"):
        days.read_constants(22, typed)


def test_a_network_cannot_reach_the_nats_address():
    with pytest.raises(InputError, match="up to 255"):
        days.read_constants(23, "size=256")


def test_set_on_the_command_line():
    deck = ["--input", "-", "--set", "size=10", "--set", "card=4"]
    solved = command("solve", 22, "--part", 1, "--json", *deck, stdin=SHUFFLE.encode())
    assert '"answer": "8"' in solved.stdout
    assert command("check", 22, 1, 8, *deck, stdin=SHUFFLE.encode()).returncode == 0
    assert command("solve", 1, "--set", "size=10").returncode == 2
    assert command("solve", "--set", "size=10").returncode == 2
