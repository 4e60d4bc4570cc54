"""Run a reader's program in this very Python, as if it were a process of its own."""

import builtins
import io
import os
import re
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, chdir, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from types import FrameType, ModuleType
from typing import Any

from aoclib.coach.tester import Run
from aoclib.coach.tester.report import Ending
from aoclib.reading.inputs import SAMPLES

from . import tracebacks

MOST_PRINTED = 4_000_000  # bytes
COMPUTER = re.compile(r"(?i)\b(?:from|import) +(\w*(?:comput|int_?code|machine|vm|cpu)\w*)")
SCRIPT = "program.py"


class Ended(BaseException):
    """Raised inside the program, where `except Exception` does not catch it."""

    def __init__(self, ending: Ending) -> None:
        self.ending = ending


class Output(io.BytesIO):
    def write(self, data: Any) -> int:
        if self.tell() > MOST_PRINTED:
            raise Ended("flooded")
        return super().write(data)

    def close(self) -> None:
        """It is read after the program has ended."""

    def stream(self) -> io.TextIOWrapper:
        return io.TextIOWrapper(self, "utf-8", "replace", write_through=True)

    def text(self) -> str:
        return self.getvalue().decode(errors="replace")


class Program:
    def __init__(self, source: str, computer: str, alarm: Callable[[float], object]) -> None:
        self.source, self.alarm, self.is_running = source, alarm, False
        computer = computer.rstrip() or (SAMPLES / "computer.txt").read_text(encoding="utf-8")
        self.modules = dict.fromkeys(COMPUTER.findall(source), computer)

    def run(self, text: str, seconds: float) -> Run:
        output, errors = Output(), Output()
        with TemporaryDirectory() as folder, ExitStack() as process:
            for name, source in self.modules.items():
                Path(folder, f"{name}.py").write_text(source, encoding="utf-8")
            script, case = Path(folder, SCRIPT), Path(folder, "input.txt")
            script.write_text(self.source, encoding="utf-8")
            case.write_text(text, encoding="utf-8")
            process.enter_context(chdir(folder))
            process.callback(self._clean_up, folder, sys.getrecursionlimit())
            stdin = process.enter_context(case.open(encoding="utf-8"))
            streams = {"stdin": stdin, "stdout": output.stream(), "stderr": errors.stream()}
            arguments = {"argv": [str(script), str(case)], "path": [folder, *sys.path]}
            process.enter_context(replaced(sys, **streams, **arguments))
            for module in builtins, io:
                process.enter_context(replaced(module, open=opener(case)))
            ending, complaint = self._execute(script, seconds)
        return Run(output.text(), errors.text() + complaint, ending)

    def _execute(self, script: Path, seconds: float) -> tuple[Ending, str]:
        main = sys.modules["__main__"] = ModuleType("__main__")
        main.__file__ = str(script)
        signal.signal(signal.SIGINT, self._time_up)
        try:
            try:
                code = tracebacks.compiled(self.source, self.source, str(script))
                self.is_running = True
                self.alarm(seconds)
                exec(code, vars(main))
            finally:
                self.is_running = False
                self.alarm(0)
        except Ended as stop:
            return stop.ending, ""
        except SystemExit as stop:
            return ("crashed", f"It exited with {stop.code!r}.") if stop.code else ("finished", "")
        except BaseException as error:
            where = tracebacks.places(error, lambda file: Path(file).parent == script.parent)
            return "crashed", tracebacks.report(error, where, title)
        return "finished", ""

    def _time_up(self, _: int, __: FrameType | None) -> None:
        if self.is_running:
            raise Ended("timed out")

    def _clean_up(self, folder: str, recursion_limit: int) -> None:
        sys.setrecursionlimit(recursion_limit)
        sys.path_importer_cache.pop(folder, None)
        for name in self.modules:
            sys.modules.pop(name, None)


def title(file: str) -> str:
    return "your program" if Path(file).name == SCRIPT else Path(file).name


def opener(case: Path) -> Callable[..., Any]:
    """An `open` for which standard input, and any file that is not there, is `case`."""
    plain_open = io.open

    def open_anything(file: Any, mode: str = "r", *rest: Any, **options: Any) -> Any:
        if "r" in mode and (file == 0 or not (isinstance(file, int) or os.path.isfile(file))):
            file = case
            options.pop("closefd", None)
        return plain_open(file, mode, *rest, **options)

    return open_anything


@contextmanager
def replaced(module: ModuleType, **values: object) -> Iterator[None]:
    before = {name: getattr(module, name) for name in values}
    vars(module).update(values)
    try:
        yield
    finally:
        vars(module).update(before)
