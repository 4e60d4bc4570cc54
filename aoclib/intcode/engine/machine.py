"""The fast Intcode machine: it interprets cold code, and runs hot paths as Python functions."""

from collections.abc import Sequence
from typing import Self

from aoclib.intcode.engine.spots import Spot
from aoclib.intcode.engine.statements import NARROW_BITS
from aoclib.intcode.engine.traces import traces_of
from aoclib.intcode.instructions import PARAMETER_COUNTS
from aoclib.intcode.interpreter import Interpreter

LONGEST_TRACE = 100
SHORT_TRACE = 3  # No longer than this, it is better copied than hopped to.
OPEN_FRAME = 109  # adjust the base by a constant, as a function does first
MOST_TRANSLATED = 100_000  # instructions of one program, so that translating cannot hang either


class Machine(Interpreter):
    """Does exactly what an `Interpreter` does, down to its errors and its count of instructions."""

    __slots__ = ("interpreted", "traces")

    def __init__(self, program: Sequence[int]) -> None:
        super().__init__(program)
        self.traces = traces_of(tuple(self.memory[: len(program)]))
        self.interpreted = 0  # of the instructions executed, those that no trace ran

    def copy(self) -> Self:
        twin = super().copy()
        twin.traces, twin.interpreted = self.traces, self.interpreted
        return twin

    def _advance(self, steps: int) -> None:
        table, memory = self.traces.table, self.memory
        end, stop = len(table), self.executed + steps
        while True:
            ip, base, size = self.ip, self.base, len(memory)
            while ip < end and (trace := table[ip]) is not None:
                ip, base, steps = trace(self, memory, size, base, steps)
            self.ip, self.base, self.executed = ~ip if ip < 0 else ip, base, stop - steps
            if self.waiting or not steps:
                return
            if (ip >= 0 or self._is_misfit(steps)) and self._is_hot():
                self._record(min(steps, LONGEST_TRACE))
            else:
                self._interpret(steps)
            self.interpreted += self.executed - (stop - steps)
            steps = stop - self.executed
            if self.halted or self.waiting:
                return

    def _is_misfit(self, steps: int) -> bool:
        """Whether the trace at `ip` would not start, with steps to spare. A new one may."""
        return steps >= LONGEST_TRACE and self.ip in self.traces.lengths

    def _is_hot(self) -> bool:
        """Count this visit to `ip`, and say whether it is time to translate from here."""
        is_time = self.traces.spots[self.ip].visit(self.base, self.executed)
        return is_time and self._in_program() and self.traces.translated < MOST_TRANSLATED

    def _in_program(self) -> bool:
        """Whether all of the instruction at `ip` lies within the cells of the original program."""
        return self.ip + PARAMETER_COUNTS.get(self[self.ip] % 100, 0) < len(self.traces.program)

    def _interpret(self, steps: int) -> None:
        """Run plainly as far as the next jump, which is where a trace may start."""
        for _ in range(steps):
            ip = self.ip
            self._step()
            if not ip < self.ip <= ip + 4 or self.ip in self.traces.lengths:
                break

    def _record(self, steps: int) -> None:
        """Run plainly until the path meets itself or a trace, and translate that path."""
        path, instructions, base = [self.ip], [], self.base
        spot = self.traces.spots[self.ip]
        pinned = spot.base == base and not self._at_function()
        while len(path) <= steps and self._in_program():
            instruction = self.memory[self.ip]
            self._step()
            if self.halted or self.waiting:
                break
            instructions.append(instruction)
            path.append(self.ip)
            if self.ip in path[:-1] or self._is_worth_a_hop(spot):
                break
        if instructions:
            self.traces.add(path, instructions, base, pinned)
        elif self.waiting:
            spot.visits -= 1  # Try again when the input has come.

    def _is_worth_a_hop(self, start: Spot) -> bool:
        """Whether to end at the trace that starts at `ip`, rather than go on and copy it."""
        if self.traces.lengths.get(self.ip, 0) <= SHORT_TRACE:
            return False
        return not (start.is_busy and self._at_function())

    def _at_function(self) -> bool:
        """Whether a function seems to start at `ip`. Its callers may differ in their bases."""
        return self.memory[self.ip] == OPEN_FRAME and self[self.ip + 1] > 0

    def _store(self, address: int, value: int) -> None:
        if address not in self.traces.written:
            if not 0 <= address < len(self.memory):
                self._grow(address)
            self.traces.note_write(address)
        elif address >= len(self.memory):
            self._grow(address)
        if value.bit_length() > NARROW_BITS:
            self.traces.note_wide_number()
        self.memory[address] = value
