"""What the tester says of a failure, for programs that are functions of their input's text."""

import re

import pytest

import aoclib
from aoclib import days
from aoclib.coach.day import record
from aoclib.coach.mistakes.day18 import quadrants_apart
from aoclib.coach.tester import Run, examine, passages, passes, trials
from aoclib.coach.tester.saving import saving_of

MASSES = "".join(f"{50_000 + 977 * n}\n" for n in range(100))
HANG = Run("", ending="timed out")


@pytest.fixture(autouse=True)
def fewer_cases(monkeypatch):
    monkeypatch.setattr(trials, "RANDOM_CASES", 8)
    monkeypatch.setattr(trials, "FULL_SIZE_CASES", 1)


def solved(day, text):
    return [answer for _, answer in days.answers(day, days.module(day).parse(text))]


def right(day, text):
    return "".join(f"Part {part}: {it}\n" for part, it in enumerate(solved(day, text), 1))


def first(day, text):
    return f"Part 1: {days.solver(day, 1)(days.module(day).parse(text))}\n"


def crash(errors, output=""):
    return Run(output, errors, "crashed")


class Program:
    """A runner that adds up the time that it would have been waited on."""

    def __init__(self, function):
        self.function, self.inputs, self.waited = function, [], 0

    def __call__(self, text, seconds, enough):
        self.inputs.append(text)
        run = self.function(text)
        run = run if isinstance(run, Run) else Run(str(run))
        if run.ending == "timed out" and enough(run.output):
            return run._replace(ending="finished")
        self.waited += seconds * (run.ending == "timed out")
        return run


def tried(day, function, **options):
    return examine(day, Program(function), **options)


def shown(reports):
    return "\n".join(line for it in passages(reports) for line in (it.title, *it.lines))


def causes(reports):
    return [report.failure and report.failure.cause for report in reports]


def fuel(text, rule=lambda mass: mass // 3 - 2):
    return sum(rule(int(word)) for word in text.split())


def test_their_input_is_tried_first_and_told_first():
    program = Program(lambda text: right(1, text.replace("200", "203") if text != MASSES else text))
    reports = examine(1, program, own=MASSES)
    assert program.inputs[0] == MASSES
    assert shown(reports).startswith("Right on your input, in both parts.\nDay 1, part 1: wrong.")
    assert [report.summary()["own"] for report in reports] == ["right", "right"]


def test_without_their_input_nothing_is_said_of_it():
    reports = tried(1, lambda text: right(1, text))
    assert "your input" not in shown(reports)
    assert (reports[0].summary()["own"], reports[0].summary()["remarks"]) == (None, [])


def test_a_slow_program_gets_the_time_that_their_input_needs():
    def run(text, seconds, enough):
        return HANG if text == MASSES and seconds < 100 else Run(right(1, text))

    assert [(it.outcome, it.own) for it in examine(1, run, own=MASSES)] == [("passed", "right")] * 2


def test_an_examples_answer_is_not_taken_for_theirs_while_it_still_runs():
    def run(text, seconds, enough):
        is_early = text == MASSES and seconds < 100
        return Run("Part 1: 42\n", ending="timed out") if is_early else Run(right(1, text))

    assert examine(1, run, own=MASSES)[0].own == "right"


@pytest.mark.parametrize("has_own", [True, False])
@pytest.mark.parametrize("day", [1, 6, 9])
@pytest.mark.parametrize("hangs_in", [1, 2])
def test_an_endless_loop_is_waited_on_for_under_ten_seconds(day, hangs_in, has_own):
    program = Program(lambda text: HANG._replace(output=first(day, text) if hangs_in == 2 else ""))
    reports = examine(day, program, own=aoclib.load(day) if has_own else None)
    assert [it.outcome for it in reports] == [["timed out", "passed"][hangs_in - 1], "timed out"]
    assert program.waited < 10 and causes(reports)[1] == ""


@pytest.mark.parametrize("has_own", [True, False])
@pytest.mark.parametrize("day", days.DAYS)
def test_one_that_prints_nothing_fails_every_part_as_soon_on_every_day(day, has_own):
    program = Program(lambda _: HANG)
    reports = examine(day, program, own=aoclib.load(day) if has_own else None)
    assert {it.outcome for it in reports} == {"timed out"} and program.waited < 10


def test_a_slow_program_gets_its_time_on_such_a_day():
    def run(text, seconds, enough):
        if not text[0].isdigit():
            return crash("ValueError")
        return HANG if seconds < 10 else Run(right(4, text))

    assert {it.outcome for it in examine(4, run)} == {"passed"}


def test_a_program_that_prints_only_at_the_end_is_not_waited_on_for_part_1():
    program = Program(lambda text: HANG if "1105" in text and len(text) > 90 else right(5, text))
    assert examine(5, program, own=aoclib.load(5))[1].outcome == "timed out"
    assert program.waited < 20  # Finding the computer's fault may take a few more short waits.


def test_a_pasted_input_is_named_though_part_2_is_slow():
    reports = tried(1, lambda _: HANG._replace(output=first(1, MASSES)), own=MASSES)
    assert causes(reports) == ["pasted"] * 2


def test_a_hang_on_a_later_case_is_not_waited_on_either():
    program = Program(lambda text: HANG if text.count("\n") > 2 else right(1, text))
    reports = examine(1, program, own=MASSES)
    assert reports[0].failure.input.count("\n") == 3 and program.waited < 10
    assert shown(reports).count("Hint:") == 1


def test_a_wrong_part_does_not_pass_because_the_other_hangs():
    def program(text):
        wrong = f"Part 1: {fuel(text) + 5}\n"
        if "200" in text:
            return HANG._replace(output=wrong)
        return f"{wrong}Part 2: {solved(1, text)[1]}"

    assert [report.outcome for report in tried(1, program)] == ["wrong", "timed out"]


def test_a_failure_on_their_input_alone_is_shrunk_to_another_answer():
    own = MASSES.replace("50977", "7654321")
    [report] = tried(1, lambda text: fuel(text, lambda m: m % 10**6 // 3 - 2), own=own, parts=[1])
    assert report.own == "wrong" and report.failure.input.count("\n") == 1
    assert str(fuel(own)) not in shown([report]) + str(report.summary())


def test_a_case_cut_from_their_input_is_not_shown_if_its_answer_is_much_the_same():
    own = "100\n987654321\n"
    [report] = tried(1, lambda text: fuel(text) + ("987654321" in text), own=own, parts=[1])
    assert report.failure.expected is None and "329218" not in shown([report])


@pytest.mark.parametrize("style", ["{}", "{:,}", "{:_}", "{:.1f}", "{:e}", "x{}y"])
def test_a_crash_does_not_show_their_answer_however_it_is_written(style):
    def program(text):
        return crash("line 12: " + style.format(fuel(text))) if text == MASSES else fuel(text)

    errors = tried(1, program, own=MASSES, parts=[1])[0].failure.run.errors
    assert re.findall(r"\d\d+", errors) == ["12"]


def test_a_mistake_is_named_when_it_predicts_several_cases():
    [report] = tried(1, lambda text: fuel(text, lambda mass: round(mass / 3) - 2), parts=[1])
    assert "Rounding to the nearest" in report.failure.hint
    assert "Rounding up" not in report.failure.hint and "Dividing" not in report.failure.hint


@pytest.mark.parametrize(
    "rule",
    [
        lambda mass: mass // 3 - 2 + (mass == 200),  # as three known mistakes do on that case
        lambda mass: mass // 3 - 2 * (mass != 300),
        lambda mass: 0,
    ],
)
def test_a_mistake_that_fits_one_case_is_not_named(rule):
    [report] = tried(1, lambda text: fuel(text, rule), parts=[1])
    assert report.failure.cause == "" and "The cause is not known" in report.failure.hint


def test_a_feature_is_told_only_after_a_simpler_case_has_passed():
    [report] = tried(1, lambda text: 7 * fuel(text), parts=[1])
    assert "This case" not in report.failure.hint
    [report] = tried(1, lambda text: fuel(" ".join(set(text.split()))), parts=[1])
    assert "two modules of the same mass" in report.failure.hint


def test_a_case_that_says_what_it_tries_is_not_shrunk_to_one_that_does_not():
    def program(text):
        return crash("KeyError") if "CB" in days.module(20).parse(text).labels else right(20, text)

    assert "BC and CB" in tried(20, program)[0].failure.hint


def test_a_crash_on_every_case_is_said_to_be_that():
    assert "the same error on each" in tried(1, lambda _: crash("TypeError"))[0].failure.hint


def splits_at(separator):
    return lambda text: sum(int(row or 0) // 3 - 2 for row in text.split(separator))


def test_the_last_newline_is_named():
    [report] = tried(1, splits_at("\n"), parts=[1])
    assert report.failure.cause == "saving" and "a newline after the last" in report.failure.hint


@pytest.mark.parametrize(
    "own, named",
    [(MASSES.strip(), "no newline after"), (MASSES.strip().replace("\n", "\r\n"), "Windows")],
)
def test_a_program_that_is_right_on_files_like_theirs_passes_with_a_remark(own, named):
    def program(text):
        rows = (text.strip() if "\r" in own else text).split(saving_of(own).line_end)
        return fuel(text) if all(map(str.isdigit, rows)) else crash("ValueError")

    [report] = tried(1, program, own=own, parts=[1])
    assert (report.outcome, report.own) == ("passed", "right") and named in report.remarks[0]
    assert tried(1, program, own=own, parts=[1], strict=True)[0].outcome == "crashed"


@pytest.mark.parametrize("own", [None, "COM)A\nA)B\nB)YOU\nA)SAN"])
def test_a_newline_left_on_each_name_is_not_taken_for_direct_orbits(own):
    def program(text):
        parents = dict(line.split(")")[::-1] for line in text.splitlines(keepends=True))

        def depth(body):
            return 1 + depth(parents[body]) if body in parents else 0

        return sum(map(depth, parents))

    assert causes(tried(6, program, parts=[1], own=own)) == ["saving"]
    [report] = tried(6, lambda text: len(text.split()), parts=[1], own=own)
    assert "Only direct orbits" in report.failure.hint


def test_their_line_ends_are_named_when_they_are_the_cause():
    own = MASSES.replace("\n", "\r\n")
    reports = tried(1, lambda text: crash("bad") if "\r" in text else right(1, text), own=own)
    assert causes(reports) == ["saving"] * 2 and shown(reports).count("Windows line ends") == 1


def test_a_short_answer_that_is_hit_by_luck_is_not_put_down_to_the_newline():
    lucky = next(trials.Trials(6).chosen()).answers[2]
    [report] = tried(6, lambda text: lucky + 50 * text.endswith("\n"), parts=[2])
    assert report.failure and report.failure.cause != "saving"


def test_a_pass_by_chance_is_not_put_down_to_the_newline():
    answers = iter([0, 1, 0] + [1] * 99)
    [report] = tried(1, lambda text: fuel(text) + 5 * (next(answers) != 0), parts=[1])
    assert report.failure.cause == "chance"


@pytest.mark.parametrize("own", [MASSES, None])
@pytest.mark.parametrize(
    "cause, program",
    [
        ("pasted", lambda _: right(1, MASSES)),
        ("no start", lambda _: crash("SyntaxError: invalid syntax")),
        ("no start", lambda _: crash("ModuleNotFoundError: No module named 'numpy'")),
        ("unread", lambda _: crash("FileNotFoundError: [Errno 2] No such file")),
        ("prompt", lambda _: crash("ValueError", "Enter a mass: ")),
        ("prompt", lambda _: crash("    name = input('File? ')\nFileNotFoundError: '300'")),
        ("flood", lambda _: Run("again\n" * 99, ending="flooded")),
        (
            "assert",
            lambda text: (
                right(1, text)
                if text == MASSES
                else crash(f"assert total == {fuel(MASSES)}\nAssertionError")
            ),
        ),
    ],
)
def test_a_habit_is_named_once(cause, program, own):
    reports = tried(1, program, own=own)
    assert causes(reports) == [cause] * 2 and shown(reports).count("Hint:") == 1
    if own or cause != "assert":
        assert str(fuel(MASSES)) not in shown(reports)


@pytest.mark.parametrize(
    "program",
    [
        lambda _: "Part 1: 0\nPart 2: 0\n",
        lambda _: crash("ZeroDivisionError", "Part 1: "),
        lambda _: crash("    mass = int(input())\nValueError: '300'"),
        lambda text: crash(f"SyntaxError: cannot eval {text}"),
        lambda _: crash("assert len(masses) > 200\nAssertionError"),
    ],
)
def test_a_bug_is_not_taken_for_a_habit(program):
    assert causes(tried(1, program, own=MASSES)) == ["", ""]


@pytest.mark.parametrize("style", ["{}\n", "Part 1: {}\n", "Orbits: {}\n", "\x1b[33m{}\x1b[39m\n"])
def test_a_part_that_is_not_written(style):
    reports = tried(6, lambda text: style.format(solved(6, text)[0]))
    assert causes(reports) == [None, "unwritten"]
    assert "No part 2 was printed" in shown(reports) and "Your answer" not in shown(reports)


def test_a_part_that_is_wrong_is_not_taken_for_unwritten():
    assert causes(tried(6, lambda text: "{0}\n{0}\n".format(*solved(6, text)))) == [None, ""]
    assert causes(tried(6, lambda text: first(6, text) + "Part 2: inf")) == [None, ""]
    assert causes(tried(8, lambda text: first(8, text) + "#..#.\n" * 6)) == [None, ""]
    assert causes(tried(8, lambda text: first(8, text))) == [None, "unwritten"]


def test_a_program_for_part_2_alone():
    assert causes(tried(6, lambda text: solved(6, text)[1])) == ["unwritten", None]


@pytest.mark.parametrize(
    "day, is_beyond_it",
    [
        (12, lambda text: solved(12, text)[1] > 10**6),
        (16, lambda text: True),
        (18, lambda text: sum(map(str.islower, text)) > 11),
        (22, lambda text: True),
    ],
)
def test_a_hopeless_method_is_told_that_time_will_not_help(day, is_beyond_it):
    def program(text):
        return HANG._replace(output=first(day, text)) if is_beyond_it(text) else right(day, text)

    reports = tried(day, program)
    assert causes(reports) == [None, "hopeless"]
    assert "will not help" in shown(reports) and "hints under Part 2" in shown(reports)
    assert not reports[1].failure.working


def test_part_1_is_not_blamed_when_nothing_is_printed_before_a_hopeless_part_2():
    reports = tried(12, lambda text: right(12, text) if solved(12, text)[1] < 10**6 else HANG)
    assert "perhaps only because part 2" in shown(reports) and shown(reports).count("Hint:") == 1


def test_an_endless_loop_on_day_12_is_not_called_hopeless():
    assert causes(tried(12, lambda text: HANG._replace(output=first(12, text)))) == [None, ""]


def test_a_deck_that_does_not_fit_in_memory_is_hopeless():
    assert causes(tried(22, lambda text: crash("MemoryError", first(22, text))))[1] == "hopeless"


def test_day_12_keeps_its_trick_and_has_long_half_periods():
    for trial in trials.Trials(12).random():
        assert min(days.module(12).periods(trial.puzzle)) > 2 * 3000
        assert not re.search(r"\d{3}|axis|divide", " ".join(record(12).working(trial.text, 2)))


def test_the_cases_do_not_depend_on_the_clock(monkeypatch):
    def inputs():
        program = Program(lambda text: right(6, text) if len(text) < 150 else "1\n1\n")
        examine(6, program)
        return program.inputs

    quick, clock = inputs(), iter(range(0, 10**9, 1000))
    monkeypatch.setattr("aoclib.coach.tester.subject.monotonic", lambda: next(clock))
    assert inputs() == quick


def test_fresh_cases_give_a_bare_verdict():
    seen, fresh = Program(lambda text: right(1, text)), Program(lambda text: right(1, text))
    examine(1, seen)
    assert passes(1, fresh) and set(fresh.inputs) - set(seen.inputs)
    faulty = Program(lambda text: right(1, text.replace("200", "203")))
    assert not passes(1, faulty) and len(faulty.inputs) == 2


def test_an_assert_is_named_in_a_program_that_prints_no_answer():
    refusal = crash(f"assert outputs == [0, 0, {fuel(MASSES)}]\nAssertionError")
    reports = tried(1, lambda text: "" if text == MASSES else refusal, own=MASSES)
    assert causes(reports) == ["assert"] * 2 and str(fuel(MASSES)) not in shown(reports)


def test_a_crash_on_the_last_newline_is_named_though_the_answer_is_wrong_without_it():
    [report] = tried(1, lambda text: crash("ValueError") if text[-1] == "\n" else 1, parts=[1])
    assert report.failure.cause == "saving" and "fails, but does not crash" in report.failure.hint


def test_a_search_that_fails_on_day_14_is_not_told_of_batches():
    def program(text):
        return right(14, text) if solved(14, text)[1] % 3 else first(14, text) + "Part 2: 1"

    failure = tried(14, program)[1].failure
    assert failure.outcome == "wrong" and "AAA" not in failure.hint


def test_a_pasted_input_is_named_though_one_run_was_too_slow():
    runs = iter([right(1, MASSES), right(1, MASSES), HANG])
    reports = tried(1, lambda _: next(runs, right(1, MASSES)), own=MASSES, parts=[1])
    assert causes(reports) == ["pasted"]


@pytest.mark.parametrize(
    "output, cause", [("4275738 [6, 9, 5, 8, 7]", "pasted"), ("After 1000 steps: 0", "")]
)
def test_a_pasted_input_is_named_if_its_answer_is_not_the_last_number(output, cause):
    assert causes(tried(1, lambda _: output, parts=[2])) == [cause]


def test_day_2_does_not_need_its_last_number_as_real_inputs_do_not():
    assert causes(tried(2, lambda text: right(2, text.rpartition(",")[0]))) == [None, None]


def test_day_18_solved_a_quadrant_at_a_time_is_named():
    def apart(text):
        return f"Part 2: {quadrants_apart.solve(days.module(18).parse(text))}"

    [report] = tried(18, apart, parts=[2])
    assert "Quadrants solved apart" in report.failure.hint


def test_a_part_that_is_not_printed_is_not_called_wrong_on_their_input():
    reports = tried(1, lambda text: solved(1, text)[1], own=MASSES)
    assert shown(reports).startswith("On your input, part 1 gave no answer and part 2 is right.")
