"""Gather the evidence, best kind first, and put it into words."""

from collections.abc import Callable, Iterator, Sequence
from difflib import unified_diff
from typing import Literal, NamedTuple

from aoclib.coach.tester.report import Report
from aoclib.coach.tester.where import evidence
from aoclib.coach.tester.where.bench import MOST, Bench, Execute, Place
from aoclib.coach.tester.where.origins import Origins
from aoclib.coach.tester.where.outputs import output_lines, untried_output
from aoclib.coach.tester.where.repairs import Repair, Search
from aoclib.coach.tester.where.stores import stray_store

SECONDS = 15
NOT_OF_A_LINE = "unread", "pasted"  # causes
Kind = Literal["change", "again", "store", "output", "only failing", "crash", "hang", "origin"]


class Clue(NamedTuple):
    kind: Kind
    file: str
    line: int
    text: str
    parts: Sequence[int]  # those that it is about
    change: str = ""  # the lines that go, each after "-", and those that come, each after "+"
    detail: str = ""  # what its sentence needs besides


class Finding(NamedTuple):
    clues: Sequence[Clue] = ()
    note: str = ""

    def sentence(self, clue: Clue, name: str) -> str:
        """`name` is what the reader calls the clue's file."""
        place = f"line {clue.line} of {name}"
        if clue.kind == "change" and clue is not self.clues[0]:
            return f"So does one on {place}{clue.detail or ','} instead."
        cases = f"every case of part {clue.parts[0]}" if len(clue.parts) == 1 else "every case"
        return {
            "change": f"One small change on {place}{clue.detail} makes {cases} pass.",
            "again": f"The same change is made on {place}.",
            "store": f"On part {clue.parts[0]}'s case, {place} {clue.detail}.",
            "output": f"{clue.detail} The output instruction runs {place}.".strip(),
            "crash": f"The program crashed on {place}. The cause may lie earlier.",
            "only failing": f"Of the cases that were watched, only failing ones run {place}.",
            "hang": f"When it was stopped, the program was going round the loop on {place}.",
            "origin": f"{clue.detail} on {place}.",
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
    search = Search(bench, own, seconds)
    if repairs := search.repairs(progress):
        return Finding([clue for repair in repairs for clue in clues_of(bench, repair)][:MOST])
    tried = len(search.tried)
    note = f"None of the {tried:,} small changes that were tried makes every case pass."
    note = note if tried else ""
    clues = other_clues(bench)[:MOST]
    return Finding(clues, note if clues else f"No line was found. {note}".strip())


def clue_at(bench: Bench, kind: Kind, place: Place, detail: str = "") -> Clue:
    return Clue(kind, *place, bench.text(place).strip(), [bench.report.part], detail=detail)


def clues_of(bench: Bench, repair: Repair) -> Iterator[Clue]:
    first, *others = ((repair.file, line) for line in dict.fromkeys(repair.lines))
    more = len(repair.lines) - 1
    repeats = f", repeated in {more} more place{'s' * (more > 1)}," if more else ""
    change = difference(bench.sources[repair.file], repair.text)
    yield clue_at(bench, "change", first, repeats)._replace(parts=repair.parts, change=change)
    yield from (clue_at(bench, "again", place)._replace(parts=repair.parts) for place in others)


def other_clues(bench: Bench) -> list[Clue]:
    """Those of the best kind that there is."""

    def traced(kind: Kind, place: Place, detail: str = "") -> list[Clue]:
        origins = Origins(bench).behind(place, is_store=kind == "store")
        earlier = (clue_at(bench, "origin", at, link) for at, link in origins.items())
        return [clue_at(bench, kind, place, detail), *earlier]

    if stray := stray_store(bench):
        seen = f"stores {stray.value} at address {stray.address}, not at {stray.right_address}"
        return traced("store", stray.place, seen)[:2]
    if places := evidence.only_when_failing(bench):
        return [clue_at(bench, "only failing", place) for place in places]
    if (instruction := untried_output(bench)) and (places := output_lines(bench)):
        why = (
            f"Apart from {instruction}, every instruction in part {bench.report.part}'s failing "
            "case also runs in a case that passes."
        )
        return [clue_at(bench, "output", it, why * (it is places[0])) for it in places]
    for place in evidence.crash(bench):
        return traced("crash", place)
    for place in evidence.hang(bench):
        return traced("hang", place)
    return []


def difference(old: str, new: str) -> str:
    lines = list(unified_diff(old.split("\n"), new.split("\n"), n=0, lineterm=""))[2:]
    return "\n".join(f"{line[0]} {line[1:]}" for line in lines if line[0] != "@")
