"""The text of a test, for a terminal or a page: their input first, and each cause only once."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from aoclib.coach.tester.report import Failure, Report


class Passage(NamedTuple):
    title: str
    tone: Literal["right", "wrong"]
    lines: Sequence[str] = ()
    report: Report | None = None  # if the passage tells all of one


def passages(reports: Sequence[Report]) -> list[Passage]:
    told = [on_own_input(tried)] if (tried := [it for it in reports if it.own]) else []
    first, last = reports[0], reports[-1]
    for report in reports:
        title, *lines = report.lines()
        if report is not first and is_repeat(first.failure, report.failure):
            told.append(Passage(f"{title[:-1]}, for the same reason.", "wrong"))
        elif report is not last and waits_for(report.failure, last.failure):
            told.append(Passage(f"{title[:-1]}, perhaps only because part 2 does.", "wrong"))
        else:
            told.append(Passage(title, "wrong" if report.failure else "right", lines, report))
    return told


def on_own_input(reports: list[Report]) -> Passage:
    which = "both parts" if len(reports) > 1 else f"part {reports[0].part}"
    if all(report.own == "right" for report in reports):
        return Passage(f"Right on your input, in {which}.", "right")
    results = " and ".join(f"part {report.part} {report.on_own}" for report in reports)
    return Passage(f"On your input, {results}.", "wrong")


def waits_for(first: Failure | None, second: Failure | None) -> bool:
    """Many programs print nothing until they have both answers."""
    if not (first and second and second.cause == "hopeless"):
        return False
    return (first.outcome, first.cause, first.input) == ("timed out", "", second.input)


def is_repeat(first: Failure | None, second: Failure | None) -> bool:
    if not (first and second):
        return False
    if first.cause != second.cause:
        return False
    if first.cause not in ("", "mistake"):
        return True
    if first.outcome == second.outcome == "crashed":
        return first.run.errors == second.run.errors
    return first.outcome == second.outcome == "timed out" and first.input == second.input
