"""The debugger's moves: forwards and backwards, by a count or as far as something of interest."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Self

from aoclib import limits
from aoclib.intcode.debugger.recorder import Call, Recorder, Write
from aoclib.intcode.instructions import IMMEDIATE, RELATIVE
from aoclib.intcode.interpreter import Interpreter
from aoclib.intcode.mapping.instruction import MNEMONICS, Instruction, Operand, instruction_at

PATIENCE = 2_000_000  # instructions, after which a move with no set length pauses


class Debugger:
    """A `machine` that is about to run `program`. Its `outputs` pile up, and `back` takes them off.

    `step` and `back` go an exact distance. The other moves stop early, before an instruction whose
    address is in `breakpoints` or at a write to a cell in `watches`, and return the reason why.
    A fault raises `IntcodeError`, and leaves the machine just before the instruction at fault.
    """

    def __init__(self, program: Sequence[int], inputs: Iterable[int] | str = ()) -> None:
        self.machine = Recorder(program)
        self.breakpoints: set[int] = set()
        self.watches: set[int] = set()
        self.patience = PATIENCE
        self.give(inputs)

    @classmethod
    def from_machine(cls, machine: Interpreter) -> Self:
        """Carry on with a copy of a machine. The record, and the `stack` of calls, start here."""
        debugger = cls(machine.memory, machine.inputs)
        twin = debugger.machine
        twin.ip, twin.base, twin.halted = machine.ip, machine.base, machine.halted
        return debugger

    def give(self, inputs: Iterable[int] | str) -> None:
        """Queue more input: numbers, or the characters of a text."""
        self.machine.inputs.extend(map(ord, inputs) if isinstance(inputs, str) else inputs)

    def step(self, n: int = 1) -> None:
        """Run `n` instructions, or fewer if the program halts or waits."""
        machine = self.machine
        for _ in range(min(n, machine.limits.instructions)):
            if machine.halted:
                return
            machine.step()
            if machine.waiting:
                return
        if n > machine.limits.instructions and not machine.halted:
            raise limits.exceeded("instructions", "That is too far for one step.", machine.limits)

    def back(self, n: int = 1) -> None:
        """Undo `n` instructions, or as many as are on record. Inputs go back into the queue."""
        for _ in range(n):
            if not self.machine.undo():
                return

    def resume(self, until: Callable[[], object] = lambda: False) -> str:
        """Run on, at most until that condition holds."""
        machine = self.machine
        for _ in range(self.patience):
            if machine.halted:
                return ""
            machine.step()
            if reason := self._interruption():
                return reason
            if machine.waiting or until():
                return ""
        return f"Paused after {self.patience:,} instructions, in case it runs for ever."

    def step_over(self) -> str:
        """Run one instruction, and if that is a call, the whole of the function."""
        depth = self.depth
        return self.resume(lambda: self.depth <= depth)

    def finish(self) -> str:
        """Run until the current function returns."""
        depth = self.depth
        return self.resume(lambda: self.depth < depth)

    def run_to_output(self, value: int | None = None) -> str:
        """Run until the program has output `value`, or if there is none, anything at all."""
        outputs = self.machine.outputs
        start = len(outputs)
        return self.resume(lambda: len(outputs) > start and value in (None, outputs[-1]))

    def reverse(self) -> str:
        """Run backwards."""
        while self.machine.undo():
            if reason := self._interruption():
                return reason
        return ""

    def last_write(self, address: int) -> Write | None:
        """Which instruction last wrote to a cell. `back(write.steps_ago)` goes to just before."""
        return self.machine.last_write(address)

    @property
    def depth(self) -> int:
        return self.machine.call.depth if self.machine.call else 0

    def stack(self) -> Iterator[Call]:
        """The calls in progress, innermost first."""
        call = self.machine.call
        while call:
            yield call
            call = call.outer

    @property
    def instruction(self) -> Instruction | None:
        """The one that is about to run."""
        return instruction_at(self.machine.memory, self.machine.ip)

    def address_of(self, operand: Operand) -> int:
        """The cell that holds an operand's value just now."""
        if operand.mode == IMMEDIATE:
            return operand.cell
        return operand.parameter + (self.machine.base if operand.mode == RELATIVE else 0)

    def line(self, address: int | None = None) -> str:
        """An instruction, by default the next, with what its operands now hold."""
        machine = self.machine
        address = machine.ip if address is None else address
        if not (instruction := instruction_at(machine.memory, address)):
            return f"{address}: data {machine[address]}"
        operands = ", ".join(map(self._with_value, instruction.operands))
        mnemonic, verb = MNEMONICS[instruction.opcode], self._verb(instruction)
        return f"{address}: {mnemonic} {operands}".rstrip() + f" ; {verb}" * (verb != mnemonic)

    def _verb(self, instruction: Instruction) -> str:
        verb, machine = instruction.plain()[0], self.machine
        if verb == "jump" and machine.call and instruction.operands[1].is_return_slot:
            return "return"
        if verb == "jump" and machine.base >= 0 and machine[machine.base] == instruction.end:
            return "call"
        return verb

    def _with_value(self, operand: Operand) -> str:
        if operand.mode == IMMEDIATE:
            return operand.spell()
        address = self.address_of(operand)
        return f"{operand.spell()}={self.machine[address] if address >= 0 else '?'}"

    def _interruption(self) -> str:
        machine = self.machine
        if machine.wrote in self.watches:
            return f"Stopped at a write to [{machine.wrote}]."
        if machine.ip in self.breakpoints and not (machine.waiting or machine.halted):
            return f"Stopped at the breakpoint at {machine.ip}."
        return ""
