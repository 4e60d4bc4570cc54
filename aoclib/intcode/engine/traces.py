"""The translations of one program, shared by every machine that runs it.

Sharing is safe because a trace builds in only cells that no machine has ever written. Those
still hold the program's own numbers in all of them. The first write to one discards the trace.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache
from threading import RLock
from typing import Any

from aoclib.intcode.engine.spots import Spot
from aoclib.intcode.engine.statements import NARROW_BITS
from aoclib.intcode.engine.translator import Translator
from aoclib.intcode.program import Program

Trace = Callable[[Any, list[int], int, int, int], tuple[int, int, int]]

# Held to make or discard a trace, so that no thread's first write to a cell slips past it.
LOCK = RLock()


class Traces:
    def __init__(self, program: Program) -> None:
        self.program = program
        # By the address where each starts. The second half stays empty, for `table[~ip]`.
        self.table: list[Trace | None] = [None] * (2 * len(program) + 1)
        self.sources: dict[int, str] = {}
        self.lengths: dict[int, int] = {}
        self.spots: defaultdict[int, Spot] = defaultdict(Spot)
        self.written: set[int] = set()
        self.frozen: dict[int, list[int]] = {}  # for a cell ever built in, the traces that did so
        self.data: set[int] = set()  # cells that traces may write by way of a pointer
        self.wide = max(map(int.bit_length, program), default=0) > NARROW_BITS
        self.translated = 0  # instructions, in all

    def __deepcopy__(self, _: object) -> "Traces":
        return self  # The functions are tied to these very sets.

    @property
    def at(self) -> dict[int, Trace]:
        """Every trace, by the address where it starts."""
        return {start: trace for start, trace in enumerate(self.table) if trace}

    def add(
        self, path: Sequence[int], instructions: Sequence[int], base: int, pinned: bool = False
    ) -> None:
        """Translate a path that a machine has just run, starting with the relative base `base`."""
        start = path[0]
        with LOCK:
            translator = Translator(self.program, self.written, base, self.wide, pinned)
            self.sources[start] = translator.source(path, instructions)
            namespace: dict[str, Any] = {"data": self.data, "claim": self.claim}
            exec(self.sources[start], namespace)
            self.table[start], self.lengths[start] = namespace["trace"], len(instructions)
            for cell in translator.frozen:
                self.frozen.setdefault(cell, []).append(start)
            self.translated += len(instructions)

    def discard(self, start: int) -> None:
        if self.table[start]:
            self.table[start] = None
            del self.sources[start], self.lengths[start]

    def note_write(self, address: int) -> None:
        with LOCK:
            for start in self.frozen.get(address, ()):
                self.discard(start)
            self.written.add(address)

    def claim(self, address: int) -> bool:
        """Count a cell as data, unless a trace that is still running may have it built in."""
        with LOCK:
            if address not in self.frozen:
                self.written.add(address)
                self.data.add(address)
            return address in self.data

    def note_wide_number(self) -> None:
        """From now on every result is measured, since adding 1 to a wide number makes another."""
        with LOCK:
            if not self.wide:
                self.wide = True
                for start in list(self.sources):
                    self.discard(start)


@lru_cache(maxsize=4)
def traces_of(program: Program) -> Traces:
    return Traces(program)
