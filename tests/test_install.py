"""Installed outside the checkout, with no other package, `aoclib solve` answers the whole year."""

import os
import re
import shutil
import subprocess
import sys
import venv

import pytest

import aoclib
from aoclib import days
from tests.support import ROOT


def run(*command, cwd):
    environment = {k: v for k, v in os.environ.items() if k not in ("AOC_INPUTS", "PYTHONPATH")}
    done = subprocess.run(
        command, cwd=cwd, env=environment, capture_output=True, text=True, timeout=900
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel(folder):
    """Built by way of a source archive, and from a copy, so that the checkout stays clean."""
    source = folder / "source"
    shutil.copytree(ROOT / "aoclib", source / "aoclib")
    for name in "pyproject.toml", "README.md":
        shutil.copy(ROOT / name, source)
    run(sys.executable, "-m", "build", cwd=source)
    (built,) = source.glob("dist/*.whl")
    return built


def git_url(_):
    if not (shutil.which("git") and (ROOT / ".git").exists()):
        pytest.skip("this is not a git checkout")
    return f"git+{ROOT.as_uri()}"


@pytest.fixture(scope="module")
def answers():
    return [
        (str(day), str(part), str(aoclib.solve(day, part, aoclib.load(day))))
        for day in days.DAYS
        for part in days.parts(day)
    ]


@pytest.mark.parametrize("package", [wheel, git_url])
def test_a_bare_solve_prints_49_answers(package, answers, tmp_path):
    home = tmp_path / "venv"
    venv.create(home, symlinks=os.name == "posix")  # It has no packages at all, not even pip.
    install = [sys.executable, "-m", "pip", "--python", home, "install"]
    run(*install, package(tmp_path), cwd=tmp_path)
    (installed,) = home.rglob("*.dist-info")
    assert installed.name.startswith("aoclib-")

    table = run(home / ("bin" if os.name == "posix" else "Scripts") / "aoclib", "solve", cwd=home)
    assert len(answers) == 49
    assert re.findall(r"^ *(\d+) +([12]) +(\S+)", table, re.MULTILINE) == answers
