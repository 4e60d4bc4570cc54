"""Run a program on the reader's input, and then on ever harder cases, until each part fails one.

The reader's input is given only a glance at first. If that is too short, small cases say whether
the program is slow or hangs, so that an endless loop is never waited on for long.
"""

from collections.abc import Callable, Sequence
from itertools import chain

from aoclib import days
from aoclib.coach.cases import Case
from aoclib.coach.tester.evidence import Evidence
from aoclib.coach.tester.experiments import Experiments
from aoclib.coach.tester.explaining import reports_on
from aoclib.coach.tester.report import Report, Runner
from aoclib.coach.tester.saving import saving_of
from aoclib.coach.tester.subject import NONSENSE, Subject
from aoclib.coach.tester.trials import Trial, Trials

# Seconds for a run on a real-size input: before anything is known or after a hang, while the
# program has a known fault or has done the reader's input, and otherwise.
GLANCE, WHILE, LONG = 2.5, 30, 120


class Examination:
    def __init__(
        self,
        subject: Subject,
        trials: Trials,
        parts: Sequence[int] | None,
        own: str | None,
        patient: bool = False,
    ) -> None:
        self.subject, self.trials = subject, trials
        self.own = None if own is None else trials.own(own)
        self.is_patient = patient
        self.after_a_hang = WHILE if patient else GLANCE
        numbers = sorted(parts or days.parts(trials.day))
        self.evidence = [Evidence(trials.day, part) for part in numbers]

    def try_usual(self) -> None:
        self.try_own(self.evidence, GLANCE)
        self.try_small()
        self.try_own([it for it in self.evidence if it.is_unfinished_on_own], self.after_a_hang)
        self.finish_own()
        self.try_small()  # A pass on their input may have excused a failure on a small one.
        self.try_full_size()
        self.try_small()

    def try_own(self, parts: list[Evidence], least: float) -> None:
        if own := self.own:
            seconds = self.subject.seconds(least)
            if min(seconds, least) > self.subject.allowed.get(own.text, 0):
                parts = [part for part in parts if part.part in own.answers]
                self.attempt(own, parts, seconds, "Trying your input")

    def finish_own(self) -> None:
        """Give their input the time that it needs, in the parts that are not likely to hang."""
        parts = [it for it in self.evidence if it.is_unfinished_on_own and not it.hangs("small")]
        for hang in (miss for part in self.evidence for miss in part.hangs("small")):
            # Only a right answer, printed on the way, would end the run before it hung.
            parts = [it for it in parts if it.judge.read(hang.run) and not it.misses("small")]
        has_fault = any(part.misses("small") and part.passes("small") for part in self.evidence)
        self.try_own(parts, WHILE if has_fault else LONG)

    def try_small(self) -> None:
        for trial in chain(self.trials.chosen(), self.trials.random()):
            if self.is_settled or any(part.seems_to_hang for part in self.evidence):
                return
            parts = [it for it in self.wanting(trial) if it.kind(trial) == "small"]
            if not (parts and self.hangs_on_anything(trial, parts)):
                self.attempt(trial, parts, self.small_seconds, "Trying small cases")

    def hangs_on_anything(self, trial: Trial, parts: list[Evidence]) -> bool:
        """On some days even small cases take long, but nonsense is quickly refused."""
        subject = self.subject
        if subject.has_stirred or subject.timeout or self.is_patient:
            return False
        if self.trials.record.seconds <= 3 * GLANCE:
            return False
        self.attempt(trial, parts, GLANCE, "Trying small cases")
        if not subject.has_stirred:
            judges = [part.judge for part in parts]
            subject.misses(trial._replace(text=NONSENSE), judges, GLANCE, "Trying nonsense", False)
        return not subject.has_stirred

    def try_full_size(self) -> None:
        trials = self.trials.full_size()
        while self.wants_full_size and (trial := next(trials, None)):
            parts = self.wanting(trial)
            if self.has_hung or any(part.hangs("small") for part in parts):
                least = self.after_a_hang
            elif any(part.miss or part.passes("own") for part in self.evidence):
                least = WHILE
            else:
                least = LONG
            seconds = self.subject.seconds(least)
            self.attempt(trial, parts, seconds, "Trying full-size cases")
            # Real inputs differ a lot in the work that they take, so this proves nothing.
            sound = [it for it in parts if it.passes("small", "own") and not it.misses("small")]
            unfinished = [it for it in sound if it.was_stopped_on(trial)]
            if least < LONG and unfinished:
                for part in unfinished:
                    del part.results[trial.text]
                    part.notes.append(f"a full-size case was stopped after {seconds:.0f} s.")
                return

    def try_unusual(self) -> None:
        for trial in () if self.has_hung else self.trials.chosen():
            parts = [it for it in self.wanting(trial) if it.kind(trial) == "unusual"]
            self.attempt(trial, parts, self.small_seconds, "Trying unusual cases", learn=False)

    def attempt(
        self, trial: Trial, parts: list[Evidence], seconds: float, stage: str, learn: bool = True
    ) -> None:
        if parts:
            judges = [part.judge for part in parts]
            misses = self.subject.misses(trial, judges, seconds, stage, learn)
            for part, miss in zip(parts, misses, strict=True):
                part.add(trial, miss)

    def wanting(self, trial: Trial) -> list[Evidence]:
        if self.own and trial.plain.split() == self.own.plain.split():
            return []  # A case of ours that happens to be their input would give it away.
        return [part for part in self.evidence if part.wants(trial)]

    @property
    def small_seconds(self) -> float:
        return self.subject.seconds(self.trials.record.seconds, is_small=True)

    @property
    def is_settled(self) -> bool:
        return all(part.is_settled for part in self.evidence)

    @property
    def wants_full_size(self) -> bool:
        if self.has_hung:
            return any(part.is_in_doubt for part in self.evidence)
        return not self.is_settled

    @property
    def has_hung(self) -> bool:
        return any(part.has_hung for part in self.evidence)


def examine(
    day: int,
    run: Runner,
    *,
    parts: Sequence[int] | None = None,
    own: str | None = None,
    strict: bool = False,
    timeout: float | None = None,
    progress: Callable[[str], object] | None = None,
    only: str | None = None,
    patient: bool = False,
) -> list[Report]:
    """A report on each part of the program that `run` runs.

    `own` is the reader's input, whose answers are never shown. Every case is saved as it is.
    `strict` makes failures of the remarks. `timeout` is the seconds for every run. `only` is one
    case to try in place of all. If `patient`, a program that hangs on a small case still gets a
    while on a real-size one, as it may only be slow.
    """
    subject = Subject(run, timeout, progress or (lambda _: None))
    trials = Trials(day, saving=saving_of(only or own or "\n"))
    examination = Examination(subject, trials, parts, own, patient)
    evidence = examination.evidence
    if only is None:
        examination.try_usual()
        if strict or not any(part.miss for part in evidence):
            examination.try_unusual()
    else:
        for trial in trials.solved([Case(only, parts=tuple(part.part for part in evidence))]):
            trial = trial._replace(text=only, unusual={}, is_small=False)
            examination.attempt(trial, evidence, subject.seconds(LONG), "Trying the saved case")
    experiments = Experiments(subject, trials, examination.own, evidence, is_repeat=bool(only))
    return reports_on(experiments, strict)


def passes(
    day: int,
    run: Runner,
    *,
    parts: Sequence[int] | None = None,
    own: str | None = None,
    seed: int = 1,
    timeout: float | None = None,
) -> bool:
    """Whether `examine` would find no failure, on the cases of another `seed`. It is quicker."""
    subject = Subject(run, timeout, lambda _: None)
    trials = Trials(day, seed, saving_of(own or "\n"))
    examination = Hurried(subject, trials, parts, own)
    examination.try_usual()
    return not any(part.miss for part in examination.evidence)


class Hurried(Examination):
    """It stops when any part has failed."""

    @property
    def is_settled(self) -> bool:
        return any(
            part.is_settled or (part.miss and not part.is_unfinished_on_own)
            for part in self.evidence
        )
