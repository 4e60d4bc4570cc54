"""The button "Test my program", which does what `aoclib test` does."""

from collections.abc import Iterator

from aoclib import days
from aoclib.coach.tester import Run, examine
from aoclib.coach.tester.report import block
from aoclib.reading.text import tidy

from .box import Line, button, line
from .bridge import Page
from .programs import Program

GRACE = 3  # seconds, after which the page ends a Python that its own alarm could not interrupt


@button
def test(
    page: Page, day: int, text: bytes, program: str, tested: str, computer: str = ""
) -> Iterator[Line]:
    if text:
        days.module(day).parse(text)
    runner = Program(program, computer, page.alarm)

    def run(case: str, seconds: float, _: object) -> Run:
        stuck = [
            line("wrong", "Your program timed out"),
            line("report", "\n".join(block(f"It ran for {seconds:.0f} s on:", case, 30))),
        ]
        page.tell(seconds=seconds + GRACE, otherwise=stuck)
        try:
            return runner.run(case, seconds)
        finally:
            page.tell(seconds=0)

    for report in examine(
        day,
        run,
        parts=[int(tested)] if tested else None,
        own=tidy(text) + "\n" if text else None,
        progress=lambda progress: page.tell(progress=progress),
    ):
        outcome = "is wrong" if report.outcome == "wrong" else report.outcome
        yield line("wrong" if report.failure else "right", f"Part {report.part} {outcome}")
        yield line("report", "\n".join(report.lines()))
