"""Decide whether a run gave one part's right answer, learning where the program prints it."""

from collections.abc import Hashable
from typing import NamedTuple

from aoclib.coach.answers import as_float, as_number
from aoclib.coach.day import record
from aoclib.coach.tester.numbers import LABELLED, LAST, LIKELIEST, PLAIN, Places, numbers_by_place
from aoclib.coach.tester.pictures import letters_by_place
from aoclib.coach.tester.report import Outcome, Run
from aoclib.coach.tester.trials import Trial


class Miss(NamedTuple):
    trial: Trial
    run: Run
    outcome: Outcome
    got: str

    @property
    def ended_unread(self) -> bool:
        return self.run.unread and self.outcome != "timed out"


class Judge:
    def __init__(self, day: int, part: int) -> None:
        self.day, self.part = day, part
        self.trusted: set[Hashable] = set()  # the places that have held every right answer so far
        self.passed: list[tuple[Trial, Run]] = []  # the runs that show it

    def read(self, run: Run) -> Places:
        for text in (run.output, run.errors) if run.ending == "finished" else (run.output,):
            is_picture = self.part == record(self.day).picture_part
            found = (
                letters_by_place(text)
                if is_picture
                else numbers_by_place(text, self.day, self.part)
            )
            if found:
                return found
        return {}

    def hits(self, trial: Trial, found: Places) -> set[Hashable]:
        return {place for place, text in found.items() if is_same(text, trial.answers[self.part])}

    def is_answered(self, trial: Trial, found: Places) -> bool:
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
            if self.is_answered(trial, found) or (hits and not self.trusted):
                return None
            got = found.get(LABELLED) or (found.get(PLAIN, "") if self.part == 1 else "")
            ending: Outcome = "crashed" if run.ending == "crashed" else "timed out"
            return Miss(trial, run, "wrong" if got else ending, got)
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
        return Miss(trial, run, "wrong", found.get(places[0], ""))


def is_same(printed: str, right: int | str) -> bool:
    if isinstance(right, str):
        return printed == right
    if "." in printed or "e" in printed.lower():
        return as_float(printed.upper()) == right
    return as_number(printed) == right
