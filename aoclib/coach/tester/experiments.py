"""Further runs of a program whose verdict is in, made to learn the cause of its failure."""

from collections.abc import Iterator
from itertools import chain

from aoclib.coach.tester.evidence import Evidence
from aoclib.coach.tester.judge import Miss
from aoclib.coach.tester.subject import Subject
from aoclib.coach.tester.trials import Trial, Trials

MOST_HANGS = 2  # in experiments, after which no more are made
AFTER_A_HANG = 0.7  # seconds for an experiment, unless the program's other runs took longer
OTHER_SEEDS = 101, 102


class Abandoned(Exception):
    """No more experiments may be made, so what is known so far must do."""


class Experiments:
    def __init__(
        self,
        subject: Subject,
        trials: Trials,
        own: Trial | None,
        evidence: list[Evidence],
        is_repeat: bool,
    ) -> None:
        self.subject, self.trials, self.own, self.evidence = subject, trials, own, evidence
        self.day, self.record = trials.day, trials.record
        self.is_repeat = is_repeat  # whether one saved case is all that may be run
        self.hangs_left = 0 if is_repeat else MOST_HANGS

    def miss(
        self, part: Evidence, trial: Trial, stage: str = "Looking for the cause"
    ) -> Miss | None:
        """What is wrong with this part on `trial`. It has no bearing on the verdict."""
        if not self.hangs_left:
            raise Abandoned
        hangs = part.has_hung or not self.subject.has_stirred
        least = AFTER_A_HANG if hangs else self.record.seconds
        seconds = self.subject.seconds(least, trial.is_small)
        [miss] = self.subject.misses(trial, [part.judge], seconds, stage, learn=False)
        if miss and miss.outcome == "timed out":
            self.hangs_left -= 1
        return miss

    def again(self, part: Evidence, trial: Trial) -> Miss | None:
        """The same, from a new run even if there has been one."""
        self.subject.ended.pop(trial.text, None)
        return self.miss(part, trial)

    def cases(self, part: Evidence) -> Iterator[Trial]:
        """Usual cases for this part, the cheapest first, and more of them than a verdict takes."""
        sources = [Trials(self.day, seed, self.trials.saving) for seed in OTHER_SEEDS]
        more = (
            source.random() if self.record.random_case else source.full_size()
            for source in [self.trials, *sources]
        )
        for trial in chain(self.trials.chosen(), *more):
            if trial.is_usual_in(part.part) and not self.is_the_readers(trial):
                yield trial

    def other_hangs(self, part: Evidence) -> bool:
        return any(other.has_hung for other in self.evidence if other is not part)

    def is_the_readers(self, trial: Trial) -> bool:
        return self.own is not None and trial.plain.split() == self.own.plain.split()
