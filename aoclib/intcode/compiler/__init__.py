"""Compile a subset of Python to Intcode.

    from aoclib.intcode.runtime import read, write

    SCALE = 3
    totals = [0] * 10

    def main() -> None:
        for i in range(len(totals)):
            totals[i] += SCALE * read()
            write(totals[i])

    if __name__ == "__main__":
        main()

A program opens with its declarations: imports, functions, and assignments of constant values.
Every list is made there, with `[1, 2]`, `[0] * N`, `A + B` or `[f for i in range(N)]`, and keeps
its length. The first statement of any other kind starts the code that runs.

Types       `int` and `bool`, `str`, and `list[T]` of any of these. A variable keeps its type.
            Parameters and results are annotated. Lists and strings are passed by reference.
Statements  `=` (also `a, b = b, a` and `q, r = divmod(a, b)`), `+=` `-=` `*=` `//=` `%=`,
            `if`, `while`, `for` over a list, a string or a `range` with a constant step, `break`,
            `continue`, `pass`, `def` at the top level (recursion is fine), `return`, `global`.
Operators   `+` `-` `*` `//` `%`, `**` between constants, comparisons and chains of them,
            `x in (a, b)`, `and` `or` `not`, `a if c else b`, `items[i]`, `items[-i]`.
Built-ins   `abs`, `min`, `max`, `len`, `ord`, `chr`, `int`, `bool`.
Runtime     `read`, `write`, `write_text`, `halt`, `first_opcode`, from `aoclib.intcode.runtime`.
Strings     can be indexed, measured, looped over and written. One character of a string can be
            compared with another or given to `ord`, but is not itself a `str`.

Anything else is refused with its line number, unless it is nested too deeply for Python itself to
read. What compiles behaves as it does on CPython, with two exceptions. A computed index may be
negative only if it is written with a minus in front, as in `items[-1 - i]`. And where CPython would
raise an exception (an index out of range, a variable not yet set), the result is undefined, except
that division by zero stops the machine with a fault.
"""

import re

from aoclib.errors import LimitError
from aoclib.intcode.assembler import assemble
from aoclib.intcode.compiler.linker import link
from aoclib.intcode.compiler.source import Planted, parse_source
from aoclib.intcode.program import Program

__all__ = ["Planted", "compile_source", "compile_to_assembly"]


def compile_source(source: str, /, **constants: Planted) -> Program:
    """The Intcode for `source`. Keywords replace the values of its top-level assignments."""
    listing = compile_to_assembly(source, **constants)
    try:
        return assemble(listing)
    except LimitError as error:  # Its line number would be the listing's, not the source's.
        raise LimitError(re.sub(r"^Line \d+: ", "", error.cause), error.cure) from None


def compile_to_assembly(source: str, /, **constants: Planted) -> str:
    """The assembly listing for `source`, with each line of Python above its translation."""
    return link(parse_source(source, constants), source)
