"""Decide whether a run gave one part's right answer, learning where the program prints it."""

from collections.abc import Hashable
from typing import NamedTuple

from aoclib.coach.answers import as_float, as_number
from aoclib.coach.day import record
from aoclib.coach.tester.labels import LABEL
from aoclib.coach.tester.numbers import (
    LABELLED,
    LAST,
    LIKELIEST,
    PLAIN,
    Places,
    leading_up_to,
    numbers_by_place,
)
from aoclib.coach.tester.pictures import letters_by_place
from aoclib.coach.tester.report import Outcome, Run
from aoclib.coach.tester.trials import Trial
from aoclib.days.day05 import AIR_CONDITIONER
from aoclib.intcode import Machine


class Miss(NamedTuple):
    trial: Trial
    run: Run
    outcome: Outcome
    got: str

    @property
    def ended_unread(self) -> bool:
        return self.run.unread and self.outcome != "timed out"


class FailedTest(Miss):
    """The answer was right, but `got` is a self-test before it, which should be 0."""


class Judge:
    def __init__(self, day: int, part: int) -> None:
        self.day, self.part = day, part
        self.trusted: set[Hashable] = set()  # the places that have held every right answer so far
        self.passed: list[tuple[Trial, Run]] = []  # the runs that show it

    def read(self, run: Run) -> Places:
        """What could be the answer. Error output counts where the ordinary output has none."""
        found = self.places(run.output)
        if LABELLED in found or not run.errors:
            return found
        in_errors = self.places(run.errors)
        if LABELLED in in_errors:
            return {("output", place): text for place, text in found.items()} | in_errors
        is_silent = not (found or LABEL.search(run.plain_output))
        return in_errors if is_silent and run.ending == "finished" else found

    def places(self, text: str) -> Places:
        if self.part == record(self.day).picture_part:
            return letters_by_place(text)
        return numbers_by_place(text, self.day, self.part)

    def hits(self, trial: Trial, found: Places) -> set[Hashable]:
        return {place for place, text in found.items() if is_same(text, trial.answers[self.part])}

    def is_answered(self, trial: Trial, found: Places) -> bool:
        """Whether the output so far shows that this part is right."""
        return self.is_in_place(trial, found) and not self.tests_in(trial)

    def is_in_place(self, trial: Trial, found: Places) -> bool:
        """Whether an output that was cut short holds the right answer, where an answer belongs."""
        hits = self.hits(trial, found)
        if len(set(trial.answers.values())) < len(trial.answers) and self.part == 2:
            return LABELLED in hits  # Any other could be part 1's.
        return bool(hits & {LABELLED, LAST, *self.trusted})

    def miss(self, trial: Trial, run: Run, learn: bool = True) -> Miss | None:
        """What is wrong with this run, or with an earlier one that it shows to have been luck."""
        found = self.read(run)
        hits = self.hits(trial, found)
        if run.ending != "finished":
            if self.is_in_place(trial, found) or (hits and LAST in found and not self.trusted):
                return self.failed_test(trial, run)
            got = found.get(LABELLED) or (found.get(PLAIN, "") if self.part == 1 else "")
            if self.part == 2 and run.ending == "timed out" and PLAIN not in found:
                got = ""  # It is the last of several numbers, so the answer may have been to come.
            ending: Outcome = "crashed" if run.ending == "crashed" else "timed out"
            return Miss(trial, run, "wrong" if got else ending, got)
        if hits and (failed := self.failed_test(trial, run)):
            return failed
        if agreed := hits & self.trusted if self.trusted else hits:
            if learn:
                self.trusted = agreed
                self.passed.append((trial, run))
            return None
        if learn and LIKELIEST in hits and len(self.passed) < 3:
            lucky = next(
                it for it in self.passed if LIKELIEST not in self.hits(it[0], self.read(it[1]))
            )
            self.trusted, self.passed = hits, [(trial, run)]
            return self.miss(*lucky, learn=False)
        places = [place for place in found if place in self.trusted] or [LIKELIEST]
        # The right number, in a place where this program never gives its answer, is not one.
        return Miss(trial, run, "wrong", "" if places[0] in hits else found.get(places[0], ""))

    def tests_in(self, trial: Trial) -> int:
        """How many outputs come before day 5's code. On the reader's input, the code is enough."""
        if not record(self.day).has_zeros_first or self.part != 1 or trial.is_own:
            return 0
        return len(Machine(trial.puzzle).run(AIR_CONDITIONER)) - 1

    def failed_test(self, trial: Trial, run: Run) -> Miss | None:
        """The tests must output 0, if the program shows them."""
        if not (count := self.tests_in(trial)):
            return None
        tests, *first = (
            leading_up_to(str(each.answers[1]), its_run.output)
            for each, its_run in [(trial, run), *self.passed[:1]]
        )
        failed = [test for test in tests if test != "0"]
        is_preamble = tests in first  # such as the results of the puzzle's examples
        if len(tests) != count or not 0 < len(failed) < count or is_preamble:
            return None
        return FailedTest(trial, run, "wrong", failed[0])


def is_same(printed: str, right: int | str) -> bool:
    if isinstance(right, str):
        return printed == right
    if "." in printed or "e" in printed.lower():
        return as_float(printed.upper()) == right
    return as_number(printed) == right
