"""Write a decompiled program out, with names and text that a person can read."""

import ast
import json
import re
from collections.abc import Iterable, Iterator
from importlib.resources import files
from itertools import groupby
from string import ascii_lowercase

from aoclib.intcode.decompiler.blocks import numbers
from aoclib.intcode.decompiler.simplifying import Simplifier
from aoclib.intcode.decompiler.structure import Body, indented
from aoclib.intcode.instructions import OUTPUT
from aoclib.intcode.mapping.code import Code
from aoclib.intcode.mapping.text import PRINTABLE

LONGEST_QUOTE = 50
# The errors are a cell of a `stack` that was never set, endless recursion, and a bad argument.
ENDING = """\
inputs = sys.argv[1:]
sys.setrecursionlimit(100_000)
try:
    main()
except (KeyError, RecursionError, ValueError) as error:
    sys.exit(f"The decompiled program cannot go on: {error!r}")
"""


def function_text(name: str, given: list[str], body: Body, code: Code) -> str:
    body = body[:-1] if body[-1:] == ["return "] else body
    lines = [f"def {name}({', '.join(given)}):", *indented(body)]
    slots = sorted(numbers("slot", lines))
    letters = [*ascii_lowercase, *(f"v{place}" for place in range(27, len(slots) + 1))]
    text = re.sub(r"\bslot(\d+)", lambda it: letters[slots.index(int(it[1]))], "\n".join(lines))
    text = ast.unparse(Simplifier().visit(ast.parse(text)))
    text = re.sub(r"(?m)^( +)(\w+|memory\[\d+]) = \2 ([-+*]) ([\w[\]]+)$", r"\1\2 \3= \4", text)
    text = re.sub(r"(?m)^( +return) \(((?:\w+, )+\w+)\)$", r"\1 \2", text)
    return "\n".join(with_text(text.splitlines(), code))


def with_text(lines: list[str], code: Code) -> Iterator[str]:
    """Show the characters that are written, and quote the strings whose addresses are passed."""
    outputs = (it.operands[0].fixed() for it in code.instructions.values() if it.opcode == OUTPUT)
    talks = bool(code.texts) or ord("\n") in outputs

    def letter(line: str) -> str:
        match = re.fullmatch(r" +write\((\d+)\)", line)
        return PRINTABLE.get(int(match[1]), "") if match and talks else ""

    for indent, run in groupby(lines, lambda line: letter(line) and line.partition("w")[0]):
        if indent:
            yield f"{indent}write_text({json.dumps(''.join(map(letter, run)))})"
            continue
        for line in run:
            passed = map(int, re.findall(r"(?<=[( ])\d+(?=[,)])", line) if "fn" in line else ())
            strings = (code.texts.get(at) or code.texts.get(at - 1) for at in passed)
            quotes = [excerpt(string.characters) for string in strings if string]
            yield f"{line}  # {', '.join(quotes)}" if quotes else line


def excerpt(text: str) -> str:
    return json.dumps(text[:LONGEST_QUOTE] + "..." * (len(text) > LONGEST_QUOTE))


def support_for(text: str) -> list[str]:
    """Those of the definitions in support.txt that `text` needs. None uses an earlier one."""
    needed = []
    for piece in files(__package__).joinpath("support.txt").read_text().strip().split("\n\n\n"):
        if re.search(rf"(?i)\b{re.findall(r'[A-Za-z_]+', piece)[1]}\b", text):
            needed.append(piece)
            text += f"\n{piece}"
    return needed


def data_text(code: Code, cells: Iterable[int], variables: set[int], stack: int | None) -> str:
    items, at = [], 0
    while at < len(code.program):
        string = code.texts.get(at)
        length = [str(code.program[at])] if not string or string.has_length else []
        items += length + ([f"*b{json.dumps(string.characters)}"] if string else [])
        at = string.end if string else at + 1
    runs = ([at for _, at in run] for _, run in groupby(enumerate(cells), lambda it: it[1] - it[0]))
    return "\n".join(
        [
            f"PROGRAM = [{', '.join(items)}]",
            f"DATA = {[range(run[0], run[-1] + 1) for run in runs]}",
            f"VARIABLES = {sorted(variables)}",
            "memory = Memory({address: PROGRAM[address] for run in DATA for address in run})",
            f"memory.stack = {'sys.maxsize' if stack is None else stack}",
        ]
    )
