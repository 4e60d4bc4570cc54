"""The translations of one program, shared by every machine that runs it.

Sharing is safe because a trace builds in only cells that no machine has ever written. Those
still hold the program's own numbers in all of them. The first write to one discards the trace.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from aoclib.intcode.program import Program
from aoclib.intcode.translator import Translator

Trace = Callable[[Any, list[int], int, int, int], tuple[int, int, int]]


class Traces:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.at: dict[int, Trace] = {}  # by the address where each starts
        self.sources: dict[int, str] = {}
        self.visits: dict[int, int] = {}  # to addresses where no trace starts yet
        self.written: set[int] = set()
        self.frozen: dict[int, list[int]] = {}  # for a built-in cell, the traces that rely on it
        self.translated = 0  # instructions, in all

    def add(self, path: Sequence[int], instructions: Sequence[int], base: int) -> None:
        """Translate a path that a machine has just run, starting with the relative base `base`."""
        translator = Translator(self.program, self.written, base)
        start = path[0]
        self.sources[start] = translator.source(path, instructions)
        namespace: dict[str, Any] = {"frozen": self.frozen, "written": self.written}
        exec(self.sources[start], namespace)
        self.at[start] = namespace["trace"]
        for cell in translator.frozen:
            self.frozen.setdefault(cell, []).append(start)
        self.translated += len(instructions)

    def note_write(self, address: int) -> None:
        self.written.add(address)
        for start in self.frozen.pop(address, ()):
            self.at.pop(start, None)
            self.sources.pop(start, None)


@lru_cache(maxsize=4)
def traces_of(program: Program) -> Traces:
    return Traces(program)
