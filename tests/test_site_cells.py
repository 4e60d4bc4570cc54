"""A chapter's cells, run as the page runs them."""

import sys
from base64 import b64encode
from types import SimpleNamespace

import pytest

import aoclib
from aoclib.coach.tester.where.running import Job
from book.live import cells
from book.live.needs import needed
from book.live.programs import Program


@pytest.fixture
def run(monkeypatch):
    """`run(book, edits)` gives all that the last cell shows, or with `target=None` all cells."""
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])
    monkeypatch.setattr(sys, "stdin", sys.stdin)
    monkeypatch.setenv("AOC_INPUTS", "")

    def shown(book, edits=(), target=-1, exercises=(), day=1, input=None):
        told = []
        page = SimpleNamespace(tell=lambda **news: told.append(news))
        sources = [dict(edits).get(cell, source) for cell, source in enumerate(book)]
        target = target and len(book) + target
        cells.run(page, 1, sources, book, exercises, day, input and encoded(input), target)
        return "".join(
            news.get("printed") or news.get("fault", {}).get("text", "") for news in told
        )

    return shown


def encoded(text):
    return b64encode(text.encode()).decode()


@pytest.mark.parametrize(
    ("book", "expected"),
    [
        (["a = 1", "b = 2", "a"], [1, 3]),
        (["a = []", "a.append(1)", "scenes.draw(a)", "a"], [1, 2, 4]),
        (["a = [1]", "scenes.draw(a.pop())", "a"], [1, 2, 3]),
        (["def f(): return a", "a = 1", "f()"], [1, 2, 3]),
        (["a = []", "def f(): a.append(1)", "f()", "a"], [1, 2, 3, 4]),
        (["a = 1", "a += 1"], [1, 2]),
        (["x = 1", "def f(x): return x", "x = 2\nf(x)"], [2, 3]),
        (["def f(:", "b = (", "f()"], [1, 3]),
        (["SEEN = []", "SEEN.append(1)", "SEEN"], [1, 2, 3]),
        (["STEPS = [1]", "print(STEPS[0])", "STEPS"], [1, 3]),
        (["import random", "random.seed(1)", "random.random()"], [1, 2, 3]),
        (["from random import seed, choice", "seed(1)", "choice('ab')"], [1, 2, 3]),
        (["a = []", "b = a", "b.append(1)", "a"], [1, 2, 3, 4]),
        (["def f(): pass", "f.calls = 1", "f.calls"], [1, 2, 3]),
        (["a = []", "@a.append\ndef f(): pass", "a"], [1, 2, 3]),
        (["sys.setrecursionlimit(9999)", "1"], [1, 2]),
        (["a = 1", "eval('a')"], [1, 2]),
    ],
)
def test_a_cell_needs_the_setup_and_the_cells_that_make_or_change_its_names(book, expected):
    assert needed(["import sys", *book], len(book)) == [0, *expected]


def test_an_edited_cell_runs_whatever_it_does(run):
    book = ["", "HEAP = []", "from heapq import heappush", "1", "print(HEAP)"]
    assert run(book, {3: "heappush(HEAP, 1)"}) == "[1]\n"
    assert run(book, {3: "globals()['HEAP'] = 2"}) == "2\n"


def test_the_books_calls_of_an_edited_function_run(run):
    book = ["", "def f(): pass", "f()", "1"]
    assert run(book, {1: "def f(log=[]): log += [1]; return log", 3: "print(f())"}) == "[1, 1]\n"


def test_only_an_error_in_a_cell_that_is_needed_ends_the_run(run):
    book = ["", "a = 1", "b = 2", "print(a)"]
    assert run(book, {2: "b = 1 / 0"}) == "1\n"
    assert run(book, {1: "a = 1 / 0"}).startswith("Line 1 of an earlier cell")


@pytest.mark.parametrize("target", [-1, None])
def test_an_answer_gets_the_books_exercise_and_not_the_readers_attempt(run, target):
    book = ["", "examples = 5", "print('answer', examples)"]
    assert run(book, {1: "1 / 0"}, target, exercises=[1]).endswith("answer 5\n")


def test_on_day_9_the_program_uses_the_computer_of_the_cells_edited_or_not(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "computer", None)
    monkeypatch.setattr(sys, "argv", ["page"])
    book = [
        "from aoclib import viz\nviz.start(9)",
        "class Computer:\n    mine = 6",
        "from computer import Computer\nprint(Computer.mine)",
    ]
    assert run(book, day=9) == "6\n"
    assert run(book, {1: "class Computer:\n    mine = 7"}, day=9) == "7\n"


def test_the_books_code_fails_on_an_input_in_a_sentence_and_the_readers_with_its_line(run):
    book = ["", "{}['YOU']"]
    assert run(book, input="1") == "The book’s code cannot run on your input (KeyError: 'YOU')."
    assert run(book, {1: "{}['ME']"}, input="1").startswith("Line 1 of this cell")


@pytest.mark.parametrize(("day", "other"), [(1, 12), (2, 5), (9, 13), (13, 9), (25, 17), (0, 1)])
def test_another_days_input_is_refused_in_one_line(day, other):
    told = cells.admit(None, day, encoded(aoclib.load(other)))
    assert not told["mayRun"]
    assert [line["kind"] for line in told["lines"]] == ["error"]


def test_an_input_with_one_answer_runs_and_the_other_part_is_explained():
    told = cells.admit(None, 6, encoded("COM)A"))
    assert told["mayRun"]
    assert [line["label"] for line in told["lines"]] == ["Part 2"]


def test_a_page_with_no_day_takes_any_intcode_program_for_every_intcode_day(run):
    assert cells.admit(None, 0, encoded("104,7,99"))["mayRun"]
    book = ["from aoclib import load", "print(load(9).strip(), load(13).strip())"]
    assert run(book, day=0, input="104,7,99") == "104,7,99 104,7,99\n"


def test_a_change_that_collects_a_range_is_not_run_since_it_could_not_be_stopped(tmp_path):
    source = "digits = list(range(10))\nfor step in range(3):\n    print(step)"
    program = Program(tmp_path, source, "", alarm=lambda _: None)

    def output_with(steps):
        altered = {str(program.script): source.replace("range(3)", steps)}
        return program.execute(Job("", 1, altered)).output.split()

    assert output_with("range(2)") == ["0", "1"]
    assert output_with("set(range(3))") == []
