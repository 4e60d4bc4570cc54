"""Every change that might be tried, ranked by its own weight and by the suspicion on its line."""

import ast
import re
from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import chain, islice, pairwise
from typing import NamedTuple

from aoclib import days
from aoclib.coach.tester.where import evidence
from aoclib.coach.tester.where.bench import Bench
from aoclib.coach.tester.where.borrowing import Stock
from aoclib.coach.tester.where.changes import KINDS, is_call
from aoclib.coach.tester.where.origins import Origins
from aoclib.coach.tester.where.source import Change, Source

MOST_REPEATS = 6
WHOLE_PUZZLE = 64  # times as long as a run that keeps to an example's number of rounds
NEAR_A_CRASH = 3  # times as suspicious: the lines that it was in, and some that feed the last
FEEDING = 3


class Candidate(NamedTuple):
    rank: float  # the lowest is tried first
    file: str
    lines: tuple[int, ...]
    changes: tuple[Change, ...]  # one, or the same one in several places
    patience: int = 1


def candidates(bench: Bench) -> Iterator[Candidate]:
    suspicion = bench.suspicion()
    near = set(bench.failing[0].result.stack)
    for end in evidence.crash(bench) + evidence.hang(bench):
        near.update([end, *islice(Origins(bench).behind(end), FEEDING)])
    for place in near & suspicion.keys():
        suspicion[place] *= NEAR_A_CRASH
    typed = " ".join(constant.default for constant in days.constants(bench.report.day))
    numbers = [int(number) for number in re.findall(r"\d+", typed)]
    for file, source in bench.parsed.items():
        weights = {line: weight for (name, line), weight in suspicion.items() if name == file}
        yield from candidates_in(file, source, weights, Stock(source, numbers))


def candidates_in(
    file: str, source: Source, suspicion: dict[int, float], stock: Stock
) -> Iterator[Candidate]:
    weights = {
        node: suspicion.get(line, 0) if (line := source.statement_line(node)) else 1
        for node in ast.walk(source.tree)
    }
    # A slip may be repeated on a line that the failing cases never reach.
    suspected = {source.of(it) for it in weights if weights[it] and isinstance(it, ast.expr)}
    best: dict[Hashable, Candidate] = {}  # Two kinds may make one change.
    alike: dict[Hashable, set[Hashable]] = defaultdict(set)
    for node, weight in weights.items():
        if weight or (isinstance(node, ast.expr) and source.of(node) in suspected):
            for change in chain(stock.changes(node), *(kind(source, node) for kind in KINDS)):
                if line := source.first_line_changed(change):
                    # A move is offered by the block round it, which may be the less suspect.
                    rank = -change.weight * max(weight, suspicion.get(line, 0))
                    it = Candidate(rank, file, (line,), (change,))
                    is_a_count = is_call(source.parents.get(node), "range")
                    if is_a_count and change.new in map(str, stock.numbers):
                        it = it._replace(patience=WHOLE_PUZZLE)
                    best[change[1:]] = min(it, best.get(change[1:], it))
                    for likeness in likenesses(source, node, change):
                        alike[likeness].add(change[1:])
    yield from (it for it in best.values() if it.rank)
    for group in set(map(frozenset, alike.values())):
        first, *_ = each = sorted(best[key] for key in group)
        changes = sorted((it.changes[0] for it in each), key=lambda it: it.start)
        is_apart = all(one.end <= other.start for one, other in pairwise(changes))
        if first.rank and 1 < len(each) <= MOST_REPEATS and is_apart:
            yield Candidate(first.rank / 2, file, tuple(it.lines[0] for it in each), (*changes,))


def likenesses(source: Source, node: ast.AST, change: Change) -> Iterator[Hashable]:
    """What it has in common with a change that mends the same slip in another place."""
    if not isinstance(node, ast.expr):
        return
    old = source.text[change.start : change.end]
    if isinstance(node, ast.Constant) and node.value not in (0, 1):
        yield old, change.new
    around = source.parents[node] if old == source.of(node) else node
    if isinstance(around, ast.expr | ast.Assign | ast.AugAssign):
        before = source.text[source.start(around) : change.start]
        after = source.text[change.end : source.end(around)]
        is_wrapped = old and old in change.new  # as "1" is for 1, and "2" for 2
        yield before, after, change.new.replace(old, "\0") if is_wrapped else (old, change.new)
