"""The program under test: its runs, and how long each may take."""

from collections.abc import Callable, Sequence
from time import monotonic

from aoclib.coach.tester.judge import Judge, Miss
from aoclib.coach.tester.numbers import LABELLED
from aoclib.coach.tester.report import Run, Runner
from aoclib.coach.tester.trials import Trial

NONSENSE = "This is not a puzzle input.\n"
MARGIN = 4  # A run may always take this many times as long as the slowest that has ended.


class Subject:
    def __init__(
        self, runner: Runner, timeout: float | None, progress: Callable[[str], object]
    ) -> None:
        self.runner, self.timeout, self.progress = runner, timeout, progress
        self.runs = 0
        self.has_stirred = False  # whether any run has printed anything, or ended
        self.ended: dict[str, Run] = {}  # by input: the runs that we did not stop
        self.allowed: dict[str, float] = {}  # by input: the seconds that its last run was given
        self.slowest: dict[bool, float] = {}  # of small inputs (True), and of large ones

    def seconds(self, least: float, is_small: bool = False) -> float:
        slowest = self.slowest.get(True) if is_small else None
        return self.timeout or max(
            least, MARGIN * (slowest or max(self.slowest.values(), default=0))
        )

    def misses(
        self, trial: Trial, judges: Sequence[Judge], seconds: float, stage: str, learn: bool
    ) -> list[Miss | None]:
        """What each judge finds wrong. The run is stopped once it has given all their answers."""
        is_right = is_answered = False

        def enough(output: str) -> bool:
            nonlocal is_right, is_answered
            so_far = Run(output[: output.rfind("\n") + 1])
            found = [(judge, judge.read(so_far)) for judge in judges]
            is_right = all(judge.is_answered(trial, places) for judge, places in found)
            # Once a fault is known, a wrong answer is all that is wanted of a run.
            is_answered = is_right or (not learn and all(LABELLED in it for _, it in found))
            return is_answered

        if not (run := self.ended.get(trial.text)):
            self.runs += 1
            self.progress(f"{stage}: run {self.runs}, for up to {seconds:.0f} s")
            start, self.allowed[trial.text] = monotonic(), seconds
            run = self.runner(trial.text, seconds, enough)
            self.has_stirred |= bool(run.output) or run.ending != "timed out"
            if run.ending in ("finished", "crashed"):
                spent = monotonic() - start
                self.slowest[trial.is_small] = max(self.slowest.get(trial.is_small, 0), spent)
                if not is_answered:
                    self.ended[trial.text] = run
        return [None if is_right else judge.miss(trial, run, learn) for judge in judges]
