"""The buttons "Test my program" and "Find the line", which do what `aoclib test --where` does."""

from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

from aoclib import days
from aoclib.coach.tester import Report, Run, examine, passages, where
from aoclib.coach.tester.report import block
from aoclib.coach.tester.where.running import Job, Result
from aoclib.reading.text import decode

from .box import Line, button, line
from .bridge import Page
from .programs import Program, title

GRACE = 3  # seconds, after which the page ends a Python that its own alarm could not interrupt
SUSPICIOUS = 4  # seconds, after which the page says where a run is
SEARCH = 30  # seconds for finding the line: twice a terminal's, as this Python is slower
latest: dict[object, list[Report]] = {}  # the last test, by all that it was about


@button
def test(
    page: Page, day: int, text: bytes, program: str, tested: str, computer: str = ""
) -> Iterator[Line]:
    with TemporaryDirectory() as folder:
        runner = Program(Path(folder), program, computer, page.alarm)
        reports = reports_on(page, runner, day, own_input(day, text), tested)
    latest.clear()
    latest[day, text, program, tested, computer] = reports
    for passage in passages(reports):
        yield line(passage.tone, passage.title)
        yield from [line("report", "\n".join(passage.lines))] if passage.lines else []
        failure = passage.report and passage.report.failure
        if passage.report and failure and failure.expected and not failure.ignores_input:
            yield line("case", failure.input, f"day{day:02}-part{passage.report.part}-case.txt")
    if not text:
        yield line("advice", "Put your puzzle input in the box above to have it tried too.")
    if where.can_look(reports):
        yield line("where", "")


@button
def find_line(
    page: Page, day: int, text: bytes, program: str, tested: str, computer: str = ""
) -> Iterator[Line]:
    def execute(job: Job) -> Result:
        stuck = "No line was found: an altered copy of your program could not be stopped."
        page.tell(seconds=job.seconds + GRACE, otherwise=[line("advice", stuck)])
        try:
            return runner.execute(job)
        finally:
            page.tell(seconds=0)

    own = own_input(day, text)
    with TemporaryDirectory() as folder:
        runner = Program(Path(folder), program, computer, page.alarm)
        reports = latest.get((day, text, program, tested, computer))
        reports = reports or reports_on(page, runner, day, own, tested)
        finding = where.find(reports, execute, own, lambda news: page.tell(progress=news), SEARCH)
    yield from [line("advice", finding.note)] if finding.note else []
    for clue in finding.clues:
        yield line("clue", clue.text, finding.sentence(clue, title(clue.file))) | {
            "field": runner.fields[clue.file],
            "number": str(clue.line),
            "change": clue.change,
        }


def own_input(day: int, content: bytes) -> str | None:
    """With its own line ends, which may be what the program stumbles on."""
    if not content:
        return None
    days.module(day).parse(content)
    return decode(content) if b"\0" in content else content.decode(errors="surrogateescape")


def reports_on(page: Page, runner: Program, day: int, own: str | None, tested: str) -> list[Report]:
    def run(case: str, seconds: float, enough: Callable[[str], bool]) -> Run:
        def glance(output: str, place: str) -> bool:
            if place and (spent := monotonic() - start) > SUSPICIOUS:
                page.tell(progress=f"It is slow, or in an endless loop: {spent:.0f} s, on {place}")
            return enough(output)

        shown = "your input" if case == own else "this input:"
        about = block(f"It ran for {seconds:.0f} s on {shown}", case * (case != own), 30)
        stuck = [line("wrong", "Your program timed out."), line("report", "\n".join(about))]
        page.tell(seconds=seconds + GRACE, otherwise=stuck[: 1 + bool(about)])
        start = monotonic()
        try:
            return runner.run(case, seconds, glance)
        finally:
            page.tell(seconds=0)

    parts = [int(tested)] if tested else None
    return examine(day, run, parts=parts, own=own, progress=lambda news: page.tell(progress=news))
