"""What every chapter calls: its input, and the checks of its answers and its exercise."""

import sys
from pathlib import Path
from textwrap import dedent

import pytest

from aoclib import InputError, ocr, viz
from aoclib.reading import inputs
from aoclib.samples import generate
from tests.support import every_day


@pytest.fixture
def beside_the_notebook(tmp_path, monkeypatch):
    monkeypatch.delenv("AOC_INPUTS")
    monkeypatch.setattr(inputs, "default_folders", lambda: [tmp_path / "absent"])
    monkeypatch.setattr(sys, "argv", ["kernel"])
    monkeypatch.chdir(tmp_path)
    (tmp_path / "inputs").mkdir()
    return tmp_path


@pytest.mark.parametrize("name", ["day01.txt", "inputs/day01.txt"])
def test_the_cells_get_a_tidy_copy_of_a_file_beside_the_notebook(beside_the_notebook, name):
    saved = "12\r\n14\r\n".encode("utf-16")
    Path(name).write_bytes(saved)
    assert viz.start(1) == Path(sys.argv[1]).read_text() == "12\n14\n"
    assert Path(name).read_bytes() == saved


def test_files_are_spoken_of_only_if_no_folder_was_chosen(beside_the_notebook, monkeypatch, capsys):
    Path("day01.txt").write_text("12")
    viz.load(1), viz.load(2)
    assert capsys.readouterr().out.count(".txt") == 2
    monkeypatch.setenv("AOC_INPUTS", str(beside_the_notebook))
    monkeypatch.setattr(inputs, "default_folder", lambda: beside_the_notebook)
    viz.load(1), viz.load(2)
    assert capsys.readouterr().out == "Using your input.\nUsing the book's input.\n"


def test_a_damaged_file_is_refused_before_any_plain_code_meets_it(beside_the_notebook):
    Path("day01.txt").write_text("12\nx\n")
    with pytest.raises(InputError, match="Line 2"):
        viz.start(1)


def test_answers_are_compared_and_not_shown(capsys):
    viz.check_answers(1, "1969", 654, 965)
    said = capsys.readouterr().out
    assert said == "Part 1 agrees with aoclib.\nPart 2 does NOT agree with aoclib.\n"


def test_a_picture_counts_as_its_letters(capsys):
    sample = generate(8)
    lit = ocr.write_letters(sample.part2)
    rows = ("".join("#" if (x, y) in lit else " " for x in range(25)) for y in range(6))
    viz.check_answers(8, sample.text, None, "\n".join(rows))
    assert "Part 2 agrees" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("attempt", "said"),
    [
        (lambda items: None, "returns nothing so far"),
        (lambda items: items.pop(), "([1, 2]) gives 2. It should give 3. 1 of 2 checks passed"),
        (lambda items: items[1], "([5]) raises IndexError"),
        (sum, "All 2 checks pass."),
    ],
)
def test_an_exercise_says_what_is_still_wrong(attempt, said):
    examples = [(([5],), 5), (([1, 2],), 3)]
    result = viz.check(attempt, examples)
    assert said in str(result)
    assert bool(result) == (attempt is sum)
    assert examples[1][0] == ([1, 2],)


def test_an_exercises_error_gives_the_readers_line_and_not_a_librarys():
    def attempt(text):
        text = text.strip()
        return dedent(text).index(Path(None))

    line = attempt.__code__.co_firstlineno + 2
    assert f"at line {line} (`return dedent(text)" in str(viz.check(attempt, [(("",), 0)]))


@every_day
def test_a_double_spaced_and_indented_file_reaches_the_cells_as_it_was_served(
    beside_the_notebook, day
):
    served = inputs.sample_path(day).read_text()
    Path(f"{day}.txt").write_text("  " + served.replace("\n", "\n\n  "))
    viz.start(day)
    assert without_margins(Path(sys.argv[1]).read_text()) == without_margins(served)


def without_margins(text):
    return [line.rstrip() for line in dedent(text).strip("\n").split("\n")]
