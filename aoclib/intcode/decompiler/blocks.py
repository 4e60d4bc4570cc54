"""A function as blocks of Python statements, and which variables matter where."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, field

UNSET = "UNSET"  # what a call leaves in a variable that it has used for its own ends


@dataclass
class Call:
    """A call whose arguments and results are not known yet."""

    base: int  # the slot that holds the return address, after which the arguments come
    callees: list[int]
    pointer: str = ""  # the expression that chooses among them
    filled: int = 0  # for a call through a pointer: how many slots were written for it


@dataclass
class Block:
    """It ends by going to `next[0]`, or to `next[1]` if it has a `test` and that is false."""

    statements: list[ast.stmt] = field(default_factory=list)
    next: list[int] = field(default_factory=list)
    test: ast.expr | None = None
    call: Call | None = None
    returns: bool = False

    def steps(self) -> list[ast.AST]:
        return [*self.statements, *([self.test] if self.test else [])]


Blocks = dict[int, Block]


def statement(text: str) -> ast.stmt:
    return ast.parse(text).body[0]


def expression(text: str) -> ast.expr:
    return ast.parse(text, mode="eval").body


def in_order(node: ast.AST) -> Iterator[ast.AST]:
    """The parts of a statement, in the order in which Python works them out."""
    is_store = isinstance(node, ast.Assign)
    for child in [*ast.iter_child_nodes(node)][:: -1 if is_store else 1]:
        yield from in_order(child)
    yield node


def names(node: ast.AST, use: type[ast.expr_context] = ast.Load) -> set[str]:
    found = (it for it in ast.walk(node) if isinstance(it, ast.Name))
    return {name.id for name in found if isinstance(name.ctx, use)}


def predecessors(blocks: Blocks) -> dict[int, list[int]]:
    found: dict[int, list[int]] = {at: [] for at in blocks}
    for at, block in blocks.items():
        for following in block.next:
            found[following].append(at)
    return found


def live_at_start(blocks: Blocks) -> dict[int, set[str]]:
    """For each block, the variables whose values on the way in may yet be read."""
    effects = {
        at: [(names(step), names(step, ast.Store)) for step in block.steps()[::-1]]
        for at, block in blocks.items()
    }
    live: dict[int, set[str]] = {at: set() for at in blocks}
    waiting, before = list(blocks), predecessors(blocks)
    while waiting:
        needed = live_at_end(blocks[at := waiting.pop()], live)
        for read, written in effects[at]:
            needed = needed - written | read
        if needed != live[at]:
            live[at] = needed
            waiting += before[at]
    return live


def live_at_end(block: Block, live: dict[int, set[str]]) -> set[str]:
    return {name for following in block.next for name in live[following]}
