"""What several test files share."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from aoclib.days import DAYS

ROOT = Path(__file__).parent.parent
REAL_INPUTS = ROOT.parent / "shared" / "inputs"

needs_real_inputs = pytest.mark.skipif(
    not REAL_INPUTS.is_dir(), reason="real inputs may not be published, and ../shared is absent"
)
every_day = pytest.mark.parametrize("day", DAYS, ids="day{:02}".format)


def real_cases():
    """The entries of answers.json: a file, its day, and its known answers as strings."""
    answers = REAL_INPUTS / "answers.json"
    return json.loads(answers.read_text()) if answers.exists() else []


def command(*args, stdin=b"", **options):
    """Run `aoclib` in a process of its own; the output comes back as text."""
    done = subprocess.run(
        [sys.executable, "-m", "aoclib", *map(str, args)],
        input=stdin,
        capture_output=True,
        timeout=300,
        **{"cwd": ROOT} | options,
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    return done


def peer_answer(day, part, text):
    """What PyPI's advent-of-code says. It can abort, so it gets a process of its own."""
    script = (
        "import sys, advent_of_code;"
        f"print(advent_of_code.solve(2019, {day}, {part}, sys.stdin.read()))"
    )
    done = subprocess.run(
        [sys.executable, "-c", script], input=text, capture_output=True, text=True, timeout=300
    )
    assert done.returncode == 0, f"advent-of-code failed: {done.stderr[-500:]}"
    return done.stdout.rstrip("\n")
