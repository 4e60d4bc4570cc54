"""What a run of the reader's program gave, and what the tester makes of all its runs."""

import re
from collections.abc import Callable
from typing import Literal, NamedTuple

Ending = Literal["finished", "crashed", "timed out", "flooded"]
Outcome = Literal["passed", "wrong", "crashed", "timed out"]

ESCAPE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|c)")  # a terminal's colours and cursor moves


class Run(NamedTuple):
    output: str
    errors: str = ""
    ending: Ending = "finished"
    unread: bool = False  # whether the program is known not to have read its input


# Given an input, the seconds allowed, and a test of whether the output so far is enough.
Runner = Callable[[str, float, Callable[[str], bool]], Run]


class Failure(NamedTuple):
    outcome: Outcome
    input: str
    expected: str | None  # None for the reader's own input
    got: str  # "" if there was no answer
    hint: str
    run: Run
    drawing: str = ""
    working: tuple[str, ...] = ()
    ignores_input: bool = False

    def lines(self) -> list[str]:
        lines = []
        if self.expected is not None and not self.ignores_input:
            lines += block("Input:", self.drawing or self.input, 60, 700)
            lines += [f"Right answer: {self.expected}", *(f"    {line}" for line in self.working)]
        if self.got:
            lines += [f"Your answer: {self.got}"]
        lines += block("Your program printed:", self.run.output, 12)
        lines += block("Its error output:", self.run.errors, 20)
        return lines + ([f"Hint: {self.hint}"] if self.hint else [])


class Report(NamedTuple):
    day: int
    part: int
    cases: int
    failure: Failure | None = None
    remarks: tuple[str, ...] = ()

    @property
    def outcome(self) -> Outcome:
        return self.failure.outcome if self.failure else "passed"

    def lines(self) -> list[str]:
        """The whole report, for a terminal or a page."""
        title = f"Day {self.day}, part {self.part}: {self.outcome}"
        if not self.failure:
            lines = [f"{title} {self.cases} case{'s' * (self.cases != 1)}."]
        elif self.failure.expected is None:
            lines = [f"{title} on your own input."]
        else:
            lines = [f"{title}.", *([""] * (not self.failure.ignores_input))]
        lines += self.failure.lines() if self.failure else []
        return lines + [f"Remark: {remark}" for remark in self.remarks]

    def summary(self) -> dict[str, object]:
        keys = "day", "part", "outcome", "cases"
        more = ("input", "expected", "got", "hint") if self.failure else ()
        return {key: getattr(self.failure if key in more else self, key) for key in keys + more}


def block(title: str, text: str, height: int, width: int = 200) -> list[str]:
    """`text` indented under a title, less its middle if it is tall, and safe for a terminal."""
    rows = text.rstrip().splitlines()
    if len(rows) > height:
        head = height // 3
        rows[head : head - height] = [f"… {len(rows) - height:,} more lines …"]
    rows = [ESCAPE.sub("", row).expandtabs() for row in rows]
    rows = [row[:width] + "…" * (len(row) > width) for row in rows]
    rows = ["    " + "".join(filter(str.isprintable, row)) for row in rows]
    return [title, *rows] if rows else []
