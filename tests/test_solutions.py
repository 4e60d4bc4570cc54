"""The plain programs that the chapters build, run as a reader runs them."""

import ast
import re
import subprocess
import sys

import pytest

import aoclib
from aoclib import days, grid, ocr, samples
from book import solutions
from tests.support import REAL_INPUTS, every_day, needs_real_inputs, real_cases

NOT_PLAIN = (ast.Yield, ast.YieldFrom, ast.NamedExpr, ast.AnnAssign, ast.Raise)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    solutions.publish(path := tmp_path_factory.mktemp("solutions"))
    return path


def answers(folder, day, file):
    printed = subprocess.check_output(
        [sys.executable, "-S", folder / f"day{day:02}.py", file], encoding="utf-8", timeout=300
    )
    before, *found = re.split(r"^Part [12]:", printed, flags=re.MULTILINE)
    assert before == ""
    lit = (grid.find(answer.split("\n"), "#█") for answer in found)
    return [ocr.read_letters(x) if x else y.strip() for x, y in zip(lit, found, strict=True)]


@every_day
def test_it_agrees_with_aoclib_on_a_new_sample_with_a_byte_order_mark(folder, tmp_path, day):
    text = samples.generate(day, seed=7).text
    (file := tmp_path / "input.txt").write_text(text, encoding="utf-8-sig", newline="\r\n")
    right = [str(aoclib.solve(day, part, text)) for part in days.parts(day)]
    assert answers(folder, day, file) == right


@needs_real_inputs
@pytest.mark.parametrize(
    "case", [case for case in real_cases() if "set-" in case["file"]], ids=lambda case: case["file"]
)
def test_it_is_right_on_a_real_input(folder, case):
    right = [case[f"part{part}"] for part in days.parts(case["day"])]
    assert answers(folder, case["day"], REAL_INPUTS / case["file"]) == right


def test_they_are_plain(folder):
    for file in folder.glob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            assert not isinstance(node, NOT_PLAIN), file.name
            assert not getattr(node, "annotation", getattr(node, "returns", None)), file.name


def test_the_cells_lose_their_labels(folder):
    for file in folder.glob("*.py"):
        assert not set(solutions.LABELS.values()) & set(file.read_text("utf-8").split("\n"))


def test_they_are_short(folder):
    lengths = {
        file.name: len(re.findall(r"^ *[^#\s]", file.read_text(encoding="utf-8"), re.MULTILINE))
        for file in folder.glob("*.py")
    }
    assert len(lengths) == 26
    assert max(lengths.values()) <= 90, lengths
    assert sum(lengths.values()) <= 1100, lengths


def test_later_chapters_import_the_very_computer_that_day_9_builds():
    assert solutions.COMPUTER.read_text(encoding="utf-8") == solutions.of_day(9)["computer.py"]
