"""Operands, and the growing list of one function's instructions.

A call puts its return address in [rb+0] and its arguments after it. That is the start of the
callee's frame, which goes on with its variables and temporary values. A function that makes calls
of its own first moves the relative base past its frame; any other leaves the base where it is.
"""

from dataclasses import dataclass
from itertools import count
from typing import TypeAlias

from aoclib import limits


@dataclass(frozen=True)
class Number:
    value: int


@dataclass(frozen=True)
class Address:
    """Where a label is, as an immediate value."""

    label: str
    offset: int = 0


@dataclass(frozen=True)
class Cell:
    """The cell at a fixed address."""

    label: str
    offset: int = 0


@dataclass(frozen=True)
class Slot:
    """A cell of this function's frame. No call can change it."""

    index: int


@dataclass(frozen=True)
class Outgoing:
    """A cell of the frame of the function about to be called."""

    index: int


@dataclass(frozen=True)
class Element:
    """The cell at `base + index`. That sum is written into the instruction just before it runs."""

    base: "Operand"
    index: "Operand"


@dataclass(frozen=True)
class FrameSize:
    sign: int


Operand: TypeAlias = Number | Address | Cell | Slot | Outgoing | Element | FrameSize

ZERO = Number(0)
PATCHED = Cell("")  # address 0, until an earlier instruction writes the real one
RESULT = Cell(".result")


@dataclass
class Instruction:
    labels: list[str]
    comment: str
    mnemonic: str
    operands: tuple[Operand, ...]


class Code:
    """One function's instructions. Those that nothing can reach are dropped as they come."""

    def __init__(self, name: str, room: limits.Budget) -> None:
        self.name, self.room = name, room
        self.instructions: list[Instruction] = []
        self.mentioned: set[str] = set()
        self.reachable = True
        self.makes_calls = False
        self.slots = self.frame_size = 1  # in use now, and at most
        self.comment = ""  # for the next instruction
        self._labels = [name] if name else []  # of the next instruction
        self._numbers = count(1)

    def new_label(self) -> str:
        return f"{self.name}.{next(self._numbers)}"

    def new_slot(self) -> Slot:
        self.slots += 1
        self.frame_size = max(self.frame_size, self.slots)
        return Slot(self.slots - 1)

    def place(self, label: str) -> None:
        """Put `label` on the next instruction."""
        self._labels.append(label)
        self.reachable |= label in self.mentioned

    def emit(self, mnemonic: str, *operands: Operand) -> None:
        if not self.reachable:
            return
        if any(isinstance(operand, Element) for operand in operands):
            here = self.new_label()
            places = (1, 3) if mnemonic == "copy" else (1, 2, 3)  # `copy a, b` is `add a, 0, b`
            for place, operand in zip(places, operands, strict=False):
                if isinstance(operand, Element):
                    self.emit("add", operand.base, operand.index, Cell(here, place))
            self.place(here)
            operands = tuple(PATCHED if isinstance(o, Element) else o for o in operands)
        self.room.charge(1 + sum(map(_words, operands)))
        self.mentioned.update(o.label for o in operands if isinstance(o, Address | Cell))
        self.instructions.append(Instruction(self._labels, self.comment, mnemonic, operands))
        self._labels, self.comment = [], ""
        self.reachable = mnemonic not in ("jump", "halt")

    def copy(self, source: Operand, target: Operand | None) -> Operand:
        """Put a value in `target`, if there is one, and say where the value now is."""
        if target is not None and target != source:
            self.emit("copy", source, target)
        return target or source

    def compute(self, mnemonic: str, a: Operand, b: Operand, target: Operand | None) -> Operand:
        target = target or self.new_slot()
        self.emit(mnemonic, a, b, target)
        return target

    def keep(self, operand: Operand) -> Operand:
        """The same value, in a place where it will outlast a call."""
        if isinstance(operand, Number | Address | Slot):
            return operand
        return self.copy(operand, self.new_slot())

    def jump(self, label: str) -> None:
        self.emit("jump", Address(label))

    def jump_if(self, operand: Operand, truth: bool, label: str) -> None:
        if not isinstance(operand, Number):
            self.emit("jnz" if truth else "jz", operand, Address(label))
        elif bool(operand.value) == truth:
            self.jump(label)

    def call(self, label: str) -> None:
        self.makes_calls = True
        back = self.new_label()
        self.copy(Address(back), Outgoing(0))
        self.jump(label)
        self.place(back)

    def listing(self) -> list[str]:
        """The lines of assembly, now that the size of the frame is known."""
        shift = self.frame_size if self.makes_calls else 0
        lines, labels = [], []
        for instruction in self.instructions:
            if instruction.comment:
                lines.append(f"; {instruction.comment}")
            labels += [x for x in instruction.labels if x in self.mentioned or x == self.name]
            if shift or not any(isinstance(o, FrameSize) for o in instruction.operands):
                operands = ", ".join(_spell(operand, shift) for operand in instruction.operands)
                lines += [f"{label}:" for label in labels[:-1]]
                lines.append(line(labels[-1] if labels else "", instruction.mnemonic, operands))
                labels = []
        return lines


def line(label: str, mnemonic: str, operands: str) -> str:
    """One line of assembly, in columns."""
    return f"{label + ':' if label else '':<15} {mnemonic:<4} {operands}".rstrip()


def _words(operand: Operand) -> int:
    """A wide number counts once for each 64 bits."""
    return 1 + operand.value.bit_length() // 64 if isinstance(operand, Number) else 1


def _spell(operand: Operand, shift: int) -> str:
    match operand:
        case Number(value):
            return str(value)
        case Address(label, offset):
            return f"{label}{offset:+}" if label and offset else label or str(offset)
        case Cell(label, offset):
            return f"[{_spell(Address(label, offset), shift)}]"
        case Slot(index):
            return f"[rb{index - shift:+}]"
        case Outgoing(index):
            return f"[rb{index:+}]"
        case FrameSize(sign):
            return str(sign * shift)
    raise AssertionError(f"emit replaces {operand}")
