"""Decompile an Intcode program to one file of Python that reads well and runs.

The map finds the functions, and `flow` follows their stacks. `lifting` makes a statement of each
instruction, `calls` finds parameters and results, `folding` builds expressions, `structure` finds
each `if` and `while`, and `writing` puts it all into words. A few things are assumed, such as that
no table overlaps the code. The result checks those as it runs, and stops if one does not hold.
"""

from collections.abc import Sequence

from aoclib.errors import InputError
from aoclib.intcode.decompiler import cells, folding, structure, writing
from aoclib.intcode.decompiler.blocks import statement
from aoclib.intcode.decompiler.calls import Linker, number, of_kind
from aoclib.intcode.decompiler.flow import Flow, other_way_of_calling, reachable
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
            raise InputError("The program cannot be decompiled: it starts with no instruction.")
        self.written = set(cells.writers(self.code).values())
        flows = reachable(chart, self.written)
        cells.refuse_rewritten_opcodes(chart, flows.values())
        self.variables = cells.likely_variables(self.code, self.written)
        self.stack = None if flows[0].moves_freely else min(flows[0].slots, default=None)
        self.linker = self.linked(flows)
        self.tangled: list[int] = []
        self.functions = {entry: self.function(entry) for entry in sorted(flows)}

    def linked(self, flows: dict[int, Flow]) -> Linker:
        """A cell that one function leaves for a later one is no variable, and stays in memory."""
        while True:
            lifters = (Lifter(it, self.variables) for it in flows.values())
            has_scraps = any(flow.scraps for flow in flows.values())
            linker = Linker({it.flow.entry: it.lift(has_scraps) for it in lifters}, has_scraps)
            for entry, scraps in linker.scraps.items():
                if scraps <= flows[entry].scraps or not scraps <= flows[entry].slots:
                    raise other_way_of_calling(f"the function at {entry} passes on unset slots")
                flows[entry].scraps |= scraps
            needed = {name for entry in flows if entry for name in linker.needs(entry)}
            shared = set(map(number, of_kind("cell", needed)))
            if not (shared or linker.scraps):
                return linker
            self.variables -= shared

    def function(self, entry: int) -> str:
        blocks, needed = self.linker.functions[entry], self.linker.needs(entry)
        if not entry:
            starts = {name: self.code.program[number(name)] for name in of_kind("cell", needed)}
            starts |= dict.fromkeys(of_kind("slot", needed), 0)
            first = next(iter(blocks.values()))
            first.statements[:0] = (
                statement(f"{name} = {starts[name]}") for name in sorted(starts)
            )
        folding.tidy(blocks)
        if (body := structure.structured(blocks)) is None:
            self.tangled.append(entry)
            body = structure.loop_over(blocks)
        given = [f"slot{n + 1}" for n in range(self.linker.signatures[entry].parameters)]
        given[:0] = ["base"] * bool(entry and self.linker.has_scraps)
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
