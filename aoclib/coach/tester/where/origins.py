"""Follow a value back to the lines that set it, among those that the failing case ran."""

import ast
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from aoclib.coach.tester.where.bench import Bench, Place
from aoclib.coach.tester.where.source import Source

COMMON_METHODS = {name for kind in (dict, set, str, deque) for name in dir(kind)}


class Step(NamedTuple):
    file: str
    statement: ast.stmt

    @property
    def line(self) -> int:
        return self.statement.lineno


class Origins:
    def __init__(self, bench: Bench) -> None:
        self.sources, places = bench.parsed, bench.failing[0].places
        steps = (
            Step(file, node)
            for file, source in self.sources.items()
            for node in source.parents
            if isinstance(node, ast.stmt) and (file, node.lineno) in places
        )
        self.ran = sorted(steps, key=lambda it: (-it.line, -it.statement.col_offset))

    def behind(self, place: Place, is_store: bool = False) -> dict[Place, str]:
        """The lines that feed `place`, or a store's address, nearest first. Each has its link."""
        file, line = place
        waiting = [it for it in self.ran if it.file == file and it.line <= line][:1]
        found = {place: ""}
        for step in waiting:
            read = heading(step.statement)
            if is_store and step is waiting[0]:
                addresses = (it.slice for it in read[:1] if isinstance(it, ast.Subscript))
                read = [it for it in addresses if isinstance(it, ast.Name | ast.Call)]
            for origin, link in [*self.returns(step, read), *self.settings(step, read)]:
                if (origin.file, origin.line) not in found:
                    found[origin.file, origin.line] = f"Line {step.line} {link}"
                    waiting.append(origin)
        del found[place]
        return found

    def returns(self, step: Step, read: list[ast.expr]) -> Iterator[tuple[Step, str]]:
        for call in (it for it in within(read) if isinstance(it, ast.Call)):
            owner, _, name = self.sources[step.file].of(call.func).rpartition(".")
            for it in () if owner and name in COMMON_METHODS else self.ran:
                is_return = isinstance(it.statement, ast.Return)
                if is_return and getattr(self.scope(it), "name", None) == name:
                    yield it, f'calls "{name}", which returns'

    def settings(self, step: Step, read: list[ast.expr]) -> Iterator[tuple[Step, str]]:
        """For each variable, the nearest in the same function: above, or in the last round."""
        source = self.sources[step.file]
        loops = [it for it in source.around(step.statement) if isinstance(it, ast.For | ast.While)]
        if isinstance(step.statement, ast.For):
            del loops[0]  # Its heading is worked out before the first round.
        local = [it for it in self.ran if self.scope(it) is self.scope(step)]
        above = [it for it in local if it.line < step.line]
        rounds = [
            it
            for loop in loops
            for it in above + local
            if loop.lineno <= it.line <= (loop.end_lineno or 0)
        ]
        wanted = variables(source, read, ast.Load)
        for it in rounds + above:
            names = wanted & variables(source, heading(it.statement), ast.Store)
            wanted -= names
            yield from ((it, f'uses "{name}", which is set') for name in sorted(names))

    def scope(self, step: Step) -> ast.AST:
        source = self.sources[step.file]
        return source.scope(source.parents[step.statement])


def heading(statement: ast.stmt) -> list[ast.expr]:
    """Its own expressions, without those of the statements inside it."""
    return [it for it in ast.iter_child_nodes(statement) if isinstance(it, ast.expr)]


def within(expressions: list[ast.expr]) -> Iterator[ast.AST]:
    return (node for it in expressions for node in ast.walk(it))


def variables(source: Source, expressions: list[ast.expr], use: type[ast.AST]) -> set[str]:
    """Less those that belong to a comprehension or a lambda."""
    nodes = list(within(expressions))
    private = {it.arg for it in nodes if isinstance(it, ast.arg)}
    loops = [it.target for it in nodes if isinstance(it, ast.comprehension)]
    private |= {it.id for it in within(loops) if isinstance(it, ast.Name)}
    named = (it for it in nodes if isinstance(it, ast.Name | ast.Attribute))
    return {source.of(it) for it in named if isinstance(it.ctx, use)} - private
