"""The fast Intcode machine: it interprets cold code, and runs hot paths as Python functions."""

from collections.abc import Sequence

from aoclib.intcode.instructions import PARAMETER_COUNTS
from aoclib.intcode.interpreter import Interpreter
from aoclib.intcode.traces import LOCK, traces_of
from aoclib.intcode.translator import NARROW_BITS

HOT = 4  # visits to an address before translating from there is likely to pay
LONGEST_TRACE = 100
OPEN_FRAME = 109  # adjust the base by a constant, as a function does first
MOST_TRANSLATED = 100_000  # instructions of one program, so that translating cannot hang either


class Machine(Interpreter):
    """Does exactly what an `Interpreter` does, down to its errors and its count of instructions."""

    def __init__(self, program: Sequence[int]) -> None:
        super().__init__(program)
        self.traces = traces_of(tuple(self.memory[: len(program)]))
        self.interpreted = 0  # of the instructions executed, those that no trace ran

    def __setitem__(self, address: int, value: int) -> None:
        with LOCK:
            super().__setitem__(address, value)

    def _advance(self, steps: int) -> None:
        traces, memory = self.traces.at, self.memory
        stop = self.executed + steps
        with LOCK:
            while True:
                ip, base, size = self.ip, self.base, len(memory)
                while ip in traces:
                    ip, base, steps = traces[ip](self, memory, size, base, steps)
                self.ip, self.base, self.executed = ~ip if ip < 0 else ip, base, stop - steps
                if self.waiting or not steps:
                    return
                if ip >= 0 and self._is_hot():
                    self._record(min(steps, LONGEST_TRACE))
                else:
                    self._interpret(steps)
                self.interpreted += self.executed - (stop - steps)
                steps = stop - self.executed
                if self.halted or self.waiting:
                    return

    def _is_hot(self) -> bool:
        """Count this visit to `ip`, and say whether it is time to translate from here."""
        traces = self.traces
        visits = traces.visits[self.ip] = traces.visits.get(self.ip, 0) + 1
        return visits % HOT == 0 and self._in_program() and traces.translated < MOST_TRANSLATED

    def _in_program(self) -> bool:
        """Whether all of the instruction at `ip` lies within the cells of the original program."""
        return self.ip + PARAMETER_COUNTS.get(self[self.ip] % 100, 0) < len(self.traces.program)

    def _interpret(self, steps: int) -> None:
        """Run plainly as far as the next jump, which is where a trace may start."""
        for _ in range(steps):
            ip = self.ip
            self._step()
            if not ip < self.ip <= ip + 4 or self.ip in self.traces.at:
                break

    def _record(self, steps: int) -> None:
        """Run plainly until the path meets itself or a trace, and translate that path."""
        path, instructions, base = [self.ip], [], self.base
        while len(path) <= steps and self._in_program():
            instruction = self.memory[self.ip]
            self._step()
            if self.halted or self.waiting:
                break
            instructions.append(instruction)
            path.append(self.ip)
            if self.ip in path[:-1] or (self.ip in self.traces.at and not self._at_function()):
                break
        if instructions:
            self.traces.add(path, instructions, base)

    def _at_function(self) -> bool:
        """Whether a function seems to start at `ip`. Its caller does well to have its own copy."""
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
