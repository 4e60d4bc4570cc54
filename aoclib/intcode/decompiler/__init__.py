"""Decompile an Intcode program to one file of Python that reads well and runs.

The map finds the functions. `lifting` makes a line of each instruction, `stack` and `calls` find
locals, parameters and results, `folding` builds expressions, `structure` finds each `if` and
`while`, and `writing` puts it all into words. A few things are assumed, such as that no table
overlaps the code. The result checks those as it runs, and stops if one does not hold.
"""

from collections.abc import Sequence

from aoclib.intcode.decompiler import cells, folding, stack, structure, writing
from aoclib.intcode.decompiler.blocks import (
    START,
    Blocks,
    numbers,
    other_way_of_calling,
    refusal,
    respell,
)
from aoclib.intcode.decompiler.calls import Linker, slots
from aoclib.intcode.decompiler.lifting import Lifter
from aoclib.intcode.mapping import Map
from aoclib.intcode.mapping.functions import function_name

__all__ = ["decompile"]


def decompile(program: Sequence[int]) -> str:
    """A Python file that takes the inputs as arguments and prints the outputs, or an InputError."""
    return Decompilation(Map(program)).file()


class Decompilation:
    """`functions` holds the text of each, by its entry. `tangled` lists those with no structure."""

    def __init__(self, chart: Map) -> None:
        self.code = chart.code
        if 0 not in chart.functions:
            raise refusal("it starts with no instruction")
        self.written = set(cells.writers(self.code).values())
        lifter = Lifter(chart, self.written)
        cells.refuse_rewritten_opcodes(chart, lifter.reached)
        for entry, blocks in lifter.functions.items():
            stack.name_slots(entry, blocks, lowest=1 if entry else len(self.code.program))
        self.variables = cells.likely_variables(self.code, self.written)
        # A cell that one function leaves for a later one is no variable, and stays in memory.
        main, *others = self.linked(lifter.functions).functions.values()
        self.variables -= numbers("cell", (name for it in others for name in it.live[START]))
        self.linker = self.linked(lifter.functions)
        self.stack = min(main.slots, default=None) if main.has_frame else None
        self.tangled: list[int] = []
        self.functions = {entry: self.function(entry) for entry in sorted(lifter.functions)}

    def linked(self, functions: dict[int, Blocks]) -> Linker:
        for blocks in functions.values():
            respell(blocks, "cell", self.written - self.variables, "memory[{}]")
        return Linker(functions)

    def function(self, entry: int) -> str:
        function = self.linker.functions[entry]
        blocks, needed = function.blocks, function.live[START]
        given, opening = slots(0, function.parameters), blocks[START].lines
        if not entry:
            for cell in sorted(numbers("cell", needed)):
                opening.append(f"cell{cell} = {self.code.program[cell]}")
            opening += (f"slot{n} = 0" for n in sorted(numbers("slot", needed)))
        if self.linker.has_scraps:
            if not function.has_frame or max(function.scraps, default=0) > function.top:
                raise other_way_of_calling("it reads what earlier calls have left on the stack")
            if entry:
                given.insert(0, "base")
            else:
                opening.append("base = 0")
            opening.append(f"occupy(base, {sorted(function.slots - function.scraps)})")
            respell(blocks, "slot", function.scraps, "scraps[base + {}]")
        folding.tidy(blocks)
        if (body := structure.structured(blocks)) is None:
            self.tangled.append(entry)
            body = structure.loop_over(blocks)
        return writing.function_text(function_name(entry), given, body, self.code)

    def file(self) -> str:
        code, functions = self.code, list(self.functions.values())
        data = (
            cell
            for cell in range(len(code.program))
            if cell in self.written or code.owners.get(cell) not in code.instructions
            if cell not in self.variables
        )
        ending = [writing.data_text(code, data, self.variables, self.stack)]
        support = writing.support_for("\n".join([*functions, "Memory"]))
        if "UNSET" in "".join(functions + support):
            table = ", ".join(f"{entry}: fn{entry}" for entry in self.linker.pointed_at)
            ending += [f"FUNCTIONS = {{{table}}}", "UNSET = Unset()"]
        heading = (
            '"""A decompiled Intcode program. Give its inputs as arguments.\n\n'
            f"Functions: {len(functions)}. Left as a loop over blocks: {len(self.tangled)}.\n"
            '"""\n\nimport sys'
        )
        return "\n\n\n".join([heading, *functions, *support, "\n".join([*ending, writing.ENDING])])
