"""The plain Intcode interpreter: one instruction at a time, with every check in sight."""

import sys
from collections import deque
from collections.abc import Sequence
from operator import index
from typing import Self

from aoclib import limits
from aoclib.errors import InputError, LimitError
from aoclib.intcode.instructions import (
    ADD,
    ADJUST_BASE,
    IMMEDIATE,
    INPUT,
    JUMP_IF_TRUE,
    LESS_THAN,
    MULTIPLY,
    OUTPUT,
    RELATIVE,
    decode,
)
from aoclib.intcode.program import ascii_text

SPARE_CELLS = 128  # after the program, so that a small stack needs no growing
CHECK_EVERY = 50_000  # instructions between looks at the budget and the outputs
# Some work takes far longer than an instruction, and is charged to the budget as several.
CELLS_PER_INSTRUCTION = 8  # copied or added to memory
BITS_PER_INSTRUCTION = 64  # in the result of a sum or product
RUN_COST = 25  # for stopping, and for what the caller does before it starts the machine again
WIDE_BITS = 256  # A result up to this wide is always allowed, and costs nothing extra.


class IntcodeError(InputError):
    """A program did something that no Intcode computer can do."""


class Interpreter:
    """An Intcode computer. It runs until it halts, or waits for an input it has not been given."""

    # Slots are quicker to reach than the attributes of an object that has been copied.
    __slots__ = (
        "__dict__",
        "__weakref__",
        "base",
        "budget",
        "executed",
        "halted",
        "inputs",
        "ip",
        "limits",
        "memory",
        "outputs",
        "waiting",
    )

    def __init__(self, program: Sequence[int]) -> None:
        self.limits = limits.current()
        self.budget = limits.Budget("instructions", "The Intcode program runs on and on.")
        self.memory = [
            *map(index, program),
            *[0] * min(SPARE_CELLS, self.limits.cells - len(program)),
        ]
        self.ip = 0  # the instruction pointer
        self.base = 0  # the relative base
        self.inputs: deque[int] = deque()
        self.outputs: list[int] = []
        self.halted = False
        self.waiting = False
        self.executed = 0

    def run(self, *inputs: int, steps: int = sys.maxsize) -> list[int]:
        """Queue `inputs`, run until it halts, waits or has taken `steps`; return the outputs."""
        for value in inputs:
            if int.bit_length(value) > self.limits.number_bits:
                raise self._past_limit("number_bits", "was given too large an input")
        self.inputs += inputs
        self.waiting = False
        budget = self.budget
        while not self.halted and steps > 0:
            left, before = budget.left, self.executed
            if left <= 0:
                raise self._past_limit(
                    "instructions", "is still running, perhaps in an endless loop"
                )
            self._advance(
                CHECK_EVERY if steps > CHECK_EVERY < left else min(steps, left, CHECK_EVERY)
            )
            done = self.executed - before
            budget.left -= done
            if len(self.outputs) > self.limits.outputs:
                raise self._past_limit("outputs", "gives endless output")
            if self.waiting:
                break
            steps -= done
        budget.left -= RUN_COST
        outputs, self.outputs = self.outputs, []
        return outputs

    def talk(self, *lines: str, steps: int = sys.maxsize) -> str:
        """Type each line in ASCII, run, and return what the program prints."""
        typed = "".join(line + "\n" for line in lines)
        return ascii_text(self.run(*map(ord, typed), steps=steps))

    def copy(self) -> Self:
        """A machine in the same state, which goes its own way but draws on the same budget."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))  # whatever a subclass has added
        twin.limits, twin.budget, twin.executed = self.limits, self.budget, self.executed
        twin.ip, twin.base, twin.memory = self.ip, self.base, self.memory.copy()
        twin.inputs, twin.outputs = self.inputs.copy(), self.outputs.copy()
        twin.halted, twin.waiting = self.halted, self.waiting
        self.budget.left -= len(self.memory) // CELLS_PER_INSTRUCTION
        return twin

    def __getitem__(self, address: int) -> int:
        if address < 0:
            raise self._fault(f"it uses the negative address {address}")
        return self.memory[address] if address < len(self.memory) else 0

    def __setitem__(self, address: int, value: int) -> None:
        self._store(index(address), index(value))

    def _advance(self, steps: int) -> None:
        for _ in range(steps):
            self._step()
            if self.halted or self.waiting:
                break

    def _step(self) -> None:
        """Carry out the instruction at `ip`."""
        ip = self.ip
        if ip + 3 >= len(self.memory):
            self._grow(ip + 3)
        try:
            opcode, modes = decode(self.memory[ip])
        except ValueError as error:
            raise self._fault(str(error)) from None
        next_ip = ip + 1 + len(modes)
        if len(modes) == 3:
            a, b = self._read(ip + 1, modes[0]), self._read(ip + 2, modes[1])
            if opcode == ADD:
                result = a + b
            elif opcode == MULTIPLY:
                result = a * b
            elif opcode == LESS_THAN:
                result = 1 if a < b else 0
            else:
                result = 1 if a == b else 0
            if result.bit_length() > WIDE_BITS:
                self._pay_for(result, a, b)
            self._write(ip + 3, modes[2], result)
        elif len(modes) == 2:
            if (self._read(ip + 1, modes[0]) != 0) == (opcode == JUMP_IF_TRUE):
                next_ip = self._read(ip + 2, modes[1])
                if next_ip < 0:
                    raise self._fault(f"it jumps to the negative address {next_ip}")
        elif opcode == ADJUST_BASE:
            self.base += self._read(ip + 1, modes[0])
        elif opcode == OUTPUT:
            self.outputs.append(self._read(ip + 1, modes[0]))
        elif opcode == INPUT:
            if not self.inputs:
                self.waiting = True
                return  # ip stays, so the next run starts with this instruction
            self._write(ip + 1, modes[0], self.inputs.popleft())
        else:
            self.halted, next_ip = True, ip
        self.ip = next_ip
        self.executed += 1

    def _read(self, cell: int, mode: int) -> int:
        """The value of the parameter that stands in `cell`."""
        memory = self.memory
        if mode == IMMEDIATE:
            return memory[cell]
        address = memory[cell] + self.base if mode == RELATIVE else memory[cell]
        if 0 <= address < len(memory):
            return memory[address]
        if address < self.limits.cells:  # Nothing was ever written past the limit.
            self._grow(address)
        return 0

    def _write(self, cell: int, mode: int, value: int) -> None:
        """Put `value` where the parameter in `cell` points."""
        self._store(self.memory[cell] + self.base if mode == RELATIVE else self.memory[cell], value)

    def _store(self, address: int, value: int) -> None:
        if not 0 <= address < len(self.memory):
            self._grow(address)
        self.memory[address] = value

    def _grow(self, address: int) -> None:
        """Extend memory with zeros, to `address` and some way past it."""
        if address < 0:
            raise self._fault(f"it uses the negative address {address}")
        if address >= self.limits.cells:
            raise self._past_limit("cells", f"reaches for address {address}, beyond its memory")
        extra = min(address + address // 4 + SPARE_CELLS, self.limits.cells) - len(self.memory)
        try:
            self.memory += [0] * extra
        except MemoryError:
            raise self._fault(f"this computer has no room for address {address}") from None
        self.budget.left -= extra // CELLS_PER_INSTRUCTION

    def _pay_for(self, result: int, a: int, b: int) -> None:
        """Charge for a wide result, and refuse one that is too wide."""
        # Copying a number, negating it or adding a little cannot make it run away.
        grows = min(abs(abs(result) - abs(operand)) for operand in (a, b)).bit_length() > WIDE_BITS
        if grows and result.bit_length() > self.limits.number_bits:
            raise self._past_limit("number_bits", "makes a number that is too large")
        self.budget.left -= result.bit_length() // BITS_PER_INSTRUCTION

    def where(self) -> str:
        """The machine's place in its program, for a message."""
        return f"at address {self.ip} (instruction {self[self.ip]})"

    def _fault(self, cause: str) -> IntcodeError:
        return IntcodeError(f"The Intcode program fails {self.where()}: {cause}.")

    def _past_limit(self, name: str, cause: str) -> LimitError:
        return limits.exceeded(name, f"The Intcode program {cause}, {self.where()}.", self.limits)
