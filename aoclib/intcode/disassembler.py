"""List an Intcode program as assembly that assembles back to the same numbers.

Nothing in a program says which numbers are code, so that is a guess, and a wrong guess costs only
legibility. Code is what can be reached from address 0, and any other long run of well-formed
instructions that ends in a jump or a halt. The rest is data.
"""

import json
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from aoclib.intcode.assembler import OPCODES, SHORTHANDS, encode
from aoclib.intcode.instructions import (
    ADD,
    HALT,
    IMMEDIATE,
    JUMP_IF_FALSE,
    JUMP_IF_TRUE,
    MULTIPLY,
    POSITION,
    RELATIVE,
    decode,
)

MNEMONICS = {opcode: name for name, opcode in OPCODES.items()}
SHORTEST_STRAY_CODE = 2  # instructions; data often looks like one
SHORTEST_RUN = 6  # of text or of zeros
NUMBERS_PER_LINE, CHARACTERS_PER_LINE = 8, 48


class Instruction(NamedTuple):
    address: int
    opcode: int
    modes: tuple[int, ...]
    parameters: tuple[int, ...]

    @property
    def end(self) -> int:
        return self.address + 1 + len(self.modes)

    @property
    def is_jump(self) -> bool:
        return self.opcode in (JUMP_IF_TRUE, JUMP_IF_FALSE)

    @property
    def goes_on(self) -> bool:
        """Whether the next instruction can follow this one."""
        if self.is_jump and self.modes[0] == IMMEDIATE:
            return bool(self.parameters[0]) != (self.opcode == JUMP_IF_TRUE)
        return self.opcode != HALT


def instruction_at(program: Sequence[int], address: int) -> Instruction | None:
    """The instruction that starts at `address`, if assembly can spell those very numbers."""
    if not 0 <= address < len(program):
        return None
    try:
        opcode, modes = decode(program[address])
    except ValueError:
        return None
    parameters = tuple(program[address + 1 : address + 1 + len(modes)])
    if len(parameters) < len(modes) or encode(opcode, modes) != program[address]:
        return None
    return Instruction(address, opcode, modes, parameters)


def disassemble(program: Sequence[int]) -> str:
    """The listing of `program`, with each line's address as a comment."""
    listing = _Listing(program)
    return "".join(
        f"{listing.labels[address] + ':' if address in listing.labels else '':<10} "
        f"{text:<44} ; {address}\n"
        for address, text in listing.statements()
    )


class _Listing:
    def __init__(self, program: Sequence[int]) -> None:
        self.program = program
        self.code: dict[int, Instruction] = {}
        self.owners: dict[int, int] = {}  # for each cell of code, where its instruction starts
        self._trace(0)
        self._trace_strays()
        written = (each for each in self.code.values() if each.modes[-1:] == (POSITION,))
        self.patched = {each.parameters[-1] for each in written if not each.is_jump}
        self.labels: dict[int, str] = {}
        for instruction in self.code.values():
            for address in self._addresses(instruction).values():
                start = self.owners.get(address, address)
                self.labels[start] = f"{'code' if start in self.code else 'cell'}{start}"

    def statements(self) -> Iterator[tuple[int, str]]:
        address = 0
        while address < len(self.program):
            if instruction := self.code.get(address):
                yield address, self._spell(instruction)
                address = instruction.end
                continue
            end = address + 1
            while end < len(self.program) and end not in self.code and end not in self.labels:
                end += 1
            for text, length in _data(self.program[address:end]):
                yield address, text
                address += length

    def _unclaimed(self, address: int) -> Instruction | None:
        instruction = instruction_at(self.program, address)
        if instruction and not any(cell in self.owners for cell in range(address, instruction.end)):
            return instruction
        return None

    def _trace(self, start: int) -> None:
        waiting = [start]
        while waiting:
            if instruction := self._unclaimed(address := waiting.pop()):
                self.code[address] = instruction
                self.owners.update(dict.fromkeys(range(address, instruction.end), address))
                if instruction.is_jump and instruction.modes[1] == IMMEDIATE:
                    waiting.append(instruction.parameters[1])
                if back := self._return_address(instruction):
                    waiting.append(back)
                if instruction.goes_on:
                    waiting.append(instruction.end)

    def _trace_strays(self) -> None:
        """Find code that is reached only through a table, or past an opcode that is rewritten."""
        run_lengths: dict[int, int] = {}  # from each address to the next jump or halt
        for address in reversed(range(len(self.program))):
            if instruction := self._unclaimed(address):
                if not instruction.goes_on or instruction.end in self.code:
                    run_lengths[address] = 1
                elif instruction.end in run_lengths:
                    run_lengths[address] = 1 + run_lengths[instruction.end]
        for address, length in reversed(run_lengths.items()):
            if length >= SHORTEST_STRAY_CODE:
                self._trace(address)

    def _return_address(self, instruction: Instruction) -> int | None:
        """A call stores the address that follows its jump, and then jumps."""
        if (instruction.opcode, instruction.modes[:2]) not in (
            (ADD, (IMMEDIATE, IMMEDIATE)),
            (MULTIPLY, (IMMEDIATE, IMMEDIATE)),
        ):
            return None
        a, b, _ = instruction.parameters
        stored = a + b if instruction.opcode == ADD else a * b
        jump = instruction_at(self.program, instruction.end)
        return stored if jump and jump.is_jump and jump.end == stored else None

    def _addresses(self, instruction: Instruction) -> dict[int, int]:
        """Those parameters, by their place, that are addresses inside the program."""
        back = self._return_address(instruction)
        return {
            place: value
            for place, value in enumerate(instruction.parameters)
            if instruction.modes[place] == POSITION
            or (instruction.is_jump and place == 1 and instruction.modes[1] == IMMEDIATE)
            or (value == back and place < 2)
            if 0 <= value < len(self.program)
            if instruction.address + 1 + place not in self.patched  # then it is only a stand-in
        }

    def _spell(self, instruction: Instruction) -> str:
        addresses = self._addresses(instruction)
        operands = []
        for place, value in enumerate(instruction.parameters):
            text = self._name(value) if place in addresses else str(value)
            forms = {IMMEDIATE: text, POSITION: f"[{text}]", RELATIVE: f"[rb{value:+}]"}
            operands.append(forms[instruction.modes[place]])
        mnemonic = MNEMONICS[instruction.opcode]
        for shorthand, (meaning, place) in SHORTHANDS.items():
            is_fixed = instruction.address + 1 + place not in self.patched
            if mnemonic == meaning and operands[place] == "0" and is_fixed:
                mnemonic = shorthand
                del operands[place]
        return f"{mnemonic:<4} {', '.join(operands)}".rstrip()

    def _name(self, address: int) -> str:
        start = self.owners.get(address, address)
        return self.labels[start] + (f"+{address - start}" if address > start else "")


def _data(numbers: Sequence[int]) -> Iterator[tuple[str, int]]:
    """Lines of data, each with the number of cells that it fills."""
    for kind, group in groupby(_runs(numbers), key=lambda run: run[0]):
        cells = [number for _, run in group for number in run]
        width = {"zeros": len(cells), "text": CHARACTERS_PER_LINE}.get(kind, NUMBERS_PER_LINE)
        for start in range(0, len(cells), width):
            row = cells[start : start + width]
            if kind == "zeros":
                yield f"zeros {len(row)}", len(row)
            elif kind == "text":
                yield f"data {json.dumps(''.join(map(chr, row)))}", len(row)
            else:
                yield f"data {', '.join(map(str, row))}", len(row)


def _runs(numbers: Sequence[int]) -> Iterator[tuple[str, list[int]]]:
    for kind, group in groupby(numbers, key=_kind):
        run = list(group)
        is_convincing = len(run) >= SHORTEST_RUN and (kind != "text" or _reads_well(run))
        yield kind if is_convincing else "numbers", run


def _reads_well(codes: list[int]) -> bool:
    """Any small numbers are printable, but text is mostly lower-case letters and spaces."""
    return 2 * sum(code == ord(" ") or chr(code).islower() for code in codes) > len(codes)


def _kind(number: int) -> str:
    if number == 0:
        return "zeros"
    return "text" if number == ord("\n") or ord(" ") <= number <= ord("~") else "numbers"
