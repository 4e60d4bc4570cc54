"""Run a Python program many times in this very Python, each time as if in a process of its own.

A run may take other text in place of the program's files, which are only ever read. The reader's
own Python runs this module, so it imports nothing of aoclib's and suits old versions.
"""

from __future__ import annotations

import ast
import builtins
import io
import os
import runpy
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import lru_cache
from importlib.machinery import SourceFileLoader
from time import process_time
from types import CodeType, FrameType, ModuleType
from typing import Any, Literal, NamedTuple

MOST_PRINTED = 4_000_000  # bytes
NO_DIGITS = str.maketrans("", "", "0123456789-")
COUNTS = "__counts__"
# What a program may leave behind in a module that stays loaded, and how to clear it.
RESETS: dict[str, Callable[[Any], object]] = {
    "fileinput": lambda module: module.close(),
    "logging": lambda module: module.root.handlers.clear(),
    "asyncio": lambda module: module.set_event_loop_policy(None),
}


class Job(NamedTuple):
    text: str  # the input
    seconds: float
    altered: dict[str, str] | None = None  # the text to run in place of a file's own
    is_watched: bool = False
    until: str | None = None  # The run ends on printing a line that is this, less its digits.


class Result(NamedTuple):
    output: str
    errors: str
    ending: Literal["finished", "crashed", "timed out", "flooded"]
    seconds: float
    # The rest is for a watched run, and about the program's own files.
    sources: dict[str, str]
    counts: dict[str, list[int]]  # for each line, how often a statement that starts there began
    stack: list[tuple[str, int]]  # where it crashed or was stopped, innermost last


class Ended(BaseException):
    """Raised inside the program, where `except Exception` does not catch it."""


class Output(io.BytesIO):
    def __init__(self, until: str | None = None) -> None:
        self.until, self.line = until, ""
        self.stream = io.TextIOWrapper(self, "utf-8", "replace", write_through=True)

    def write(self, data: Any) -> int:
        if self.tell() > MOST_PRINTED:
            raise Ended("flooded")
        size = super().write(data)
        if self.until is not None:
            *lines, self.line = (self.line + bytes(data).decode(errors="replace")).split("\n")
            if any(is_shaped(line, self.until) for line in lines):
                raise Ended("finished")
        return size

    def close(self) -> None:
        """It is read after the program has ended."""

    def text(self) -> str:
        return self.getvalue().decode(errors="replace")


def shape(line: str) -> str:
    return line.translate(NO_DIGITS).strip()


def is_shaped(line: str, wanted: str) -> bool:
    return shape(line) == wanted != line.strip()


class Process:
    """One run. `alarm(seconds)` must send SIGINT from then on, until `alarm(0)`."""

    def __init__(self, job: Job, alarm: Callable[[float], object]) -> None:
        self.job, self.alarm, self.is_running = job, alarm, False
        self.output = Output(job.until)
        self.started = self.seconds = 0.0
        self.sources: dict[str, str] = {}
        self.counts: dict[str, list[int]] = {}
        self.modules: list[str] = []
        self.error: BaseException | None = None

    def run(self, words: list[str], inputs: list[str]) -> Result:
        """`words` follow `python` in a command. `inputs` are the files that hold the case."""
        for path in inputs:
            with open(path, "wb") as file:
                file.write(self.job.text.encode(errors="surrogateescape"))
        output, errors = self.output, Output()
        with ExitStack() as process:
            process.callback(sys.modules.update, __main__=sys.modules["__main__"])
            process.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, self.ring))
            process.callback(self._clean_up, os.getcwd(), sys.getrecursionlimit())
            stdin = process.enter_context(standard_input(inputs[0]))
            is_script = words[0] not in ("-m", "-c")
            home = os.path.dirname(os.path.abspath(words[0])) if is_script else os.getcwd()
            settings: list[tuple[object, dict[str, object]]] = [
                (sys, {"stdin": stdin, "stdout": output.stream, "stderr": errors.stream}),
                (sys, {"argv": words[not is_script :], "path": [home, *sys.path]}),
                (SourceFileLoader, self._importing()),
                (signal, {"signal": lambda *_: None}),  # The alarm is ours.
            ]
            for owner, values in settings:
                process.enter_context(replaced(owner, **values))
            ending = self._execute(words)
        result = Result(output.text(), errors.text(), ending, self.seconds, {}, {}, [])
        if not self.job.is_watched:
            return result
        return result._replace(sources=self.sources, counts=self.counts, stack=self._stack())

    def start_clock(self) -> None:
        self.is_running, self.started = True, process_time()
        self.alarm(self.job.seconds)

    def stop_clock(self) -> None:
        self.is_running = False
        self.alarm(0)
        self.seconds += process_time() - self.started

    def ring(self, _: int, frame: FrameType | None) -> None:
        if self.is_running:
            raise Ended("timed out")

    def _execute(self, words: list[str]) -> Any:
        try:
            try:
                self.start_clock()
                self._start(words)
            finally:
                self.stop_clock()
        except Ended as stop:
            self.error = stop
            return stop.args[0]
        except BaseException as error:
            if not isinstance(error, SystemExit) or error.code:
                self.error = error
                return "crashed"
        return "finished"

    def _start(self, words: list[str]) -> None:
        others = set(threading.enumerate())
        setattr(builtins, COUNTS, self.counts)
        main = sys.modules["__main__"] = ModuleType("__main__")
        if words[0] == "-m":
            runpy.run_module(words[1], run_name="__main__", alter_sys=True)
        elif words[0] == "-c":
            exec(compile(words[1], "<string>", "exec", dont_inherit=True), vars(main))
        else:
            main.__file__ = os.path.abspath(words[0])
            exec(SourceFileLoader("__main__", main.__file__).get_code("__main__") or "", vars(main))
        for thread in set(threading.enumerate()) - others:
            while thread.is_alive() and not thread.daemon:
                thread.join(0.01)

    def _importing(self) -> dict[str, object]:
        """The methods of a loader that knows the program's own files from a library's."""

        def get_code(loader: SourceFileLoader, name: str) -> Any:
            file = loader.path
            if is_installed(name, file):
                return plain_get_code(loader, name)
            self.modules.append(name)
            source = (self.job.altered or {}).get(file) or loader.get_source(name) or ""
            self.sources[file] = source
            self.counts.setdefault(file, [0] * (source.count("\n") + 2))
            return compiled(source, file, self.job.is_watched)

        def exec_module(loader: SourceFileLoader, module: ModuleType) -> None:
            if not (self.is_running and is_installed(loader.name, loader.path)):
                return plain_exec_module(loader, module)
            # A library is imported only once, and one that is half imported spoils later runs.
            self.stop_clock()
            try:
                plain_exec_module(loader, module)
            finally:
                self.start_clock()

        plain_get_code, plain_exec_module = SourceFileLoader.get_code, SourceFileLoader.exec_module
        return {"get_code": get_code, "exec_module": exec_module}

    def _stack(self) -> list[tuple[str, int]]:
        frames = traceback.walk_tb(self.error.__traceback__ if self.error else None)
        places = [(frame.f_code.co_filename, line) for frame, line in frames]
        if isinstance(self.error, SyntaxError):
            places.append((self.error.filename or "", self.error.lineno or 1))
        return [(file, line) for file, line in places if file in self.sources and line]

    def _clean_up(self, folder: str, recursion_limit: int) -> None:
        os.chdir(folder)
        sys.setrecursionlimit(recursion_limit)
        for name in self.modules:
            while name and name != "__main__":  # A package would keep its module.
                sys.modules.pop(name, None)
                name = name.rpartition(".")[0]
        for name in RESETS.keys() & sys.modules.keys():
            RESETS[name](sys.modules[name])


def is_installed(name: str, file: str) -> bool:
    is_standard = file.startswith(os.path.dirname(os.__file__) + os.sep)
    return is_standard or f"-packages{os.sep}" in file or name.partition(".")[0] == "aoclib"


@lru_cache(maxsize=32)
def compiled(source: str, file: str, is_watched: bool) -> CodeType:
    program = counting(ast.parse(source, file), file) if is_watched else source
    return compile(program, file, "exec", dont_inherit=True)


def counting(tree: ast.Module, file: str) -> ast.Module:
    """The program with a count before each statement, which is far quicker than tracing it."""
    for node in list(ast.walk(tree)):
        for field in "body", "orelse", "finalbody":
            if isinstance(block := getattr(node, field, None), list):
                block[:] = [step for statement in block for step in counted(statement, file)]
    return tree


def counted(statement: ast.stmt, file: str) -> list[ast.stmt]:
    is_docstring = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    if is_docstring or getattr(statement, "module", "") == "__future__":
        return [statement]  # These must come first.
    [count] = ast.parse(f"{COUNTS}[{file!r}][{statement.lineno}] += 1").body
    for node in ast.walk(count):
        ast.copy_location(node, statement)
    return [count, statement]


@contextmanager
def standard_input(path: str) -> Iterator[io.TextIOWrapper]:
    """Make `path` the file with the number 0, which no file object can then close."""
    plain_open = io.open

    def open_(file: Any, *arguments: Any, **options: Any) -> Any:
        if isinstance(file, int) and file == 0:
            options["closefd"] = False
        return plain_open(file, *arguments, **options)

    before, case = os.dup(0), os.open(path, os.O_RDONLY)
    os.dup2(case, 0)
    os.close(case)
    try:
        with replaced(builtins, open=open_), replaced(io, open=open_):
            yield open_(0, encoding="utf-8")
    finally:
        with suppress(OSError):
            os.dup2(before, 0)
        os.close(before)


@contextmanager
def replaced(owner: object, **values: object) -> Iterator[None]:
    before = {name: getattr(owner, name) for name in values}
    try:
        for name, value in values.items():
            setattr(owner, name, value)
        yield
    finally:
        for name, value in before.items():
            setattr(owner, name, value)
