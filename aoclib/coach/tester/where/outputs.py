"""Pin down the output instruction of an Intcode computer.

Every case has an output, so no line of it is run by failing cases alone. But its lines are the
ones that run eight times as often when a program has eight outputs as when it has one.
"""

import re

from aoclib.coach.day import record
from aoclib.coach.tester.trials import Trial
from aoclib.coach.tester.where.bench import A_HANG, Bench, Place
from aoclib.coach.tester.where.stores import witnessed
from aoclib.intcode.assembler import assemble
from aoclib.intcode.instructions import OUTPUT

EXTRA = 7  # instructions
# A line that only picks the instruction, or moves on from it as `ip += 2` does.
IDLE = re.compile(r"\s*((el)?if .*:|[\w.]+ *\+?= *([\w.]+ *\+ *)?\d+)\s*(#|$)")


def untried_output(bench: Bench) -> int | None:
    """The failing case's output instruction, if passing cases run all of its others."""
    if not record(bench.report.day).inputs:
        return None
    shown, *passing = (witnessed(bench, it.trial).ran for it in [bench.failing[0], *bench.passing])
    new = shown.difference(*passing)
    return new.pop() if len(new) == 1 and min(new) % 100 == OUTPUT else None


def output_lines(bench: Bench) -> list[Place]:
    def counts(extra: str) -> dict[Place, int]:
        code = ["in [id]", *[extra] * EXTRA, "out [id]", "halt", "id: data 0", "zero: data 0"]
        text = ",".join(map(str, assemble("\n".join(code))))
        return bench.watch(Trial(text, text, None, {}, {}), A_HANG).counts

    outputs, sums = counts("out [zero]"), counts("add [zero], [zero], [zero]")
    return [
        place
        for place, count in sorted(outputs.items())
        if count == (1 + EXTRA) * sums.get(place, 0) and not IDLE.match(bench.text(place))
    ]
