"""One instruction as it stands in memory, and what it really does."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from aoclib.intcode.assembler import OPCODES, encode
from aoclib.intcode.instructions import (
    ADD,
    ADJUST_BASE,
    IMMEDIATE,
    JUMP_IF_FALSE,
    JUMP_IF_TRUE,
    MULTIPLY,
    POSITION,
    RELATIVE,
    WRITERS,
    decode,
)

MNEMONICS = {opcode: name for name, opcode in OPCODES.items()}
NEUTRAL = {ADD: 0, MULTIPLY: 1}


class Operand(NamedTuple):
    cell: int  # where the parameter stands
    mode: int
    parameter: int

    def spell(self, name: str = "") -> str:
        """As in assembly, perhaps with a name in place of the number."""
        if self.mode == RELATIVE:
            return f"[rb{self.parameter:+}]"
        text = name or str(self.parameter)
        return f"[{text}]" if self.mode == POSITION else text

    def fixed(self, written: Container[int] = ()) -> int | None:
        """Its value, if that is immediate and its cell is not among those that are `written`."""
        return self.parameter if self.mode == IMMEDIATE and self.cell not in written else None

    @property
    def is_return_slot(self) -> bool:
        return (self.mode, self.parameter) == (RELATIVE, 0)


class Instruction(NamedTuple):
    address: int
    opcode: int
    operands: tuple[Operand, ...]
    end: int
    is_tidy: bool  # Its first number has no digit that goes unused.

    @property
    def is_jump(self) -> bool:
        return self.opcode in (JUMP_IF_TRUE, JUMP_IF_FALSE)

    @property
    def writes(self) -> int | None:
        """The cell that it names for its result."""
        is_named = self.opcode in WRITERS and self.operands[-1].mode == POSITION
        return self.operands[-1].parameter if is_named else None

    @property
    def frame(self) -> int:
        """How far it is known to move the base: forwards as a function opens, back as it ends."""
        return (self.operands[0].fixed() or 0) if self.opcode == ADJUST_BASE else 0

    @property
    def constant(self) -> int | None:
        """The number that it stores, if it adds or multiplies two immediate values."""
        if self.opcode not in NEUTRAL:
            return None
        a, b = self.operands[0].fixed(), self.operands[1].fixed()
        return None if a is None or b is None else a + b if self.opcode == ADD else a * b

    def plain(self, written: Container[int] = ()) -> tuple[str, tuple[Operand, ...]]:
        """Its mnemonic and operands without disguise: `mul x, 1, y` is `copy x, y`."""
        if self.opcode in NEUTRAL:
            a, b, result = self.operands
            for source, other in (a, b), (b, a):
                if other.fixed(written) == NEUTRAL[self.opcode]:
                    return "copy", (source, result)
        elif self.is_jump and (test := self.operands[0].fixed(written)) is not None:
            is_taken = bool(test) == (self.opcode == JUMP_IF_TRUE)
            return ("jump", self.operands[1:]) if is_taken else ("nothing", ())
        return MNEMONICS[self.opcode], self.operands


def instruction_at(memory: Sequence[int], address: int) -> Instruction | None:
    """The instruction that starts at `address`, if the numbers there make one."""
    if not 0 <= address < len(memory):
        return None
    try:
        opcode, modes = decode(memory[address])
    except ValueError:
        return None
    end = address + 1 + len(modes)
    if end > len(memory):
        return None
    operands = tuple(map(Operand, range(address + 1, end), modes, memory[address + 1 : end]))
    return Instruction(address, opcode, operands, end, encode(opcode, modes) == memory[address])
