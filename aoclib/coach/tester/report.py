"""What a run of the reader's program gave, and what the tester makes of all its runs."""

import re
from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from aoclib.coach.tester.trials import Trial

Ending = Literal["finished", "crashed", "timed out", "flooded"]
Outcome = Literal["passed", "wrong", "crashed", "timed out"]
Cause = Literal[
    "",  # not known
    "no start",
    "prompt",
    "unread",
    "pasted",
    "assert",
    "unwritten",
    "flood",
    "hopeless",  # a method that more time will not help
    "slow",
    "saving",  # the last newline, the line ends or the encoding
    "chance",
    "computer",
    "self-test",
    "mistake",
]
WITHOUT_A_CASE = "no start", "prompt", "unread", "pasted", "assert"  # Any input would do as well.

ESCAPE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|c)")  # a terminal's colours and cursor moves


class Run(NamedTuple):
    output: str
    errors: str = ""
    ending: Ending = "finished"
    unread: bool = False  # whether the program is known not to have read its input

    @property
    def plain_output(self) -> str:
        """Without colours, which Node gives to every number that it prints."""
        return ESCAPE.sub("", self.output)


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
    cause: Cause = ""

    @property
    def ignores_input(self) -> bool:
        return self.cause in WITHOUT_A_CASE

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
    on_own: str = ""  # ends "On your input, part 1 ..."; "" if that was not tried
    tried: tuple[tuple[Trial, bool], ...] = ()  # each usual case, and whether it passed
    judge: Any = None  # the part's `Judge`, which has learnt where the answer is printed

    @property
    def outcome(self) -> Outcome:
        return self.failure.outcome if self.failure else "passed"

    @property
    def own(self) -> Literal["right", "wrong"] | None:
        if not self.on_own:
            return None
        return "right" if self.on_own == "is right" else "wrong"

    @property
    def title(self) -> str:
        title = f"Day {self.day}, part {self.part}:"
        if not self.failure:
            return f"{title} passed {self.cases} case{'s' * (self.cases != 1)}."
        if self.failure.cause == "unwritten":
            return f"{title} no answer."
        if self.failure.ignores_input:
            return f"{title} could not be tested."
        return f"{title} {self.outcome}{' on your own input' * (self.failure.expected is None)}."

    def lines(self) -> list[str]:
        """This part alone. `passages` tells of all the parts together."""
        remarks = [f"Remark: {remark}" for remark in self.remarks]
        return [self.title, *(self.failure.lines() if self.failure else []), *remarks]

    def summary(self) -> dict[str, object]:
        keys = "day", "part", "outcome", "cases"
        more = ("input", "expected", "got", "hint") if self.failure else ()
        found = {key: getattr(self.failure if key in more else self, key) for key in keys + more}
        return found | {"own": self.own, "remarks": list(self.remarks)}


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
