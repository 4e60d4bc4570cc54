"""A program's output is read as a person would read it."""

import pytest

from aoclib import ocr
from aoclib.coach.tester.judge import FailedTest, Judge
from aoclib.coach.tester.report import Run
from aoclib.coach.tester.trials import Trials

PICTURE = ocr.picture(ocr.write_letters("JOLLY"))
[BLANK] = Trials(1).solved(["12"])
ANSWERS = [(5120, 7631), (64, 802), (903, 1217)]


def misses(part, output, errors="", ending="finished", day=1):
    """What one judge finds wrong with runs on three inputs."""
    judge, found = Judge(day, part), []
    for a, b in ANSWERS:
        values = {"a": a, "b": b, "sum": a + b, "x": b // 100, "y": b % 100, "picture": PICTURE}
        trial = BLANK._replace(answers={1: a, 2: "JOLLY" if day == 8 else b})
        found.append(
            judge.miss(trial, Run(output.format(**values), errors.format(**values), ending))
        )
    return [miss for miss in found if miss]


@pytest.mark.parametrize(
    "run",
    [
        ["Part 1...{a}\nPart 2...{b}"],
        ["Part 1 and 2: {a} {b}"],
        ["Parts 1 & 2: ({a}, {b})"],
        ["Part 1: {a}\nPart 1: {b}"],
        ["Answer 1 = {a}\nAnswer 2 = {b}"],
        ["p1={a} p2={b}"],
        ["Part 1: {a} (of 100 modules)\nPart 2: {b} (not {sum})"],
        ["{a}\nPart 1: None\n{b}\nPart 2: None"],
        ["\x1b[1;1H{a}\x1b[2;1H{b}\x1b[9;9H"],
        ["Advent of Code 2019", "Part 1: {a}\nPart 2: {b}"],
        ["Advent of Code 2019", "{a}\n{b}"],
        ["Read 100 lines", "INFO:root:Part 1: {a}\n2019-12-01 06:00:01,5 INFO Part 2: {b}"],
        ["Part 1: {a}", "Part 2: {b}"],
        ["{a}\n{b}", "part 1: 0.012\npart 2: 0.5"],
        ["", "Part 1: {a}\nPart 2: {b}\nKeyError: 3", "crashed"],
    ],
)
@pytest.mark.parametrize("part", [1, 2])
def test_right_answers_pass(run, part):
    assert misses(part, *run) == []


@pytest.mark.parametrize(
    ("run", "got"),
    [
        (["Answer 1 = {b}\nAnswer 2 = {a}"], "5120"),
        (["p1={b} p2={a}"], "5120"),
        (["Part 1: {a}\nPart 2 INCORRECT: expected {b}, got 0"], "0"),
        (["Part 1: {a}\nPart 2: got 0, expected {b}"], "0"),
        (["Part 1: {a}\nPart 2: {sum} (extra {b})"], "12751"),
        (["Part 1: {a}\nPart 1: {sum}"], "12751"),
        (["Part 1: {a}\nPart 2: None", "total {b}"], ""),
        (["Part 1: {a}\nPart 2: None\ntotal {b}"], ""),
        (["total {b}\nPart 2: undefined"], ""),
        (["Part 1: {a}\ntotal {b}", "", "crashed"], ""),
        (["Part 1: {a}", "day01.py:12: SyntaxWarning"], ""),
        (["{a}\n{sum}", "{b}"], "12751"),
        (["18\n" * 40 + "steps {sum}"], "12751"),
    ],
)
def test_a_wrong_part_2_fails_with_what_it_gave(run, got):
    assert misses(2, *run)[0].got == got


@pytest.mark.parametrize(
    "output", ['"ms": 4,\n"ns": 4100\n"solution": {sum}', "halted with code 0\n{sum}"]
)
def test_the_number_that_looks_like_an_answer_is_the_one_quoted(output):
    assert misses(1, output)[0].got == "12751"


@pytest.mark.parametrize(
    ("output", "outcome"), [("Part 2\n{sum}\n", "wrong"), ("Part 2\n1\n0\n1\n", "timed out")]
)
def test_the_results_of_examples_before_a_hang_are_not_an_answer(output, outcome):
    assert misses(2, output, ending="timed out")[0].outcome == outcome


@pytest.mark.parametrize("part", [1, 2])
def test_a_picture_may_follow_both_labels(part):
    assert misses(part, "part 1: {a}, part 2:\n{picture}", day=8) == []


def test_coordinates_are_quoted_as_the_answer_that_they_make():
    assert misses(2, "noun {x}, verb {y}\n19690720", day=2) == []
    assert misses(2, "the 200th is ({y}, {x})", day=10)[0].got == "3176"


@pytest.mark.parametrize(
    ("output", "failed"),
    [
        ("3\n0\n7\n", "3"),
        ("Part 1: [0, 41, 7]\n", "41"),
        ("input 1\nout: 3\nout: 0\nout: 7\n", "3"),
        ("0\n0\n7\n", None),
        ("7\n", None),
        ("999\n1000\n7\n", None),
    ],
)
def test_a_failed_self_test_fails(output, failed):
    [trial] = Trials(5).solved(["3,0,104,0,104,0,104,7,99"])
    judge = Judge(5, 1)
    miss = judge.miss(trial, Run(output))
    assert (miss and (miss.got, isinstance(miss, FailedTest))) == (failed and (failed, True))
    assert not (failed and judge.is_answered(trial, judge.read(Run(output))))
    assert Judge(5, 1).miss(trial._replace(is_own=True), Run(output)) is None


def test_the_results_of_examples_are_not_self_tests():
    judge = Judge(5, 1)
    for trial in Trials(5).solved(["3,0,104,7,99", "3,0,104,0,104,0,104,7,99"]):
        assert judge.miss(trial, Run("1\n0\n7\n")) is None


@pytest.mark.parametrize("between", ["\n", ", "])
def test_tests_that_pass_do_not_move_the_answer(between):
    judge = Judge(5, 1)
    for zeros in 0, 2, 1:
        [trial] = Trials(5).solved([f"3,0,{'104,0,' * zeros}104,7,99"])
        tests = f"0{between}" * zeros
        assert judge.miss(trial, Run(f"{tests}7\n{tests}9\n")) is None


def test_a_failure_never_gives_the_right_answer_as_the_programs():
    judge, trial = Judge(1, 1), next(Trials(1).chosen())
    judge.trusted = {"some other place"}
    assert judge.miss(trial, Run(str(trial.answers[1])), learn=False).got == ""


def test_a_heading_that_numbers_the_day_and_part_is_no_answer():
    assert misses(1, "--- Task 1.1 ---\nA total of 12 fuel")[0].got == "12"
