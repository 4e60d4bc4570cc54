"""What every chapter calls: its input, and the checks of its answers and its exercise."""

import random
import re
import sys
from pathlib import Path
from textwrap import dedent, fill

import pytest
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from aoclib import days, ocr, viz
from aoclib.reading import inputs
from aoclib.samples import generate
from aoclib.viz import computer
from tests.support import every_day
from tests.test_saved_inputs import EDITS, saved_somehow


@pytest.fixture
def beside_the_notebook(tmp_path, monkeypatch):
    monkeypatch.delenv("AOC_INPUTS")
    monkeypatch.setattr(inputs, "default_folders", lambda: [Path("inputs")])
    monkeypatch.setattr(sys, "argv", ["kernel"])
    monkeypatch.setitem(sys.modules, "computer", None)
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
    monkeypatch.setattr(inputs, "default_folders", lambda: [beside_the_notebook])
    viz.load(1), viz.load(2)
    assert capsys.readouterr().out == "Using your input.\nUsing the book's input.\n"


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


def retyped(day, text):
    """The forms that only some days forgive."""
    one_line = text.strip().replace("\n", " ")
    if day in days.INTCODE_DAYS:
        yield from (
            fill(one_line, 70, break_on_hyphens=False),
            fill(text.replace(",", ", ")),
            one_line + ",",
        )
        yield from (f"[{one_line}]", f"({one_line})", f"{{{one_line}}}")
    if day in (1, 6, 12, 14, 22):
        yield from (one_line, one_line.replace(" ", "  "))
    if day in (3, 6, 12, 14, 20, 22):
        yield from (text.swapcase(), text[: len(text) // 2].swapcase() + text[len(text) // 2 :])
    if day in (8, 16):
        yield from (fill(one_line, 25), " ".join(one_line))
    yield from {
        1: ["00" + text],
        3: [re.sub("([,UDLR])", r"\1 ", text), text.replace("\n", ",\n")],
        4: [text.replace("-", " - "), text.replace("-", "\u2013")],
        6: [text.replace(")", " ) "), text + text.split()[0]],
        12: [text.replace(" ", ""), re.sub(r"=(\d)", r" = +\1", text), text.replace("-", "\u2212")],
        14: [text.replace(" => ", "=>").replace(", ", ","), text + text.split("\n")[0]],
        20: [text.lstrip(), re.sub("(?m)^ {8}", "\t", text)],
        22: [re.sub(r"cut (\d)", r"cut +\1", text)],
        24: [text[:14] + "?" + text[15:]] if text[14:15] == "." else [],
    }.get(day, [])


@every_day
def test_every_forgiven_form_reaches_the_cells_as_it_was_served(beside_the_notebook, day):
    served, rng = inputs.sample_path(day).read_text(), random.Random(day)
    forms = [served, served.replace("\n", "\n\n"), *retyped(day, served)]
    saved = [form.encode() for form in [*forms, *(edit(served) for edit in EDITS)]]
    for content in [*saved, *(saved_somehow(served, rng) for _ in range(4))]:
        Path(f"{day}.txt").write_bytes(content)
        assert viz.load(day) == served, content[:200]


@pytest.mark.parametrize(
    ("saved", "served"),
    [("com)Ab\nAb)AB\nAB)you", "COM)Ab\nAb)AB\nAB)YOU\n"), ("com)Com", "COM)Com\n")],
)
def test_bodies_that_differ_only_in_case_stay_apart(beside_the_notebook, saved, served):
    Path("day06.txt").write_text(saved)
    assert viz.load(6) == served


def test_a_part_with_no_answer_is_announced(beside_the_notebook, capsys):
    Path("day06.txt").write_text("COM)A")
    viz.start(6)
    assert "Part 2 has no answer for this input" in capsys.readouterr().out


@pytest.fixture
def run_cell(beside_the_notebook, monkeypatch, capsys):
    """Runs a cell in IPython, as Jupyter does, and returns all that it showed."""
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])
    monkeypatch.setenv("IPYTHONDIR", str(beside_the_notebook))
    shell = InteractiveShell(config=Config(HistoryManager={"enabled": False}), colors="nocolor")
    shell.run_cell("from aoclib import viz")

    def run(code):
        shell.run_cell(code)
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize(
    ("day", "saved", "cause"),
    [
        (1, "12\nx\n", "Line 2"),
        (1, "", "empty"),
        (22, inputs.sample_path(6).read_text(), "the input of day 6"),
        (15, inputs.sample_path(13).read_text(), "protocol of day 15"),
        (13, inputs.sample_path(13).read_text()[:200].rpartition(",")[0], "day 13"),
    ],
    ids=["damaged", "empty", "another day", "another program", "cut short"],
)
def test_a_wrong_file_gets_one_line_and_no_traceback(run_cell, day, saved, cause):
    Path(f"{day}.txt").write_text(saved)
    whose, refusal = run_cell(f"viz.start({day}); print('went on')").splitlines()
    assert f"{day}.txt" in whose and cause in refusal


PROGRAM = "from computer import Computer, load\nprint(Computer([104, 7, 99]).run())"
DOUBLING = computer.BOOKS.read_text().replace("append(memory[first]", "append(2 * memory[first]")


def test_day_9_runs_the_computer_in_its_cells(run_cell):
    Path("computer.py").write_text("not this one")
    run_cell("viz.start(11)"), run_cell("viz.start(9)"), run_cell(computer.BOOKS.read_text())
    assert run_cell(PROGRAM) == "[7]\n"
    run_cell(DOUBLING)
    assert run_cell(PROGRAM) == "[14]\n"


@pytest.mark.parametrize("name", ["computer.py", "inputs/computer.py"])
def test_later_days_run_the_readers_computer_as_it_now_is(run_cell, name):
    assert "the book's computer. To use yours" in run_cell("viz.start(11)")
    assert run_cell(PROGRAM) == "[7]\n"
    Path(name).write_text(DOUBLING)
    assert run_cell(PROGRAM) == f"Using your computer, {name}.\n[14]\n"
    assert f"Using your computer, {name}." in run_cell("viz.start(11)")

    without_the_import = PROGRAM.split("\n")[1]
    Path(name).write_text(DOUBLING + "def")
    said = run_cell(without_the_import)
    assert "SyntaxError" in said and "[14]" not in said
    Path(name).write_text(DOUBLING.replace("2 * memory", "3 * memory"))
    assert run_cell(without_the_import).endswith("[21]\n")
    assert list(Path().rglob("__pycache__")) == []


def test_stored_outputs_and_the_site_keep_to_the_books_computer(run_cell, monkeypatch):
    monkeypatch.setenv("AOC_INPUTS", "inputs")
    Path("computer.py").write_text(DOUBLING), Path("inputs/computer.py").write_text(DOUBLING)
    assert "Using the book's computer.\n" in run_cell("viz.start(11);")
    assert run_cell(PROGRAM) == "[7]\n"
