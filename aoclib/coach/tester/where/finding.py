"""Gather the evidence, best kind first, and put it into words."""

from collections.abc import Callable, Sequence
from difflib import unified_diff
from typing import Literal, NamedTuple

from aoclib.coach.tester.report import Report
from aoclib.coach.tester.where import evidence
from aoclib.coach.tester.where.bench import Bench, Execute
from aoclib.coach.tester.where.repairs import Search
from aoclib.coach.tester.where.stores import stray_store

SECONDS = 15
NOT_OF_A_LINE = "unread", "pasted"  # causes
Kind = Literal["change", "store", "address", "crash", "only failing", "hang"]


class Clue(NamedTuple):
    kind: Kind
    file: str
    line: int
    text: str
    parts: Sequence[int]  # those that it is about
    change: str = ""  # the lines that go, each after "-", and those that come, each after "+"
    seen: str = ""  # what a store was seen to do


class Finding(NamedTuple):
    clues: Sequence[Clue] = ()
    note: str = ""

    def sentence(self, clue: Clue, name: str) -> str:
        """`name` is what the reader calls the clue's file."""
        place = f"line {clue.line} of {name}"
        if clue.kind == "change" and clue is not self.clues[0]:
            return f"So does one on {place}, instead."
        cases = f"every case of part {clue.parts[0]}" if len(clue.parts) == 1 else "every case"
        return {
            "change": f"One small change on {place} makes {cases} pass.",
            "store": f"On part {clue.parts[0]}'s case, {place} {clue.seen}.",
            "address": f"That address may have been worked out on {place}.",
            "crash": f"The program crashed on {place}. The cause may lie earlier.",
            "only failing": f"Of the cases that were watched, only failing ones run {place}.",
            "hang": f"When it was stopped, the program was going round the loop on {place}.",
        }[clue.kind]


def can_look(reports: Sequence[Report]) -> bool:
    failure = next((report.failure for report in reports if report.failure), None)
    return failure is not None and failure.cause not in NOT_OF_A_LINE


def is_unwritten(report: Report) -> bool:
    return report.failure is not None and report.failure.cause == "unwritten"


def find(
    reports: Sequence[Report],
    execute: Execute,
    own: str | None = None,
    progress: Callable[[str], object] = lambda _: None,
    seconds: float = SECONDS,
) -> Finding:
    """Where the fault is that `reports` tell of. `own` is the input that `examine` was given."""
    if not any(report.failure for report in reports):
        return Finding(note="No case fails, so there is no line to look for.")
    if not can_look(reports):
        return Finding(note="No line was looked for, as this is no fault of one line.")
    progress("Watching which lines each case runs")
    if reports[0].failure:  # A part 2 that is not written yet cannot be asked to pass.
        reports = [reports[0], *(it for it in reports[1:] if not is_unwritten(it))]
    bench = Bench(reports, execute)
    bench.watch_all()
    if not bench.failing:
        return Finding(note="No line was found: the failure did not come again under watch.")

    def clue(kind: Kind, file: str, line: int, parts: list[int], changed: str = "") -> Clue:
        source = bench.sources[file]
        text = source.split("\n")[line - 1].strip()
        return Clue(kind, file, line, text, parts, changed and difference(source, changed))

    search = Search(bench, own, seconds)
    if repairs := search.repairs(progress):
        return Finding([clue("change", it.file, it.line, it.parts, it.text) for it in repairs])
    note = f"None of the {search.tried:,} small changes that were tried makes every case pass."
    note = note if search.tried else ""
    if stray := stray_store(bench):
        seen = f"stores {stray.value} at address {stray.address}, not at {stray.right_address}"
        store, *earlier = (clue("address", *place, [bench.report.part]) for place in stray.places)
        return Finding([store._replace(kind="store", seen=seen), *earlier], note)
    kinds: dict[Kind, Callable[[Bench], list[tuple[str, int]]]] = {
        "only failing": evidence.only_when_failing,
        "crash": evidence.crash,
        "hang": evidence.hang,
    }
    for kind, gather in kinds.items():
        if places := gather(bench):
            return Finding([clue(kind, *place, [bench.report.part]) for place in places], note)
    return Finding(note=f"No line was found. {note}".strip())


def difference(old: str, new: str) -> str:
    lines = list(unified_diff(old.split("\n"), new.split("\n"), n=0, lineterm=""))[2:]
    return "\n".join(f"{line[0]} {line[1:]}" for line in lines if line[0] != "@")
