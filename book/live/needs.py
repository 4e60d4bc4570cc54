"""Which earlier cells must run before a cell can. In doubt, a cell is needed."""

import ast
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from symtable import SymbolTable, symtable

DEFINITIONS = (ast.FunctionDef, ast.ClassDef)
ONLY_SHOWS = re.compile(r"(viz|scenes)\.")
MODULES_WITH_STATE = {"decimal", "os", "random"}
ONLY_LOOK = {"copy", "count", "get", "index", "items", "keys", "values"}  # methods
SEE_EVERYTHING = {"dir", "eval", "exec", "globals", "locals", "vars"}
EVERYTHING = "*"


class Names:
    """What one cell does with global names."""

    def __init__(self, source: str) -> None:
        self.reads: set[str] = set()  # before it has bound them itself
        self.binds: set[str] = set()
        self.imports: set[str] = set()
        self.assigns: set[str] = set()  # bound to data, which a later cell could alter
        self.handles: set[str] = set()  # used by statements that could alter them
        self.alters: set[str] = set()  # in plain sight, even if only inside a function
        self.links: list[tuple[str, set[str]]] = []  # a name, and those that it may hold or use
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
            if isinstance(statement, ast.Import | ast.ImportFrom):
                self.imports |= binds
                reads = MODULES_WITH_STATE.intersection(code.split()) - binds
                if code.startswith("from computer "):  # On day 9, earlier cells are that file.
                    reads |= binds
            elif isinstance(statement, DEFINITIONS):
                self.handles.update(*map(names_in, statement.decorator_list))
            elif ONLY_SHOWS.match(code):
                self.handles |= reads & set(called_inside(statement))
            else:
                self.assigns |= binds
                self.handles |= reads
            self.links += [(name, reads) for name in binds]
            self.alters |= set(altered(statement))
            self.reads |= reads - known
            self.binds |= binds
            if code.endswith("import *") or code.startswith("sys.set"):
                self.binds.add(EVERYTHING)
            if isinstance(statement, (*DEFINITIONS, ast.Import, ast.ImportFrom, ast.Assign)):
                known |= binds


names_of = lru_cache(maxsize=100)(Names)


def needed(sources: Sequence[str], target: int, edited: Collection[int] = ()) -> list[int]:
    """The cells to run, in order. The first sets the chapter up, and the last is `target`.

    The book's cells keep to its habits: `CAPITALS` change only in plain sight, and pictures change
    nothing. An `edited` cell might do anything, so it always runs.
    """
    cells = [names_of(source) for source in sources[: target + 1]]
    links: dict[str, set[str]] = defaultdict(set)
    changeable = set()
    for index, cell in enumerate(cells):
        for name, others in cell.links:
            links[name] |= others
        changeable |= cell.alters | {name for name in cell.assigns if not name.isupper()}
        if index in edited and index < target:
            changeable |= cell.binds | cell.reads
    changeable &= set(links) - {"text"}.union(*(cell.imports for cell in cells))
    changeable |= MODULES_WITH_STATE

    chosen = [target]
    wanted = reached(cells[target].reads, links) | {EVERYTHING}
    for index in reversed(range(target)):
        cell = cells[index]
        changes = cell.binds | (reached(cell.handles, links) & changeable)
        if index == 0 or index in edited or changes & wanted or wanted & SEE_EVERYTHING:
            chosen.append(index)
            wanted |= reached(cell.reads, links)
    return chosen[::-1]


def reached(names: Iterable[str], links: dict[str, set[str]]) -> set[str]:
    """`names`, all that they are linked to, and so on."""
    found = set(names)
    while more := set().union(*(links.get(name, ()) for name in found)) - found:
        found |= more
    return found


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


def altered(statement: ast.stmt) -> Iterator[str]:
    """The names in the likes of `name.append(1)`, `name[0] = 1` and `global name`."""
    for node in ast.walk(statement):
        match node:
            case ast.Call(ast.Attribute(owner, method)) if method not in ONLY_LOOK:
                yield from names_in(owner)
            case ast.Subscript(owner, ctx=use) | ast.Attribute(owner, ctx=use):
                yield from () if isinstance(use, ast.Load) else names_in(owner)
            case ast.Global(names):
                yield from names


def called_inside(statement: ast.stmt) -> Iterator[str]:
    """The names in the calls that make a picture's arguments, as in `scenes.draw(next(name))`."""
    calls = [node for node in ast.walk(statement) if isinstance(node, ast.Call)]
    for call in calls[1:]:
        yield from names_in(call)


def names_in(node: ast.AST) -> set[str]:
    return {inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name)}
