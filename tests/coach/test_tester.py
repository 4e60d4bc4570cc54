"""The tester's core, with programs that are functions from an input to an output."""

import re

import pytest

from aoclib import days, ocr
from aoclib.coach.tester import Run, examine, trials
from aoclib.coach.tester.pictures import how_turned, read


@pytest.fixture(autouse=True)
def fewer_cases(monkeypatch):
    monkeypatch.setattr(trials, "RANDOM_CASES", 12)
    monkeypatch.setattr(trials, "FULL_SIZE_CASES", 1)


def solved(day, text):
    return [answer for _, answer in days.answers(day, days.module(day).parse(text))]


def tried(day, program, **options):
    """The reports on `program`, a function of the right answers and the input."""

    def run(text, seconds, enough):
        result = program(*solved(day, text), text)
        return result if isinstance(result, Run) else Run(result)

    return examine(day, run, **options)


def outcomes(reports):
    return [report.outcome for report in reports]


STYLES = [
    "{a}\n{b}\n",
    "{a} {b}",
    "({a}, {b})\n",
    "{a},{b}\n",
    "{b}\n{a}\n",
    "Part 1: {a}\nPart 2: {b}\n",
    "part1={a} part2={b}\n",
    "Day 6 Part One - {a}\nDay 6 Part Two - {b}\n",
    "{a} (part 1), {b} (part 2)\n",
    "p1 {a}\np2 {b}\n",
    "1: {a}\n2: {b}\n",
    "a) {a}\nb) {b}\n",
    "Answer 1: {a}\nAnswer 2: {b}\n",
    "--- Part 1 ---\n{a}\n--- Part 2 ---\n{b}\n",
    "Part 1: {a} (3 ms)\nPart 2: {b} (0.52s)\nTotal time: 0.6\n",
    "{a}\nPart 1 took 12 ms\n{b}\nPart 2 took 2 ms\n",
    "Solving part 1...\nread {n} lines\nThere are {a} orbits\nSolving part 2...\n{b} transfers\n",
    "Advent of Code 2019\nOrbits: {a:,}\nTransfers: {b:,}\nBodies: {n}\n",
    "\x1b[1;32mPart 1:\x1b[0m \x1b[33m{a}\x1b[39m\r\n\x1b[1mPart 2:\x1b[0m {b}.0\r\n",
    "{noise}{a}\n{noise}{b}\n{noise}",
    "{count}Part 1: {a}\n{count}Part 2: {b}\n{count}",
    "Part 1 example: 42\nPart 1: {a}\nPart 2 example: 4\nPart 2: {b}\n",
    '{{"part1": {a}, "part2": {b}}}\n',
    "Part 1: {a}\n{b}\n",
    "{a}\nPart 2: {b}\n",
    "p1 = 7\np2 = 9\norbits {a}\ntransfers {b}\n",
]


def styled(style, a, b, text):
    count = "".join(f"{number}\n" for number in range(min(a, 3000) + 3))
    return style.format(
        a=a, b=b, n=text.count("\n"), count=count, noise=count.replace("\n", " visited\n")
    )


@pytest.mark.parametrize("style", STYLES)
def test_right_answers_are_found_in_any_style(style):
    assert outcomes(tried(6, lambda *given: styled(style, *given))) == ["passed", "passed"]


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("part", [1, 2])
def test_a_wrong_answer_is_caught_in_any_style(style, part):
    reports = tried(6, lambda a, b, text: styled(style, a + (part == 1), b + (part == 2), text))
    assert outcomes(reports) == [["passed", "wrong"][number == part] for number in (1, 2)]
    failure = reports[part - 1].failure
    assert int(failure.expected) == solved(6, failure.input)[part - 1]
    assert len(failure.input) <= 64


@pytest.mark.parametrize(
    "program",
    [
        lambda a, b, _: f"Part 1: {a}\nPart 2: {a}\n",
        lambda a, b, _: f"{a}\n",
        lambda a, b, _: f"Part 1: {a}\ntransfers {b}\nPart 2: {b + 2}\n",
        lambda a, b, _: f"{a}\ndebug: {b}\n{b + 2}\n",
        lambda a, b, _: f"Part 1: {a}\nPart 2: None\n",
        lambda a, b, _: f"Part 1: {a}\ndepth {b}\nPart 2: None\n",
        lambda a, b, _: f"Part 1: {a}\nPart 2: {b}5\n",
        lambda a, b, _: f"Part 1: {a}\nPart 2: -{b}\n",
        lambda a, b, _: f"Part 1: {a}\nPart 2: {b}.5\n",
        lambda a, b, _: f"Part 1: {a}\nPart 2: 0 in {b} ms\n",
    ],
)
def test_the_right_number_in_the_wrong_place_does_not_pass(program):
    assert outcomes(tried(6, program)) == ["passed", "wrong"]


def test_a_failure_is_shrunk_and_explained():
    def drops_large_masses(a, b, text):
        return "{}\n{}\n".format(*solved(1, re.sub(r"\n\d{4}", "\n77", text)))

    failure = tried(1, drops_large_masses)[0].failure
    assert failure.input.count("\n") == 2
    assert failure.working[0].startswith(f"{failure.input.split()[0]} // 3 - 2 = ")


def test_a_known_mistake_is_named():
    [report] = tried(14, lambda a, b, _: f"{a} {10**12 // a}", parts=[2])
    assert "budget divided" in report.failure.hint


def test_relying_on_the_size_of_real_inputs_is_only_a_remark():
    def needs_100_layers(a, b, text):
        return f"{a} {b}" if len(text) > 15_000 else Run("", "IndexError", "crashed")

    reports = tried(8, needs_100_layers)
    assert outcomes(reports) == ["passed", "passed"]
    assert "as small as this" in reports[0].remarks[0]
    assert outcomes(tried(8, needs_100_layers, strict=True)) == ["crashed", "crashed"]


def test_a_fault_is_not_blamed_on_a_small_case_that_crashes_for_its_size():
    def also_wrong(a, b, text):
        return f"{a + 1} {b}" if len(text) > 15_000 else Run("", "IndexError", "crashed")

    assert outcomes(tried(8, also_wrong)) == ["wrong", "passed"]


def test_an_unusual_case_fails_only_when_strict():
    def leaves_out_the_end(a, b, text):
        low, high = map(int, text.split("-"))
        return "{} {}".format(*solved(4, f"{low}-{high - 1}"))

    reports = tried(4, leaves_out_the_end)
    assert outcomes(reports) == ["passed", "passed"]
    assert "could itself be a password" in reports[0].remarks[0]
    assert outcomes(tried(4, leaves_out_the_end, strict=True)) == ["wrong", "wrong"]


@pytest.mark.parametrize("ending", ["crashed", "timed out", "flooded"])
@pytest.mark.parametrize("style", ["{}\n", "Part 1: {}\n"])
def test_what_happens_after_part_1_counts_only_against_part_2(ending, style):
    reports = tried(6, lambda a, *_: Run(style.format(a), "Oops", ending))
    assert outcomes(reports) == ["passed", "crashed" if ending == "crashed" else "timed out"]
    assert "    Oops" in reports[1].lines()
    reports = tried(6, lambda a, *_: Run(style.format(a + 1), "Oops", ending), parts=[1])
    assert outcomes(reports) == ["wrong"]


def test_the_readers_own_answers_are_never_shown():
    own = "123456\n654321\n"
    first, second = solved(1, own)

    def wrong_on_own(a, b, text):
        return f"almost {a}\nPart 1: {b if text == own else a}\nPart 2: {b + (text == own)}\n"

    reports = tried(1, wrong_on_own, own=own)
    assert outcomes(reports) == ["wrong", "wrong"]
    shown = str([(report.lines(), report.summary()) for report in reports])
    assert str(first) not in shown and str(second) not in shown and "by one" not in shown


def test_other_ways_to_write_an_answer():
    assert outcomes(tried(10, lambda a, b, _: f"{a}\n{divmod(b, 100)}\n")) == ["passed"] * 2
    assert outcomes(tried(22, lambda a, b, _: f"{a:,}\n{b:_}\n")) == ["passed"] * 2
    assert outcomes(tried(1, lambda a, b, _: Run("", f"{a} {b}n"))) == ["passed"] * 2


def drawn(lit, dark, between=""):
    rows = ocr.picture(ocr.write_letters("JOLLY")).split()
    return [between.join(lit if mark == "#" else dark for mark in row) for row in rows]


@pytest.mark.parametrize(
    "rows",
    [
        drawn("#", " "),
        [row.rstrip() for row in drawn("██", "  ")],
        drawn("1", "0", " "),
        drawn(" ", "█"),
        drawn("⬜\ufe0f", "⬛"),
        [f"['{row}']" for row in drawn("1", "0", "', '")],
        [f"{row}\n" for row in drawn("*", ".")],
        drawn("\x1b[47m \x1b[0m", "\x1b[40m \x1b[0m"),
        ["Part 2: " + "\n".join(drawn("#", " "))],
        ["Part 2: " + "\n        ".join(drawn("#", "."))],
    ],
)
def test_letters_are_read_however_they_are_drawn(rows):
    assert read("\n".join(["Part 1: 1234", *rows, "Done in 3 ms"])) == "JOLLY"


def test_a_turned_picture_is_named():
    output = "\n".join(drawn("#", " ")[::-1])
    assert (read(output), how_turned(output, "JOLLY")) == ("", "upside down")
