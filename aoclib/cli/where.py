"""`aoclib test --where`: run altered copies of a program, in the reader's own Python."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from time import monotonic

from aoclib.coach.tester import Report, where
from aoclib.coach.tester.family import family
from aoclib.coach.tester.report import block
from aoclib.coach.tester.where import Finding
from aoclib.coach.tester.where.running import Job, Result
from aoclib.coach.tester.workplace import Workplace

WORKER = str(Path(where.__file__).with_name("worker.py"))
PYTHON = re.compile(r"(python|pypy|py)[\d.]*w?(\.exe)?", re.I)
NOT_PYTHON = 'The line can be found only in a Python program, run as in: -- python day01.py "{}"'


class Worker(ExitStack):
    """One Python for all the runs. It is started again if a run ends it, or leaves it unfit."""

    def __init__(self, place: Workplace, command: list[str]) -> None:
        super().__init__()
        self.place, self.command = place, command
        self.process: subprocess.Popen[bytes] | None = None

    def start(self) -> "subprocess.Popen[bytes]":
        streams = subprocess.PIPE, subprocess.PIPE, subprocess.DEVNULL
        self.enter_context(suppress(OSError))  # What is left to write may have no reader.
        process = self.enter_context(family(self.command, self.place.mirror.folder, streams))
        send(process, [str(self.place.root), [str(path) for path in self.place.served]])
        return process

    def execute(self, job: Job) -> Result:
        start = monotonic()
        self.process = self.process or self.start()
        assert self.process.stdout
        try:
            send(self.process, job)
            is_unfit, fields = json.loads(self.process.stdout.readline())
            *fields, stack = fields
            result = Result._make([*fields, list(map(tuple, stack))])
        except (OSError, ValueError):
            is_unfit, result = True, Result("", "", "crashed", monotonic() - start, {}, {}, [])
        if is_unfit:
            self.close()
            self.process = None
            return result._replace(seconds=monotonic() - start)
        return result


def send(process: "subprocess.Popen[bytes]", message: object) -> None:
    assert process.stdin
    with suppress(OSError):
        process.stdin.write(json.dumps(message).encode() + b"\n")
        process.stdin.flush()


def worker_command(command: Sequence[str]) -> list[str] | None:
    """The command with the worker put before the script, or None if it runs no Python."""
    if command[0].endswith(".py"):
        first = Path(command[0]).read_text(encoding="utf-8", errors="replace").partition("\n")[0]
        is_named = first.startswith("#!") and sys.platform != "win32"
        return [*(first[2:].split() if is_named else [sys.executable]), WORKER, *command]
    has_python = False
    for index, word in enumerate(command):
        is_script = has_python and os.path.isfile(word)
        if is_script or (has_python and word in ("-m", "-c")) or re.fullmatch(r".*\.py", word):
            is_runnable = has_python or command[index - 1] == "run"  # as in `uv run`
            return [*command[:index], WORKER, *command[index:]] if is_runnable else None
        has_python = has_python or bool(PYTHON.fullmatch(Path(word).name))
    return None


def find(
    place: Workplace, reports: Sequence[Report], own: str | None, progress: Callable[[str], None]
) -> Finding:
    """Its files are named as the reader would name them."""
    if not (command := worker_command(place.command)):
        return Finding(note=NOT_PYTHON)
    with Worker(place, command) as worker:
        finding = where.find(reports, worker.execute, own, progress)
    clues = [clue._replace(file=original(place, clue.file)) for clue in finding.clues]
    return finding._replace(clues=clues)


def original(place: Workplace, file: str) -> str:
    is_a_copy = Path(file).is_relative_to(place.mirror.root)
    return os.path.relpath(file, place.mirror.folder) if is_a_copy else file


def lines(finding: Finding, show_change: bool) -> Iterator[str]:
    yield from filter(None, [finding.note])
    for clue in finding.clues:
        yield from block(finding.sentence(clue, clue.file), clue.text, 1)
        yield from block("The change:", clue.change if show_change else "", 20)
    if not show_change and any(clue.change for clue in finding.clues):
        yield "To see the change itself, add --show-change."


def summary(finding: Finding, report: Report) -> list[dict[str, object]]:
    clues = [it for it in finding.clues if report.failure and report.part in it.parts]
    return [{"file": it.file, "line": it.line} for it in clues]
