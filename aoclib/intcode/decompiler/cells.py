"""Which cells a program writes by name, and which of those might be variables."""

from collections import Counter
from itertools import pairwise

from aoclib.intcode import instructions as op
from aoclib.intcode.decompiler.blocks import refusal
from aoclib.intcode.mapping import Map
from aoclib.intcode.mapping.code import Code


def writers(code: Code) -> dict[int, int]:
    """The instructions that name a cell for their result, each with that cell."""
    return {
        it.address: it.writes
        for it in code.instructions.values()
        if it.writes is not None and it.operands[-1].cell not in code.written
    }


def refuse_rewritten_opcodes(chart: Map, run: set[int]) -> None:
    """An opcode may be written over only when it has run for the last time."""
    opening = chart.functions[0].blocks[0]
    is_run_again = any(0 in it.next for each in chart.functions.values() for it in each.blocks)
    for at, cell in writers(chart.code).items():
        is_over = cell < opening.end and cell <= at and not is_run_again
        if at in run and cell in run and not is_over:
            raise refusal(f"the instruction at {at} rewrites the opcode at {cell}")


def likely_variables(code: Code, written: set[int]) -> set[int]:
    """The written cells that no table seems to hold. The result checks that as it runs."""
    instructions = sorted(code.instructions.values())
    numbers = code.data() | {it.fixed() for each in instructions for it in each.operands}
    flags = Counter(
        first.writes
        for first, second in pairwise(instructions)
        if first.opcode in (op.LESS_THAN, op.EQUALS) and second.is_jump
        if second.operands[0][1:] == (op.POSITION, first.writes)
    )
    found = {cell for cell in written if code.owners.get(cell) in code.instructions}
    found |= {cell for cell in written if flags[cell] > 2}
    for instruction in instructions:  # Data that follows code
        cells = [instruction.end]
        while cells[-1] < len(code.program) and code.owners.get(cells[-1]) not in code.instructions:
            cells.append(cells[-1] + 1)
        cells.pop()
        found |= set(cells) if numbers.isdisjoint(cells) else set(cells[:1]) - numbers
    return {cell for cell in found & written if 0 <= cell < len(code.program)}
