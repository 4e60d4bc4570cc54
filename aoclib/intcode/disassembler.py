"""List an Intcode program as assembly that assembles back to the same numbers.

What is code, text or a function is `mapping`'s guess, and a wrong guess costs only legibility.
"""

import json
from collections.abc import Iterator, Sequence
from itertools import chain, groupby

from aoclib.errors import LimitError
from aoclib.intcode.assembler import SHORTHANDS
from aoclib.intcode.instructions import IMMEDIATE, POSITION
from aoclib.intcode.mapping import Map
from aoclib.intcode.mapping.functions import function_name
from aoclib.intcode.mapping.instruction import MNEMONICS, Instruction, Operand, instruction_at

SHORTEST_ZEROS = 6
NUMBERS_PER_LINE = 8


def disassemble(program: Sequence[int], *, plain: bool = False) -> str:
    """The listing of `program`. A comment gives each line's address, and sees through disguises.

    A `plain` listing shows only what each instruction means, and so is not assembly.
    """
    try:
        lines = Listing(Map(program)).lines(plain)
    except LimitError as error:
        lines = chain([f"; No functions or labels. {error.cause}"], _unmapped(program))
    return "".join(line + "\n" for line in lines)


class Listing:
    """A map's instructions in words, with names for the addresses that they use."""

    def __init__(self, chart: Map) -> None:
        self.map, self.code, self.program = chart, chart.code, chart.code.program
        self.labels = {entry: function_name(entry) for entry in chart.functions if entry}
        self.names: dict[int, str] = {}  # for the cells of parameters that are addresses
        for instruction in self.code.instructions.values():
            for operand in instruction.operands:
                if self._is_address(operand, instruction):
                    self.names[operand.cell] = self._name(operand.parameter)

    def lines(self, plain: bool = False) -> Iterator[str]:
        headings = self._headings()
        for address, text, remark in self._statements():
            if address in headings:
                yield from ("", headings[address])
            label = f"{self.labels[address]}:" if address in self.labels else ""
            if plain and address in self.code.instructions:
                text, remark = self.meaning(self.code.instructions[address]), ""
            yield f"{label:<9} {text:<32} ; {address} {remark}".rstrip()

    def meaning(self, instruction: Instruction) -> str:
        """What it does, in the plainest words. That need not be assembly."""
        verb, operands = instruction.plain(self.code.written)
        if instruction.address in self.code.calls:
            verb = "call" if verb == "jump" else f"{verb} call"
        elif instruction.address in self.map.returns and verb == "jump":
            return "return"
        texts = (
            self._spell(operand) if operand.cell not in self.code.written else _unknown(operand)
            for operand in operands
        )
        return f"{verb} {', '.join(texts)}".rstrip()

    def _headings(self) -> dict[int, str]:
        callers: dict[int, dict[str, None]] = {entry: {} for entry in self.map.functions}
        for function in self.map.functions.values():
            for block in function.blocks:
                for entry in block.calls:
                    callers[entry]["pointer" if block.is_indirect else function.name] = None
        return {
            entry: f"; function {function_name(entry)}, called by {', '.join(names) or 'nothing'}"
            for entry, names in callers.items()
            if entry
        }

    def _statements(self) -> Iterator[tuple[int, str, str]]:
        address = 0
        while address < len(self.program):
            if instruction := self.code.instructions.get(address):
                text, meaning = self._assembly(instruction), self.meaning(instruction)
                yield address, text, "" if meaning.split() == text.split() else meaning
                address = instruction.end
            elif string := self.code.texts.get(address):
                length = f"{len(string.characters)}, " if string.has_length else ""
                yield address, f"data {length}{json.dumps(string.characters)}", ""
                address = string.end
            else:
                end = address + 1
                while not (
                    end == len(self.program) or end in self.code.owners or end in self.labels
                ):
                    end += 1
                for text, count in _data(self.program[address:end]):
                    yield address, text, ""
                    address += count

    def _assembly(self, instruction: Instruction) -> str:
        if not instruction.is_tidy:
            numbers = self.program[instruction.address : instruction.end]
            return f"data {', '.join(map(str, numbers))}"
        mnemonic, operands = MNEMONICS[instruction.opcode], list(instruction.operands)
        for shorthand, (spelled_out, place) in SHORTHANDS.items():
            if mnemonic == spelled_out and operands[place].fixed(self.code.written) == 0:
                mnemonic = shorthand
                del operands[place]
        return f"{mnemonic:<4} {', '.join(map(self._spell, operands))}".rstrip()

    def _spell(self, operand: Operand) -> str:
        return operand.spell(self.names.get(operand.cell, ""))

    def _is_address(self, operand: Operand, instruction: Instruction) -> bool:
        code, value = self.code, operand.parameter
        if operand.cell in code.written or not 0 <= value < len(self.program):
            return False
        if operand.mode != IMMEDIATE:
            return operand.mode == POSITION
        if instruction.is_jump:
            return operand is instruction.operands[1]
        if value != instruction.constant or value <= 1:  # 0 and 1 are the disguise of a copy.
            return False
        is_text = value in code.texts or value - 1 in code.texts
        return is_text or value in self.map.pointed_at or instruction.address in code.call_starts

    def _name(self, address: int) -> str:
        start = self.code.owners.get(address, address)
        is_code, is_text = start in self.code.instructions, start in self.code.texts
        kind = "code" if is_code else "text" if is_text else "cell"
        label = self.labels.setdefault(start, f"{kind}{start}")
        return f"{label}+{address - start}" if address > start else label


def _unmapped(program: Sequence[int]) -> Iterator[str]:
    """One pass from the start, taking as code whatever reads as code."""
    listed = address = 0
    while address <= len(program):
        found = instruction_at(program, address)
        found = found if found and found.is_tidy else None
        if listed < address and (found or address == len(program)):
            for text, count in _data(program[listed:address]):
                yield f"{text} ; {listed}"
                listed += count
        if found:
            operands = ", ".join(map(Operand.spell, found.operands))
            yield f"{MNEMONICS[found.opcode]:<4} {operands}".rstrip() + f" ; {address}"
            listed = found.end
        address = max(listed, address + 1)


def _unknown(operand: Operand) -> str:
    """An operand that another instruction fills in."""
    return "?" if operand.mode == IMMEDIATE else "[?]" if operand.mode == POSITION else "[rb+?]"


def _data(numbers: Sequence[int]) -> Iterator[tuple[str, int]]:
    """Lines of data, each with the number of cells that it fills."""
    runs = (list(run) for _, run in groupby(numbers, key=bool))
    for is_blank, group in groupby(runs, key=lambda run: not run[0] and len(run) >= SHORTEST_ZEROS):
        cells = [number for run in group for number in run]
        if is_blank:
            yield f"zeros {len(cells)}", len(cells)
            continue
        for start in range(0, len(cells), NUMBERS_PER_LINE):
            row = cells[start : start + NUMBERS_PER_LINE]
            yield f"data {', '.join(map(str, row))}", len(row)
