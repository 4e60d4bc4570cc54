"""Tell a short Intcode run in words, an instruction at a time."""

from collections.abc import Sequence

from aoclib.intcode import instructions as op
from aoclib.intcode.watched import Watched

MOST_LINES = 16
SIGNS = {op.ADD: "+", op.MULTIPLY: "*", op.LESS_THAN: "<", op.EQUALS: "=="}


class Narrator(Watched):
    def __init__(self, program: Sequence[int]) -> None:
        super().__init__(program)
        self.lines: list[str] = []
        self.values: list[int] = []  # what this instruction has read
        self.stored = ""

    def read(self, cell: int, mode: int) -> int:
        self.values.append(super().read(cell, mode))
        return self.values[-1]

    def store(self, address: int, value: int) -> None:
        self.stored = f"{value} goes to address {address}"
        super().store(address, value)

    def step(self) -> None:
        ip, opcode = self.ip, self[self.ip] % 100
        cells = [self[ip + place] for place in range(1 + op.PARAMETER_COUNTS[opcode])]
        self.values = []
        super().step()
        self.lines.append(f"At {ip}: {','.join(map(str, cells))}. {self.effect(opcode)}.")

    def effect(self, opcode: int) -> str:
        if opcode in SIGNS:
            return f"{self.values[0]} {SIGNS[opcode]} {self.values[1]}, so {self.stored}"
        if opcode in (op.JUMP_IF_TRUE, op.JUMP_IF_FALSE):
            how = "jump to" if len(self.values) == 2 else "no jump: go on to"
            return f"The value is {self.values[0]}, so {how} {self.ip}"
        if opcode == op.ADJUST_BASE:
            return f"The relative base moves by {self.values[0]}, to {self.base}"
        if opcode == op.OUTPUT:
            return f"Output {self.values[0]}"
        return f"The input {self.stored}" if opcode == op.INPUT else "Halt"


def narrated(program: Sequence[int], *inputs: int) -> list[str]:
    """A line for each instruction; none if the run is too long to follow by hand."""
    narrator = Narrator(program)
    narrator.run(*inputs, steps=MOST_LINES)
    return narrator.lines if narrator.halted else []
