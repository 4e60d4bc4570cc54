"""Catch an Intcode computer storing the right value at the wrong address.

People repeat that slip in each instruction that writes, so no one change mends it. A copy of the
program tells of each store and of the memory just before it, and we compare those with our own.
"""

import ast
import json
from collections.abc import Sequence
from typing import NamedTuple

from aoclib.coach.day import record
from aoclib.coach.tester.trials import Trial
from aoclib.coach.tester.where.bench import A_HANG, Bench, Place
from aoclib.coach.tester.where.running import Job
from aoclib.intcode import parse_program
from aoclib.intcode.watched import Watched

MOST_CELLS = MOST_STEPS = 100
MARK = "__store__"
# Cells are compared as text, which is how some computers keep them.
TELLER = f"""
class {MARK}:
    def __init__(self, *details):
        self.memory, self.size, self.file, self.line = details

    def __setitem__(self, address, value):
        import json, sys
        memory = self.memory
        if isinstance(address, int) and isinstance(memory, (list, dict)):
            cells = memory if isinstance(memory, list) else [*map(memory.get, range(self.size))]
            told = [list(map(str, cells[: self.size])), address, str(value), self.file, self.line]
            print("\\n{MARK}" + json.dumps(told), file=sys.stderr)
        memory[address] = value
"""


class Stray(NamedTuple):
    place: Place
    value: str
    address: int
    right_address: int


class Witness(Watched):
    """For each state of the memory, the values that were stored in it, and where."""

    def __init__(self, program: Sequence[int]) -> None:
        super().__init__(program)
        self.size = min(len(program), MOST_CELLS)
        self.stores: dict[tuple[str, ...], list[int]] = {}
        self.ran: set[int] = set()  # instructions

    def step(self) -> None:
        self.ran.add(self[self.ip])
        super().step()

    def store(self, address: int, value: int) -> None:
        before = (str(self[cell]) for cell in range(self.size))
        self.stores.setdefault((*before, str(value)), []).append(address)
        super().store(address, value)


def witnessed(bench: Bench, trial: Trial) -> Witness:
    witness = Witness(parse_program(trial.plain))
    witness.run(record(bench.report.day).inputs[bench.report.part - 1], steps=MOST_STEPS)
    return witness


def stray_store(bench: Bench) -> Stray | None:
    report, first = bench.report, bench.failing[0]
    inputs = record(report.day).inputs
    if not (inputs and report.failure and report.failure.input == first.trial.text):
        return None
    witness = witnessed(bench, first.trial)
    try:
        altered = {file: telling(text, file, witness.size) for file, text in bench.sources.items()}
    except SyntaxError:
        return None
    printed = bench.run(Job(first.trial.text, A_HANG, altered)).errors.split("\n")[:-1]
    told = [json.loads(line.removeprefix(MARK)) for line in printed if line.startswith(MARK)]
    made = {(*before, value, address) for before, address, value, *_ in told}
    # Of several stores in one state, the earlier ones went to some other list, or made room.
    last = {(*before, value): (address, value, *place) for before, address, value, *place in told}
    for state, (address, value, file, number) in last.items():
        right = witness.stores.get(state, [])
        if right and not any((*state, it) in made for it in right):
            return Stray((file, number), value, address, right[0])
    return None


def telling(text: str, file: str, size: int) -> str:
    tree = ast.parse(text)
    for node in list(ast.walk(tree)):
        match node:
            case ast.Assign([ast.Subscript(memory) as cell]):
                details = ast.Constant(size), ast.Constant(file), ast.Constant(node.lineno)
                cell.value = ast.Call(ast.Name(MARK), [memory, *details], [])
    futures = [it for it in tree.body if getattr(it, "module", "") == "__future__"]
    rest = [it for it in tree.body if it not in futures]
    return ast.unparse(ast.Module([*futures, *ast.parse(TELLER).body, *rest], []))
