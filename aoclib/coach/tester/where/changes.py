"""The small changes that are tried: each undoes a slip that people make in any program."""

import ast
from collections.abc import Iterator
from itertools import combinations, pairwise
from math import tau

from aoclib.coach.tester.where.source import Change, Source

Changes = Iterator[Change]
SURE, LIKELY, FAIR, RARE = 1, 0.5, 0.2, 0.05  # weights
FIRST = 100  # A list that is kept and not copied does no harm until later, so no pass clears it.

# For each operator, the likeliest in its place, and then others.
OPERATORS: dict[type[ast.AST], list[str]] = {
    ast.Lt: ["<=", ">", "!=", ">=", "=="],
    ast.LtE: ["<", ">=", "==", ">"],
    ast.Gt: [">=", "<", "!=", "<=", "=="],
    ast.GtE: [">", "<=", "==", "<"],
    ast.Eq: ["!=", ">=", "<=", ">", "<"],
    ast.NotEq: ["==", ">", "<"],
    ast.In: ["not in"],
    ast.NotIn: ["in"],
    ast.Is: ["==", "is not"],
    ast.IsNot: ["!=", "is"],
    ast.Add: ["-", "*"],
    ast.Sub: ["+", "^"],
    ast.Mult: ["+", "//", "**"],
    ast.Div: ["//", "*", "%"],
    ast.FloorDiv: ["%", "/", "*"],
    ast.Mod: ["//"],
    ast.Pow: ["*"],
    ast.BitOr: ["&", "^", "-"],
    ast.BitAnd: ["|", "^", "-"],
    ast.BitXor: ["|", "&", "**"],
    ast.LShift: [">>"],
    ast.RShift: ["<<"],
    ast.And: ["or"],
    ast.Or: ["and"],
}
MISTAKEN_FOR_EACH_OTHER = [
    *("min max", "any all", "int round floor ceil", "int float", "len sum max", "list set sorted"),
    *("sorted reversed", "permutations combinations", "gcd lcm", "copy deepcopy", "sin cos"),
    *("pop popleft", "append appendleft extend", "get setdefault pop", "keys values items"),
    *("lower upper", "islower isupper isalpha", "strip rstrip lstrip", "find rfind"),
    *("index rindex", "union intersection difference symmetric_difference", "add discard"),
    *("remove discard", "read readline", "split splitlines", "startswith endswith"),
]
LAZY = "map", "filter", "zip", "reversed", "permutations"  # What they give can be read only once.
FULL_TURNS = {"atan2": str(tau), "arctan2": str(tau), "phase": str(tau), "degrees": "360"}


def operators(source: Source, node: ast.AST) -> Changes:
    joints: list[tuple[ast.expr, ast.AST, ast.expr]] = []
    match node:
        case ast.Compare(left, signs, rights):
            joints += zip([left, *rights], signs, rights, strict=False)
        case ast.BinOp(left, sign, right) | ast.AugAssign(left, sign, right):
            joints += [(left, sign, right)]
        case ast.BoolOp(word, values):
            joints += [(left, word, right) for left, right in pairwise(values)]
    suffix = "=" * isinstance(node, ast.AugAssign)
    for left, old, right in joints:
        for rank, new in enumerate(OPERATORS.get(type(old), [])):
            yield source.between(LIKELY if rank else SURE, left, right, new + suffix)
    match node:
        case ast.AugAssign(target, _, value):
            yield source.between(SURE, target, value, "=")
        case ast.Assign([ast.Name() | ast.Attribute() | ast.Subscript() as target], value):
            yield source.between(LIKELY, target, value, "+=")
            yield source.between(RARE, target, value, "-=")
            for choice in "min", "max":
                new = f"{choice}({source.of(target)}, {source.of(value)})"
                yield source.replace(RARE, value, new)
            if isinstance(target, ast.Subscript):
                kept = f"{source.of(target.value)}.get({source.of(target.slice)}, "
                yield source.replace(FAIR, value, f"{kept}{source.of(value)})")
        case ast.BinOp(left, ast.FloorDiv() | ast.Div(), right):  # rounded up
            yield source.loosely(FAIR, node, f"-(-{source.atom(left)} // {source.atom(right)})")


def constants(source: Source, node: ast.AST) -> Changes:
    match node:
        case ast.Constant(bool(value)):
            yield source.replace(SURE, node, str(not value))
        case ast.Constant(int(value)):
            for near in value + 1, value - 1:
                yield source.replace(SURE, node, str(near))
            for far in 0, 1, -value, value * 10, value // 10, value * 2, value // 2:
                yield source.replace(FAIR, node, str(far))
            for far in value + 2, value - 2, value * 1000:
                yield source.replace(RARE, node, str(far))
            if isinstance(parent := source.parents[node], ast.Compare) or is_call(parent, "count"):
                yield source.replace(FAIR, node, f'"{value}"')
        case ast.Constant(float(value)):
            for other in value / 1000, value * 1000, int(value):
                yield source.replace(LIKELY, node, str(other))
        case ast.Constant(str(value)) if r"\d" in value or "[0-9]" in value:
            signed = source.of(node).replace(r"\d", r"-?\d").replace("[0-9]", "-?[0-9]")
            yield source.replace(SURE, node, signed)
        case ast.Constant(str(value)) if len(value) == 1 and value.isdecimal():
            yield source.replace(FAIR, node, value)
            for digit in "012":
                yield source.replace(FAIR, node, f'"{digit}"')


def calls(source: Source, node: ast.AST) -> Changes:
    if not isinstance(node, ast.Call) or not isinstance(node.func, ast.Name | ast.Attribute):
        return
    name, end = source.of(node.func).rpartition(".")[2], source.end(node.func)
    for group in map(str.split, MISTAKEN_FOR_EACH_OTHER):
        for other in group if name in group else ():
            yield Change(SURE if len(group) == 2 else LIKELY, end - len(name), end, other)
    extras = {"pop": "0", "enumerate": "1", "sorted": "reverse=True", "sort": "reverse=True"}
    close = source.end(node) - 1
    if name in extras:
        yield Change(LIKELY, close, close, ", " * bool(node.args or node.keywords) + extras[name])
    if name == "range" and len(node.args) == 1:
        yield source.replace(FAIR, node.args[0], f"1, {source.of(node.args[0])}")
    if name == "strip" and not node.args:
        yield Change(FAIR, close, close, r'"\n"')
    if name in LAZY and not isinstance(source.parents[node], ast.For | ast.comprehension):
        yield source.replace(LIKELY, node, f"list({source.of(node)})")
    if turn := FULL_TURNS.get(name):
        yield source.loosely(SURE, node, f"{source.of(node)} % {turn}")
    match node.args:
        case [ast.BinOp(left, ast.Add(), right)]:  # done to the sum, and not to each term
            each = (f"{source.of(node.func)}({source.of(term)})" for term in (left, right))
            yield source.loosely(FAIR, node, " + ".join(each))
    given = sorted([*node.args, *node.keywords], key=source.start)  # type: ignore[arg-type]
    for index, dropped in enumerate(given):
        rest = ", ".join(source.of(it) for it in given if it is not dropped)  # type: ignore[arg-type]
        is_last = index == len(given) - 1
        yield source.replace(FAIR if is_last else RARE, node, f"{source.of(node.func)}({rest})")


def simplifications(source: Source, node: ast.AST) -> Changes:
    """Something that should not be there."""
    kept: list[ast.expr] = []
    match node:
        case ast.BinOp(left, _, right):
            kept = [left, right]
        case ast.UnaryOp(_, operand):
            kept = [operand]
        case ast.IfExp(_, body, orelse):
            kept = [body, orelse]
        case ast.Call(ast.Attribute(value), arguments):
            kept = [value, *arguments]
        case ast.Call(_, arguments):
            kept = arguments
        case ast.Subscript(value, ast.Slice() as cut):
            kept = [value]
            for bound in filter(None, (cut.lower, cut.upper, cut.step)):
                yield source.replace(LIKELY, bound, "")
        case ast.Subscript(_, index, ast.Load()):
            kept = [index]
        case ast.BoolOp(_, values):
            for left, right in pairwise(values):
                for one in left, right:
                    yield Change(LIKELY, source.start(left), source.end(right), source.of(one))
    for part in kept:
        assert isinstance(node, ast.expr)
        replace = source.replace if source.atom(part) == source.of(part) else source.loosely
        yield replace(LIKELY if part is kept[0] else FAIR, node, source.of(part))


def omissions(source: Source, node: ast.AST) -> Changes:
    """Something that is missing round a value."""
    parent = source.parents.get(node)
    kinds = ast.Name | ast.Attribute | ast.Subscript | ast.Call | ast.BinOp
    if not isinstance(node, kinds) or isinstance(getattr(node, "ctx", None), ast.Store):
        return
    if isinstance(parent, ast.Expr) or getattr(parent, "func", None) is node:
        return
    text, atom = source.of(node), source.atom(node)
    is_holder = isinstance(parent, ast.Attribute | ast.Subscript) and parent.value is node
    is_bound = isinstance(parent, ast.Slice) or is_call(parent, "range")
    is_series = getattr(parent, "iter", None) is node
    is_shared = isinstance(parent, ast.Assign | ast.Call | ast.Return | ast.Tuple | ast.keyword)
    if not (is_holder or is_series):
        for step in "+ 1", "- 1":
            yield source.loosely(SURE if is_bound else FAIR / 2, node, f"{text} {step}")
        yield source.replace(FAIR, node, f"abs({text})")
        is_of_an_angle = is_call(parent, *FULL_TURNS)  # On a grid, y points down.
        yield source.replace(SURE if is_of_an_angle else RARE * 2, node, f"-{atom}")
        for new in f"int({text})", f"max({text}, 0)":
            yield source.replace(RARE * 2, node, new)
        if isinstance(parent, ast.Compare):
            yield from (source.replace(RARE, node, f"{it}({text})") for it in ("str", "bool"))
    if is_call(node, *FULL_TURNS, "atan") or isinstance(getattr(node, "op", None), ast.Div):
        yield source.replace(LIKELY, node, f"round({text}, 9)")
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
        yield source.replace(
            FAIR, node, f"abs({source.of(node.left)}) + abs({source.of(node.right)})"
        )
    if isinstance(node, ast.Subscript) and not isinstance(node.slice, ast.Slice):
        yield source.replace(
            RARE * 2, node, f"{source.of(node.value)}.get({source.atom(node.slice)}, 0)"
        )
    if is_shared and isinstance(node, ast.Name | ast.Attribute | ast.Subscript):
        is_kept = isinstance(parent, ast.Assign) and text in parameters(source.scope(node))
        yield source.replace(FIRST if is_kept else LIKELY, node, f"{text}.copy()")
        yield source.replace(RARE, node, f'__import__("copy").deepcopy({text})')
    if is_call(node, "read", "readline", "read_text", "input"):
        yield source.replace(SURE, node, f"{text}.strip()")
    elif not isinstance(node, ast.BinOp):
        yield source.replace(RARE * 2, node, f"{text}.strip()")
    if is_series or is_shared:
        for new in f"sorted({text})", f"{atom}[::-1]", f"set({text})", f"list({text})":
            yield source.replace(FAIR if is_series else RARE / 2, node, new)
        for cut in "[1:]", "[:-1]":
            yield source.replace(RARE if is_series else RARE / 2, node, atom + cut)


def exchanges(source: Source, node: ast.AST) -> Changes:
    match node:
        case ast.Tuple(items) | ast.List(items) | ast.Call(_, items) | ast.Dict(_, items):
            for first, second in combinations(items, 2) if len(items) < 5 else pairwise(items):
                yield source.swap(LIKELY, first, second)
        case ast.IfExp(_, first, second):
            yield source.swap(LIKELY, first, second)
        case ast.Subscript(ast.Subscript(_, first), second):
            yield source.swap(LIKELY, first, second)
        case ast.BinOp(first, ast.Sub() | ast.FloorDiv() | ast.Div() | ast.Add(), second):
            yield source.swap(FAIR, first, second)
    # Two names that are in each other's place, such as `x` and `y`.
    if isinstance(node, ast.BinOp | ast.Call | ast.Tuple | ast.Compare):
        names = [it for it in ast.walk(node) if isinstance(it, ast.Name)]
        for first, second in combinations(sorted(names, key=source.start)[:6], 2):
            is_alike = len(first.id) == len(second.id)
            yield source.swap(FAIR if is_alike else RARE, first, second)


def conditions(source: Source, node: ast.AST) -> Changes:
    tests = node.ifs if isinstance(node, ast.comprehension) else []
    for test in [node.test] if isinstance(node, ast.If | ast.While | ast.IfExp) else tests:
        yield source.replace(FAIR, test, "True")
        yield source.replace(FAIR / 2, test, "False")
        if not isinstance(test, ast.Compare):
            yield source.replace(FAIR, test, f"not {source.atom(test)}")
        for value in test.values if isinstance(test, ast.BoolOp) else [test]:
            if isinstance(value, ast.UnaryOp):  # Zero is taken for nothing.
                yield source.replace(SURE, value, f"{source.atom(value.operand)} is None")
            elif not isinstance(value, ast.Compare | ast.Constant):
                for ending in "is not None", "> 0":
                    yield source.replace(LIKELY, value, f"{source.atom(value)} {ending}")


def missing_condition(source: Source, node: ast.AST) -> Changes:
    """An `else` after `a < b` that should not take `a == b`."""
    match node:
        case ast.If(ast.Compare(left, [ast.Lt() | ast.Gt()], [right]), [*_, last], [first, *_]):
            start = source.text.find("else", source.end(last), source.start(first))
            if start > 0:
                new = f"elif {source.of(left)} != {source.of(right)}"
                yield Change(LIKELY, start, start + len("else"), new)


def statements(source: Source, node: ast.AST) -> Changes:
    if isinstance(node, ast.stmt):
        start = source.start(node)
        words = ("if ", "while "), ("while ", "if "), ("if ", "elif "), ("elif ", "if ")
        for old, new in *words, ("break", "continue"), ("continue", "break"):
            if source.text.startswith(old, start):
                yield Change(FAIR, start, start + len(old), new)
    if isinstance(node, ast.Assign | ast.AugAssign | ast.Expr | ast.Break | ast.Continue):
        yield source.replace(FAIR, node, "pass")
    for block in getattr(node, "body", None), getattr(node, "orelse", None):
        for first, second in pairwise(block) if isinstance(block, list) else ():
            yield from moves(source, first, second)
        if isinstance(block, list) and len(block) > 1 and isinstance(node, ast.stmt):
            yield indented(source, block[-1], node.col_offset)


def missing_step(source: Source, node: ast.AST) -> Changes:
    match node:
        case ast.Expr(ast.Call() as call) if not is_call(call, "print"):
            yield source.replace(RARE, node, f"return {source.of(call)}")
        case ast.Assign(_, ast.ListComp() | ast.Call() as value) if ".split(" in source.of(value):
            yield source.replace(FAIR, value, f"list({source.of(value)}) + [0] * 10_000")  # memory
        case ast.If(test, [*_, last]):
            if any(isinstance(it, ast.For | ast.While) for it in source.around(node)):
                yield from (appended(source, last, word) for word in ("break", "continue"))
            match test:  # The best so far is not noted.
                case ast.Compare(left, [ast.Lt() | ast.Gt() | ast.LtE() | ast.GtE()], [right]):
                    for best, new in (left, right), (right, left):
                        if isinstance(best, ast.Name | ast.Attribute):
                            yield appended(source, last, f"{source.of(best)} = {source.of(new)}")


def appended(source: Source, after: ast.stmt, line: str) -> Change:
    margin = source.text[source.starts[after.lineno] : source.start(after)]
    end = source.starts[(after.end_lineno or 0) + 1] - 1
    return Change(FAIR / 2, end, end, f"\n{margin}{line}")


def missing_start(source: Source, node: ast.AST) -> Changes:
    """Something that is not set before its loop, or not set afresh for each round."""
    if not isinstance(node, ast.For | ast.While):
        return
    for step in ast.walk(node):
        if isinstance(step, ast.AugAssign) and isinstance(step.target, ast.Name):
            yield inserted(source, node, f"{step.target.id} = 0")
    for earlier in ast.iter_child_nodes(source.parents[node]):
        if isinstance(earlier, ast.Assign) and earlier.lineno < node.lineno:
            yield inserted(source, node.body[0], source.of(earlier))


def inserted(source: Source, before: ast.stmt, line: str) -> Change:
    start = source.start(before)
    return Change(
        FAIR, start, start, f"{line}\n{source.text[source.starts[before.lineno] : start]}"
    )


def moves(source: Source, first: ast.stmt, second: ast.stmt) -> Changes:
    """A statement that is too early or too late, or belongs in the block beside it."""
    if isinstance(first, ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom):
        return
    yield source.swap(FAIR / 2, first, second)
    if isinstance(first, ast.For | ast.While | ast.If):
        yield indented(source, second, first.body[-1].col_offset)


def indented(source: Source, statement: ast.stmt, column: int) -> Change:
    start, end = source.starts[statement.lineno], source.end(statement)
    lines = source.text[start:end].split("\n")
    margin = (lines[0][0] if lines[0][0] == "\t" else " ") * column
    new = "\n".join(margin + line[statement.col_offset :] for line in lines)
    return Change(FAIR, start, end, new)


def parameters(scope: ast.AST) -> list[str]:
    return [it.arg for it in scope.args.args] if isinstance(scope, ast.FunctionDef) else []


def is_call(node: ast.AST | None, *names: str) -> bool:
    function = node.func if isinstance(node, ast.Call) else None
    return getattr(function, "id", getattr(function, "attr", None)) in names


KINDS = (
    *(operators, constants, calls, simplifications, omissions, exchanges),
    *(conditions, missing_condition, missing_step, missing_start, statements),
)
