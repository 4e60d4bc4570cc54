"""The translations of one program, shared by every machine that runs it.

Sharing is safe because a trace builds in only cells that no machine has ever written. Those
still hold the program's own numbers in all of them. The first write to one discards the trace.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from threading import RLock
from typing import Any

from aoclib.intcode.program import Program
from aoclib.intcode.translator import NARROW_BITS, Translator

Trace = Callable[[Any, list[int], int, int, int], tuple[int, int, int]]

# Held while a machine runs or is written to, so that no thread's write slips past a translation.
LOCK = RLock()


class Traces:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.at: dict[int, Trace] = {}  # by the address where each starts
        self.sources: dict[int, str] = {}
        self.visits: dict[int, int] = {}  # to addresses where no trace starts yet
        self.written: set[int] = set()
        self.frozen: dict[int, list[int]] = {}  # for a built-in cell, the traces that rely on it
        self.wide = max(map(int.bit_length, program), default=0) > NARROW_BITS
        self.translated = 0  # instructions, in all

    def __deepcopy__(self, _: object) -> "Traces":
        return self  # The functions are tied to these very sets.

    def add(self, path: Sequence[int], instructions: Sequence[int], base: int) -> None:
        """Translate a path that a machine has just run, starting with the relative base `base`."""
        translator = Translator(self.program, self.written, base, self.wide)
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

    def note_wide_number(self) -> None:
        """From now on every result is measured, since adding 1 to a wide number makes another."""
        if not self.wide:
            self.wide = True
            self.at.clear()
            self.sources.clear()


@lru_cache(maxsize=4)
def traces_of(program: Program) -> Traces:
    return Traces(program)
