"""Changes that put one of the program's own names, constants or expressions in another's place."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from aoclib.coach.tester.where.changes import FAIR, LIKELY, RARE, Changes, is_call
from aoclib.coach.tester.where.source import Change, Source

NUMBER = re.compile(r"\b\d+\b")
CLOSEST = 8  # of a kind, for each place


class Stock:
    """What a file has to lend. `numbers` are the puzzle's own constants."""

    def __init__(self, source: Source, numbers: Iterable[int]) -> None:
        self.source, self.numbers = source, list(numbers)
        self.uses: dict[str, list[ast.expr]] = defaultdict(list)
        self.scopes: dict[ast.AST, ast.AST] = {}
        self.texts: dict[ast.AST, str] = {}
        for node in ast.walk(source.tree):
            if isinstance(node, ast.expr) and (kind := self.kind(node)):
                self.uses[kind].append(node)
                self.scopes[node], self.texts[node] = source.scope(node), source.of(node)

    def kind(self, node: ast.expr) -> str:
        """Only those of one kind stand in for each other."""
        parent = self.source.parents[node]
        if getattr(parent, "func", None) is node:
            return "function" if isinstance(node, ast.Name) else "method"
        match node:
            case ast.Constant(int(value)) if value > 1:
                return "number"
            case ast.Constant(str(value)) if len(value) < 12:
                # Another label would mend nothing, but might hide a wrong number from the judge.
                is_printed = is_call(parent, "print") or isinstance(parent, ast.JoinedStr)
                return "" if is_printed and len(value) > 1 else "text"
            case ast.Name() | ast.Attribute():
                return "name"
            case ast.Subscript() | ast.Call() | ast.BinOp() if not isinstance(parent, ast.Expr):
                return "value"
            case ast.IfExp():
                return "choice"
        return ""

    def closest(self, node: ast.expr, kind: str) -> list[str]:
        """Others of a kind, those that are written alike and nearby first."""
        text, scope = self.source.of(node), self.source.scope(node)
        scores: dict[str, float] = {}
        for other in self.uses[kind]:
            is_local = self.scopes[other] is scope
            is_global = isinstance(self.scopes[other], ast.Module) and kind == "name"
            is_field = isinstance(other, ast.Attribute) and isinstance(node, ast.Attribute)
            if is_local or is_global or is_field or kind not in ("name", "value"):
                new = self.texts[other]
                nearness = is_local / 4 + 1 / (2 + abs(other.lineno - node.lineno))
                scores[new] = max(scores.get(new, 0), likeness(text, new) + nearness)
        if kind == "name" and isinstance(scope, ast.FunctionDef):
            for parameter in scope.args.args:
                scores.setdefault(parameter.arg, 1)  # It is odd that it is never used.
        scores.pop(text, None)
        return sorted(scores, key=lambda new: -scores[new])[:CLOSEST]

    def changes(self, node: ast.AST) -> Changes:
        source = self.source
        if isinstance(node, ast.Constant) and node.value in (0, 1):  # as in `x + 1` for `x + step`
            for rank, new in enumerate(self.closest(node, "name")):
                yield source.replace(FAIR / (1 + rank), node, new)
        if not isinstance(node, ast.expr) or not (kind := self.kind(node)):
            return
        weight = LIKELY if kind in ("name", "text") else FAIR
        if isinstance(getattr(node, "ctx", None), ast.Store):
            weight /= 2
        own_numbers = NUMBER.findall(source.of(node)) if kind == "value" else []
        for rank, new in enumerate(self.closest(node, kind)):
            yield source.replace(weight / (1 + rank), node, new)
            for number in own_numbers[-1:]:  # as in `read(2)` for `memory[ip + 2]`
                yield source.replace(weight / (1 + rank / 2), node, NUMBER.sub(number, new))
        if other := {"name": "value", "value": "name", "number": "name"}.get(kind):
            for rank, new in enumerate(self.closest(node, other)):
                yield source.replace(RARE * 2 / (1 + rank), node, new)
        if kind == "number":
            yield from (source.replace(LIKELY, node, str(number)) for number in self.numbers)
        if kind in ("name", "value") and isinstance(getattr(node, "ctx", ast.Load()), ast.Load):
            yield from self.completions(node)
            yield from self.as_elsewhere(node)

    def as_elsewhere(self, node: ast.expr) -> Changes:
        """What is done to the same value nearby: `base + memory[ip]` for `base + ip`."""
        text, end = self.source.of(node), self.source.end(node)
        for other in self.uses["value"]:
            match other:
                case ast.Subscript(_, inner) | ast.Call(_, [inner]) if (
                    self.scopes[other] is self.scopes[node]
                    and other is not self.source.parents[node]
                ):
                    tail = self.source.of(inner)
                    if re.search(rf"(^|[-+] *){re.escape(tail)}$", text):
                        yield Change(FAIR, end - len(tail), end, self.texts[other])
        for choice in self.uses["choice"]:  # `a if is_immediate else memory[a]` for `memory[a]`
            assert isinstance(choice, ast.IfExp)
            if text in map(self.source.of, (choice.body, choice.orelse)):
                yield self.source.loosely(LIKELY, node, self.texts[choice])

    def completions(self, node: ast.expr) -> Changes:
        """What is done to other values nearby, such as `memory[…]` or `… % size`, done to it."""
        source, text = self.source, self.source.of(node)
        for rank, (before, after) in enumerate(self.forms(node)[:3]):
            inside = source.atom(node) if before == "(" else text
            yield source.replace(RARE * 2 / (1 + rank), node, before + inside + after)
            if isinstance(node, ast.BinOp):
                sign = source.text[source.end(node.left) : source.start(node.right)]
                both = (before + source.of(side) + after for side in (node.left, node.right))
                yield source.replace(RARE * 2 / (1 + rank), node, sign.join(both))
        for rank, name in enumerate(self.closest(node, "name")[:4]):
            for sign in "+-*":
                yield source.loosely(RARE / 2 / (1 + rank), node, f"{text} {sign} {name}")

    def forms(self, node: ast.expr) -> list[tuple[str, str]]:
        """What stands before and after a value in each, nearest first."""
        source, found = self.source, []
        others = (it for it in self.uses["value"] if self.scopes[it] is self.scopes[node])
        for other in sorted(others, key=lambda it: abs(it.lineno - node.lineno))[: 3 * CLOSEST]:
            match other:
                case ast.Subscript(holder, index) if not isinstance(index, ast.Slice):
                    found.append((f"{source.of(holder)}[", "]"))
                case ast.Call(function, [_]):
                    found.append((f"{source.of(function)}(", ")"))
                case ast.BinOp(_, ast.Mod(), size):
                    found.append(("(", f" % {source.atom(size)})"))
        return list(dict.fromkeys(found))


@lru_cache(maxsize=2**16)
def likeness(first: str, second: str) -> float:
    """From 0 to 1: the share of their words that they have in common, and of their length."""
    ours, theirs = (set(re.findall(r"[a-z]{2,}|\S", text.lower())) for text in (first, second))
    shared = len(ours & theirs) / (len(ours | theirs) or 1)
    return 0.8 * shared + 0.2 * (len(first) == len(second))
