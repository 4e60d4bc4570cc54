"""Join instructions into expressions, and tests into conditions, without changing what they do."""

import ast
import re
from collections.abc import Iterable
from copy import deepcopy

from aoclib.intcode.decompiler.blocks import (
    Block,
    Blocks,
    expression,
    in_order,
    live_at_end,
    live_at_start,
    names,
    predecessors,
)

LONGEST = 75  # characters in a statement that is made of several
OPPOSITES = {ast.Lt: ast.GtE, ast.GtE: ast.Lt, ast.Eq: ast.NotEq, ast.NotEq: ast.Eq}


def tidy(blocks: Blocks) -> None:
    for _ in range(2):  # Folding empties some blocks, and makes others short enough to copy.
        join(blocks)
        live = live_at_start(blocks)
        for block in blocks.values():
            fold(block, live_at_end(block, live))
    join(blocks)
    while any(join_tests(blocks, at) for at in list(blocks)):
        pass


def join(blocks: Blocks) -> None:
    """Make one block of each straight run, and give each way to a short `return` its own copy."""
    start = next(iter(blocks))
    for block in blocks.values():
        for way, at in enumerate(block.next):
            passed = set()
            while not blocks[at].steps() and at not in passed:
                passed.add(at)
                block.next[way] = at = blocks[at].next[0]
    reached = [start]
    for at in reached:
        reached += [it for it in dict.fromkeys(blocks[at].next) if it not in reached]
    for at in blocks.keys() - reached:
        del blocks[at]
    before = predecessors(blocks)
    for at in reached:
        while at in blocks and len((block := blocks[at]).next) == 1 and block.next != [at]:
            rest = blocks[following := block.next[0]]
            if len(before[following]) == 1:
                del blocks[following]
            elif len(rest.statements) <= 2 and returns_a_value(rest):
                rest = deepcopy(rest)
                before[following].pop()
            else:
                break
            blocks[at] = Block(block.statements + rest.statements, rest.next, rest.test)


def returns_a_value(block: Block) -> bool:
    return any(isinstance(step, ast.Return) and step.value for step in block.statements)


def fold(block: Block, live: set[str]) -> None:
    """From the end backwards, move each value to where it is used, or drop it if it is not."""
    later: list[ast.AST] = [ast.Expr(block.test)] if block.test else []
    for step in block.statements[::-1]:
        match step:
            case ast.Assign([ast.Name(name)], value):
                later = placed(name, value, later, live) or [step, *later]
                later = [it for it in later if not isinstance(it, ast.Pass)]
            case _:
                later.insert(0, step)
    statements = [Simplifier().visit(step) for step in later]
    block.test = statements.pop().value if block.test else None
    block.statements = statements


def placed(name: str, value: ast.expr, later: list[ast.AST], live: set[str]) -> list[ast.AST]:
    """The steps that follow `name = value`, changed to do without it; none if they cannot."""
    passed: list[ast.AST] = []
    uses, crossed = [], []
    for node in (node for step in later for node in in_order(step)):
        if isinstance(node, ast.Name) and node.id == name:
            if isinstance(node.ctx, ast.Store):
                break
            uses.append(node)
            crossed = passed.copy()
        passed.append(node)
    else:
        if name in live:
            return [ast.Pass(), *later] * (ast.unparse(value) == name)
    if not uses:
        return [ast.Expr(value) if acts(ast.walk(value)) else ast.Pass(), *later]
    is_simple = isinstance(value, ast.Name | ast.Constant)
    user = next(step for step in later if uses[0] in ast.walk(step))
    is_short = len(uses) == 1 and len(spelled(value) + spelled(user)) <= LONGEST
    if not (is_simple or is_short) or clashes(value, crossed):
        return []
    return [Substitution(uses, value).visit(step) for step in later]


def spelled(step: ast.AST) -> str:
    """About as it will be written, when each slot has a letter for its name."""
    return re.sub(r"slot\d+", "x", ast.unparse(ast.fix_missing_locations(step)))


def clashes(value: ast.expr, crossed: list[ast.AST]) -> bool:
    """Whether anything could come out differently if `value` were worked out after `crossed`."""
    stored = {it.id for it in crossed if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store)}
    own = list(ast.walk(value))
    return (
        bool(stored & names(value))
        or (acts(own) and (acts(crossed) or looks(crossed)))
        or (looks(own) and acts(crossed))
    )


def acts(nodes: Iterable[ast.AST]) -> bool:
    """Whether they call something, or write to memory."""
    return any(
        isinstance(it, ast.Call)
        or (isinstance(it, ast.Subscript) and isinstance(it.ctx, ast.Store))
        for it in nodes
    )


def looks(nodes: Iterable[ast.AST]) -> bool:
    return any(isinstance(it, ast.Subscript) for it in nodes)


class Substitution(ast.NodeTransformer):
    def __init__(self, uses: list[ast.Name], value: ast.expr) -> None:
        self.uses, self.value = uses, value

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return deepcopy(self.value) if node in self.uses else node


class Simplifier(ast.NodeTransformer):
    """Intcode has no subtraction and no `not`, so programs spell them out."""

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        match self.generic_visit(node):
            case _ if not names(node):
                return expression(str(eval(ast.unparse(node), {})))  # It holds only numbers.
            case ast.BinOp(a, ast.Mult(), ast.UnaryOp(ast.USub(), ast.Constant(1))) | ast.BinOp(
                ast.UnaryOp(ast.USub(), ast.Constant(1)), ast.Mult(), a
            ):
                return ast.UnaryOp(ast.USub(), a)
            case ast.BinOp(a, ast.Add(), ast.UnaryOp(ast.USub(), b)):
                return ast.BinOp(a, ast.Sub(), b)
            case ast.BinOp(ast.UnaryOp(ast.USub(), a), ast.Add(), b) if not acts(ast.walk(node)):
                return ast.BinOp(b, ast.Sub(), a)
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        match self.generic_visit(node):
            case ast.Compare(ast.Compare() as test, [ast.Eq()], [ast.Constant(0)]):
                return negated(test)
        return node


def negated(test: ast.expr) -> ast.expr:
    match test:
        case ast.UnaryOp(ast.Not(), inner):
            return inner
        case ast.Compare(left, [sign], right):
            return ast.Compare(left, [OPPOSITES[type(sign)]()], right)
        case ast.BoolOp(sign, tests):
            other = ast.Or() if isinstance(sign, ast.And) else ast.And()
            return ast.BoolOp(other, list(map(negated, tests)))
    return ast.UnaryOp(ast.Not(), test)


def join_tests(blocks: Blocks, at: int) -> bool:
    """Two tests in a row that share a way out are one test, with `and` or `or`."""
    first = blocks[at]
    for way, following in enumerate(first.next if first.test else ()):
        second, shared = blocks[following], first.next[1 - way]
        if first.test and second.test and not second.statements and shared in second.next:
            if predecessors(blocks)[following] != [at] or following == at:
                continue
            is_turned = second.next[1 - way] != shared
            tests = first.test, negated(second.test) if is_turned else second.test
            sign = ast.Or if way else ast.And
            first.test = ast.BoolOp(sign(), [it for test in tests for it in joined_by(sign, test)])
            first.next = second.next[:: -1 if is_turned else 1]
            del blocks[following]
            return True
    return False


def joined_by(sign: type[ast.boolop], test: ast.expr) -> list[ast.expr]:
    return test.values if isinstance(test, ast.BoolOp) and isinstance(test.op, sign) else [test]
