"""Which earlier cells must run before a cell can. In doubt, a cell is needed."""

import ast
import re
from collections.abc import Iterator, Sequence
from symtable import SymbolTable, symtable

DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
ONLY_SHOWS = re.compile(r"(viz|scenes)\.")
EVERYTHING = "*"


class Names:
    """What one cell does with global names."""

    def __init__(self, source: str) -> None:
        self.reads: set[str] = set()  # before it has bound them itself
        self.binds: set[str] = set()
        self.assigns: set[str] = set()  # bound to data, which a later cell could alter
        self.handles: set[str] = set()  # used by statements that could alter them
        self.functions: dict[str, set[str]] = {}  # with the names that each reads
        try:
            self._read(ast.parse(source).body)
        except (SyntaxError, ValueError):  # Whoever needs it should hear of this error.
            self.binds = set(re.findall(r"^(?:def |class )?(\w+) *[=(:,]", source, re.MULTILINE))

    def _read(self, statements: list[ast.stmt]) -> None:
        known: set[str] = set()
        for statement in statements:
            code = ast.unparse(statement)
            table = symtable(code, "cell", "exec")
            reads = set(globals_read(table)) | set(augmented(statement))
            binds = {symbol.get_name() for symbol in table.get_symbols() if symbol.is_local()}
            if isinstance(statement, ast.For):
                reads -= names_in(statement.target) - names_in(statement.iter)
            self.reads |= reads - known
            self.binds |= binds | ({EVERYTHING} if code.endswith("import *") else set())
            if isinstance(statement, (*DEFINITIONS, ast.Assign)):
                known |= binds
            if isinstance(statement, DEFINITIONS):
                self.functions |= dict.fromkeys(binds, reads)
            elif not ONLY_SHOWS.match(code):
                self.assigns |= binds
                self.handles |= reads


def needed(sources: Sequence[str], target: int) -> list[int]:
    """The cells to run, in order. The first sets the chapter up, and the last is `target`."""
    cells = [Names(source) for source in sources[: target + 1]]
    data = {name for cell in cells for name in cell.assigns if not name.isupper()} - {"text"}
    changes = [cell.binds | (through_calls(cell.handles, cells) & data) for cell in cells]
    chosen = {0, target}
    while True:
        wanted = {EVERYTHING}.union(*(cells[index].reads for index in chosen - {0} | {target}))
        more = {index for index in range(target) if changes[index] & wanted} - chosen
        if not more:
            return sorted(chosen)
        chosen |= more


def through_calls(names: set[str], cells: list[Names]) -> set[str]:
    """`names`, and all that the functions among them read."""
    reached = names.union(*(cell.functions.get(name, ()) for cell in cells for name in names))
    return names if reached == names else through_calls(reached, cells)


def globals_read(table: SymbolTable) -> Iterator[str]:
    for symbol in table.get_symbols():
        if symbol.is_global() and (symbol.is_referenced() or symbol.is_declared_global()):
            yield symbol.get_name()
    for inner in table.get_children():
        yield from globals_read(inner)


def augmented(statement: ast.stmt) -> Iterator[str]:
    """The names in `name += 1`, which a symbol table does not count as read."""
    if not isinstance(statement, DEFINITIONS):
        for node in ast.walk(statement):
            if isinstance(node, ast.AugAssign):
                yield from names_in(node.target)


def names_in(node: ast.AST) -> set[str]:
    return {inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name)}
