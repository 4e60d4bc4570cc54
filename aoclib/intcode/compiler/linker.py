"""Put the program together: start-up, code, the routines that it uses, data, and then the stack."""

import ast
import json
import re
from collections.abc import Iterator
from importlib.resources import files

from aoclib import limits
from aoclib.intcode.assembler import TOO_WIDE, byte_count
from aoclib.intcode.compiler.code import Address, line
from aoclib.intcode.compiler.constants import Constant
from aoclib.intcode.compiler.declarations import Declarations, label_for
from aoclib.intcode.compiler.statements import translate_function, translate_top_level

ROUTINES = ("divide", "write_text")  # each in a file of assembly beside this one
ITEMS_PER_LINE = 16
LONGEST_COMMENT = 100  # A line is quoted once for each of its statements.


def link(tree: ast.Module, source: str) -> str:
    """The whole assembly listing."""
    declarations = Declarations(tree)
    lines = [text.strip()[:LONGEST_COMMENT] for text in re.split(r"\r\n?|\n", source)]
    codes = [translate_top_level(declarations, lines)]
    codes += [translate_function(f, declarations, lines) for f in declarations.functions.values()]
    mentioned = {label for code in codes for label in code.mentioned}
    listings = [code.listing() for code in codes]
    listings[0][:0] = _start_up(mentioned)
    for name in ROUTINES:
        if f".{name}" in mentioned:
            listings.append([files(__package__).joinpath(f"{name}.asm").read_text().rstrip()])
    listings.append([*_data(declarations, mentioned), ".stack:"])
    return "\n\n".join("\n".join(listing) for listing in listings) + "\n"


def _start_up(mentioned: set[str]) -> Iterator[str]:
    if ".start" in mentioned:
        yield "; Opcode 1, with no modes, which does no harm if it is changed to 2."
        yield line(".start", "add", "[.stack], [.stack], [.stack]")
    yield line("", "arb", ".stack")


def _data(declarations: Declarations, mentioned: set[str]) -> Iterator[str]:
    """The variables, and each list or string that the code or other data points at."""
    needed = [label for label in declarations.data if label in mentioned]
    seen = set(needed)
    room = limits.Budget("file_bytes", TOO_WIDE)

    def spell(value: Constant) -> str:
        operand = declarations.operand_for(value)
        if not isinstance(operand, Address):
            room.charge(byte_count(operand.value))
            return str(operand.value)
        if operand.label not in seen:
            seen.add(operand.label)
            needed.append(operand.label)
        return operand.label

    if ".result" in mentioned:
        yield line(".result", "data", "0")
    for name in declarations.variables:
        yield line(label_for(name), "data", spell(declarations.initial.get(name, 0)))
    for label in needed:  # which grows on the way
        items = declarations.data[label]
        yield line("", "data", str(len(items)))
        if isinstance(items, str):
            yield line(label, "data", json.dumps(items, ensure_ascii=False))
        elif all(item == 0 for item in items):
            yield line(label, "zeros", str(len(items)))
        else:
            for start in range(0, len(items), ITEMS_PER_LINE):
                row = ", ".join(map(spell, items[start : start + ITEMS_PER_LINE]))
                yield line("" if start else label, "data", row)
