"""Readers keep copies of released notebooks, so each name that those use must stay."""

from importlib import import_module
from operator import attrgetter
from pathlib import Path

import pytest

from aoclib.moved import MOVED

LINES = Path(__file__).with_name("released_names.txt").read_text().splitlines()


@pytest.mark.parametrize("line", LINES, ids=lambda line: line.partition(":")[0])
def test_the_names_that_released_notebooks_use_are_still_there(line):
    owner, names = line.split(": ")
    package, _, last = owner.rpartition(".")
    for name in names.split():
        first = name.partition(".")[0]
        space = {}
        try:
            exec(f"from {owner} import {first}", space)
        except ModuleNotFoundError:  # The owner is a class.
            space[first] = getattr(getattr(import_module(package), last), first)
        assert first == name or attrgetter(name.partition(".")[2])(space[first])


def test_an_old_path_gives_the_very_module_that_moved():
    for old, new in MOVED.items():
        assert import_module(f"aoclib.{old}") is import_module(f"aoclib.{new}")
