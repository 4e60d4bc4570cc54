"""Test one day's program, and put what was found into words."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from aoclib import days
from aoclib.cli import where
from aoclib.cli.source import Source
from aoclib.cli.test import saved
from aoclib.cli.test.terminal import typed
from aoclib.coach.tester import Report, examine, passages
from aoclib.coach.tester.workplace import Workplace
from aoclib.errors import InputError
from aoclib.reading import inputs

HOW_TO_FEED = (
    'If your program takes a path, put "{}" in the command. If it opens a file by name, add '
    "--as NAME before the --. Each case also arrives on standard input."
)


class Request(NamedTuple):
    """The command line, but for the days."""

    program: list[str]
    name: str | None
    input: str | None
    part: int | None
    strict: bool
    timeout: float | None
    where: bool
    show_change: bool

    def on(self, day: int) -> "Request":
        return self._replace(
            program=[for_day(word, day) for word in self.program],
            name=self.name and for_day(self.name, day),
            input=self.input and for_day(self.input, day),
        )


class Result(NamedTuple):
    day: int
    summaries: list[dict[str, object]]  # for --json, one for each part
    lines: Sequence[str] = ()
    notices: Sequence[str] = ()  # those of the lines that --json has no key for
    refusal: str = ""  # why the program could not be tested

    @property
    def status(self) -> int:
        is_failure = any(it["outcome"] not in ("passed", "missing") for it in self.summaries)
        return 2 if self.refusal else int(is_failure)


def for_day(pattern: str, day: int) -> str:
    return pattern.replace("{dd}", f"{day:02}").replace("{d}", str(day))


def untested(request: Request, day: int, outcome: str, refusal: str = "") -> Result:
    rest = {"outcome": outcome, "cases": 0, "own": None, "remarks": [refusal] if refusal else []}
    rest |= {"lines": []} if request.where or request.show_change else {}
    parts = [request.part] if request.part else days.parts(day)
    summaries = [{"day": day, "part": part, **rest} for part in parts]
    return Result(day, summaries, [f"Day {day}: {refusal}"] if refusal else [], refusal=refusal)


def examine_day(request: Request, day: int, root: Path, progress: Callable[[str], None]) -> Result:
    request = request.on(day)
    source = Source(request.input)
    given = source.read(day) if source.given is not None else None
    try:
        place = Workplace(root, day, request.program, request.name)
        path, content = (
            (source.given, given) if given is not None else own_input(day, source, place)
        )
        text = None if content is None else content.decode(errors="surrogateescape")
        repeated = [it for it in (1, 2) if text and source.folder.name == saved.name(day, it, text)]
        reports = examine(
            day,
            place.run,
            parts=repeated or ([request.part] if request.part else None),
            own=None if repeated else text,
            only=text if repeated else None,
            strict=request.strict,
            timeout=request.timeout,
            progress=progress,
            patient=True,
        )
    except InputError as error:
        return untested(request, day, "crashed", str(error))
    notices = [] if repeated else list(about_input(path, source, place))
    told = passages(reports)
    lines = [line for passage in told for line in (passage.title, *passage.lines, "")]
    shown = [passage.report for passage in told if passage.report]
    advice = list(dict.fromkeys(it for report in shown for it in what_next(request, report)))
    again = [line for report in shown for line in how_to_repeat(request, place, report)]
    lines = [*lines, *notices, *advice, *again]
    notices += [HOW_TO_FEED] if HOW_TO_FEED in advice else []
    summaries = [report.summary() for report in reports]
    if request.where or request.show_change:
        finding = where.find(place, reports, None if repeated else text, progress)
        lines += ["", *where.lines(finding, request.show_change)]
        notices += filter(None, [finding.note])
        summaries = [it.summary() | {"lines": where.summary(finding, it)} for it in reports]
    return Result(day, summaries, lines, notices)


def own_input(day: int, source: Source, place: Workplace) -> tuple[str | None, bytes | None]:
    """The file that the program would open comes first: it is the one that they are stuck on."""
    opened = next(filter(os.path.isfile, place.inputs), None)
    if opened and (source.is_sample(day) or not place.takes_path):
        return os.path.relpath(opened), inputs.read(opened)
    if source.is_sample(day):
        return None, None
    return str(source.files[day][0]), source.read(day)


def about_input(own: str | None, source: Source, place: Workplace) -> Iterator[str]:
    if own is None:
        yield (
            f"No input of yours was found, near your program or in {source.where()}. "
            "To have it tried too, add --input PATH."
        )
    elif own != "-":
        yield f"Your input was read from {own}."
    if place.inputs and not place.takes_path:
        yield (
            "Your program ran in a temporary copy of its folders, where each case took the place "
            f"of {os.path.relpath(place.inputs[0])}."
        )


def what_next(request: Request, report: Report) -> Iterator[str]:
    if not (failure := report.failure):
        if any("No real input" in remark for remark in report.remarks):
            yield "To count remarks as failures, add --strict."
        return
    if failure.cause in ("unread", "pasted", "prompt") or "No such file" in failure.run.errors:
        yield HOW_TO_FEED
    if failure.outcome == "timed out" and failure.cause in ("", "slow"):
        yield "To allow each run more time, add --timeout SECONDS."
    is_missing = report.part == 2 and not (failure.got or failure.ignores_input or request.part)
    if is_missing or failure.cause == "unwritten":
        yield f"To test part {3 - report.part} alone, add --part {3 - report.part}."


def how_to_repeat(request: Request, place: Workplace, report: Report) -> Iterator[str]:
    failure = report.failure
    if not failure or failure.expected is None or failure.ignores_input:
        return
    path = str(saved.save(report.day, report.part, failure.input))
    command = typed([word.replace("{}", path) for word in request.program])
    is_windows = sys.platform == "win32"  # PowerShell has no <, and will not run a quoted name.
    if not (place.takes_path or place.inputs or is_windows):
        command += f" < {typed([path])}"
    elif request.name or not place.takes_path or command.startswith('"'):
        options = ["--input", path, *(["--as", request.name] if request.name else [])]
        command = typed(["aoclib", "test", str(report.day), *options, "--", *request.program])
    yield f"Part {report.part}'s case is saved in {path}. To repeat it:\n    {command}"
