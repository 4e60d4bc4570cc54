"""The reader's pasted program, as files in a folder, run in this very Python."""

import builtins
import io
import linecache
import os
import re
import traceback
from collections.abc import Callable
from contextlib import chdir
from importlib import invalidate_caches
from pathlib import Path
from time import process_time
from types import FrameType
from typing import Any

from aoclib.coach.tester import Run
from aoclib.coach.tester.where.running import Ended, Job, Process, Result, replaced
from aoclib.reading.inputs import SAMPLES

from . import tracebacks
from .imports import computer_modules
from .recursion import dismantle

SCRIPT = "program.py"
FIRST_GLANCE = 0.2  # seconds
COLLECTED_RANGE = re.compile(r"\b(?:list|set|sorted)\(range\(")


class Program:
    def __init__(
        self, folder: Path, source: str, computer: str, alarm: Callable[[float], object]
    ) -> None:
        self.folder, self.alarm = folder, alarm
        self.script, self.case = folder / SCRIPT, folder / "input.txt"
        source = re.sub(r"(?m)^([ \t]*)from \.+ (?=import )", r"\1", source)  # It is in no package.
        source = re.sub(r"(?m)^([ \t]*from )\.+(?=\w+.* import )", r"\1", source)
        self.script.write_text(source, encoding="utf-8")
        self.fields = {str(self.script): "program"}  # where on the page each file's text is
        text = computer if computer.strip() else (SAMPLES / "computer.txt").read_text("utf-8")
        for name in computer_modules(source, computer):
            path = folder.joinpath(*name.split(".")).with_suffix(".py")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
            self.fields |= {str(path): "computer"} if computer.strip() else {}
        invalidate_caches()

    def execute(self, job: Job) -> Result:
        """For finding the line, which is never in the book's own computer."""
        if any(may_not_stop(file, text) for file, text in (job.altered or {}).items()):
            return Result("", "", "crashed", 0, {}, {}, [])
        result = self._run(process := Process(job, self.alarm))
        dismantle(process.error)
        return result._replace(
            sources={file: text for file, text in result.sources.items() if file in self.fields},
            counts={file: counts for file, counts in result.counts.items() if file in self.fields},
            stack=[(file, line) for file, line in result.stack if file in self.fields],
        )

    def run(self, text: str, seconds: float, glance: Callable[[str, str], bool]) -> Run:
        """`glance` is shown the output and the line that is running, and says whether to stop."""
        process = Glanced(Job(text, seconds), self.alarm, glance)
        result = self._run(process)
        complaint, error = "", process.error
        if isinstance(error, SystemExit):
            complaint = f"It exited with {error.code!r}."
        elif error and result.ending == "crashed":
            linecache.checkcache()
            where = tracebacks.places(error, process.sources.__contains__)
            complaint = tracebacks.report(error, where, title)
        dismantle(error)
        return Run(result.output, result.errors + complaint, result.ending)

    def _run(self, process: Process) -> Result:
        # `fileinput` reads each argument, or else standard input, so either way it gets the case.
        words, open_ = [str(self.script), str(self.case)], opener(self.case)
        with chdir(self.folder), replaced(builtins, open=open_), replaced(io, open=open_):
            return process.run(words, [str(self.case)])


class Glanced(Process):
    """A run that is looked at now and then, as a terminal's tester looks at a process."""

    def __init__(
        self, job: Job, alarm: Callable[[float], object], glance: Callable[[str, str], bool]
    ) -> None:
        super().__init__(job, alarm)
        self.glance = glance

    def start_clock(self) -> None:
        super().start_clock()
        self.alarm(min(FIRST_GLANCE, self.job.seconds))

    def ring(self, number: int, frame: FrameType | None) -> None:
        spent = process_time() - self.started
        if not self.is_running or spent >= self.job.seconds:
            return super().ring(number, frame)
        self.alarm(0)
        files = ((it.f_code.co_filename, line) for it, line in traceback.walk_stack(frame))
        places = (f"line {line} of {title(file)}" for file, line in files if file in self.sources)
        is_enough = self.glance(self.output.text(), next(places, ""))
        self.alarm(0.01 if is_enough else min(spent / 3, self.job.seconds - spent))
        if is_enough:
            raise Ended("finished")


def may_not_stop(file: str, altered: str) -> bool:
    """Whether a change adds the likes of `set(range(10**9))`, which no alarm can interrupt."""
    original = Path(file).read_text(encoding="utf-8")
    return len(COLLECTED_RANGE.findall(altered)) > len(COLLECTED_RANGE.findall(original))


def title(file: str) -> str:
    return "your program" if Path(file).name == SCRIPT else Path(file).name


def opener(case: Path) -> Callable[..., Any]:
    """An `open` for which any file that is not there is `case`."""
    plain_open = io.open

    def open_anything(file: Any, mode: str = "r", *rest: Any, **options: Any) -> Any:
        if "r" in mode and not (isinstance(file, int) or os.path.isfile(file)):
            file = case
        return plain_open(file, mode, *rest, **options)

    return open_anything
