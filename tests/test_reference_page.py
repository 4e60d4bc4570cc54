"""The reference page says what the code does."""

import inspect
import re

import pytest

from aoclib import days, limits
from tests.support import ROOT

PAGE = (ROOT / "book" / "reference.md").read_text(encoding="utf-8")


def test_its_examples_run(capsys):
    examples = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    exec("\n".join(examples), {})
    assert len(capsys.readouterr().out.splitlines()) == len(examples) > 0


@pytest.mark.parametrize(("name", "value"), limits.Limits()._asdict().items())
def test_it_states_each_limit(name, value):
    assert f"| `{name}` | {value:,} |" in PAGE


def test_the_keywords_that_it_promises_exist():
    rows = re.findall(r"^\| (\d+) \|([^|\n]*)\|([^|\n]*)\|$", PAGE, re.MULTILINE)
    assert rows
    for day, *columns in rows:
        for part, column in enumerate(columns, 1):
            accepted = inspect.signature(days.solver(int(day), part)).parameters
            assert set(re.findall(r"`(\w+)`", column)) <= set(accepted)
