"""Readers keep copies of released notebooks, so what those show or call must keep working.

Each line of `released_names.txt` has a module and names in it, under the paths of their release.
A function has its parameters as they were, with `=` after those that had a default.
"""

import subprocess
import sys
from importlib import import_module
from inspect import Parameter, signature
from itertools import takewhile
from operator import attrgetter
from pathlib import Path

import pytest

from aoclib.moved import MOVED
from tests.support import ROOT

LINES = Path(__file__).with_name("released_names.txt").read_text().splitlines()


def check_call(function, released):
    """The shortest and the longest call must still work, by position and by name."""
    now, released = signature(function), released.split(",") if released else []
    placed = [name.rstrip("=") for name in takewhile(lambda name: name != "*", released)]
    names = [name.rstrip("=") for name in released if name != "*"]
    for given in names, [name for name in names if name in released]:
        in_place = [name for name in given if name in placed]
        now.bind(*in_place, **{name: name for name in given if name not in placed})
        unnamed = [name for name in in_place if is_kind(now, name, Parameter.POSITIONAL_ONLY)]
        now.bind(*unnamed, **{name: name for name in given if name not in unnamed})
    for name, successor in zip(placed, now.parameters, strict=False):
        # Where the releases had two names for one place, the other is taken as a keyword.
        assert name == successor or is_kind(now, name, Parameter.KEYWORD_ONLY)


def is_kind(now, name, kind):
    return name in now.parameters and now.parameters[name].kind == kind


@pytest.mark.parametrize("line", LINES, ids=lambda line: line.partition(":")[0])
def test_what_the_releases_offered_can_still_be_called_as_it_was(line):
    module, entries = line.split(": ")
    for entry in entries.split():
        name, bracket, released = entry.removesuffix(")").partition("(")
        owner = __import__(module, fromlist=[name.partition(".")[0]])
        offered = attrgetter(name)(owner)
        if bracket:
            check_call(offered, released)


@pytest.mark.parametrize(
    "changed", [lambda a, c=0: 0, lambda b, a=0: 0, lambda a, b: 0, lambda a, *, b=0: 0]
)
def test_a_changed_signature_is_noticed(changed):
    check_call(lambda a, b=0, c=0: 0, "a,b=")
    with pytest.raises((AssertionError, TypeError)):
        check_call(changed, "a,b=")


def test_an_old_path_gives_the_very_module_that_moved():
    for old, new in MOVED.items():
        assert import_module(f"aoclib.{old}") is import_module(f"aoclib.{new}")


def test_the_modules_that_came_with_the_package_still_do():
    script = "import aoclib; aoclib.inputs.load(1), aoclib.days, aoclib.limits, aoclib.errors"
    subprocess.run([sys.executable, "-S", "-c", script], cwd=ROOT, check=True)
