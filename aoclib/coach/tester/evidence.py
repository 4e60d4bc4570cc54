"""What the runs so far show about one part. Its verdict is worked out afresh from them each time.

A program may rely on the size of real inputs, as in "there are 26 keys". So a failure on a small
case counts only if the program gets as many small cases right, or fails a real-size one too.
"""

from typing import Literal

from aoclib.coach.tester.judge import Judge, Miss
from aoclib.coach.tester.trials import Trial

Kind = Literal["small", "full-size", "own", "unusual"]
MOST_BEHIND = 4  # small cases failed, beyond those passed, before we stop trying small ones


class Evidence:
    def __init__(self, day: int, part: int) -> None:
        self.part, self.judge = part, Judge(day, part)
        self.results: dict[str, tuple[Trial, Miss | None]] = {}  # by input, in the order tried
        self.notes: list[str] = []

    def add(self, trial: Trial, miss: Miss | None) -> None:
        self.results[trial.text] = trial, None
        if miss:  # It may be of an earlier trial, whose pass this run shows to have been luck.
            self.results[miss.trial.text] = miss.trial, miss

    def kind(self, trial: Trial) -> Kind:
        if self.part in trial.unusual:
            return "unusual"
        return "own" if trial.is_own else "small" if trial.is_small else "full-size"

    def passes(self, *kinds: Kind) -> list[Trial]:
        return [it for it, miss in self.results.values() if not miss and self.kind(it) in kinds]

    def misses(self, *kinds: Kind) -> list[Miss]:
        return [miss for it, miss in self.results.values() if miss and self.kind(it) in kinds]

    def hangs(self, *kinds: Kind) -> list[Miss]:
        return [miss for miss in self.misses(*kinds) if miss.outcome == "timed out"]

    def was_stopped_on(self, trial: Trial) -> bool:
        """Even a wrong answer may then have been only an example's, or a step on the way."""
        _, miss = self.results[trial.text]
        return miss is not None and miss.run.ending == "timed out"

    @property
    def miss(self) -> Miss | None:
        """The failure that counts. A small one is preferred, if its size is not to blame."""
        small, large = self.misses("small"), self.misses("full-size") + self.misses("own")
        if small and (len(self.passes("small")) >= len(small) or small[0].ended_unread):
            return small[0]
        if not large:
            return None
        # A large case that was too slow shows nothing, so it cannot excuse a small one.
        alike = (it for it in small if large[0].outcome in (it.outcome, "timed out"))
        return next(alike, large[0])

    @property
    def is_settled(self) -> bool:
        """Whether it has failed a case that the reader can be shown."""
        return self.miss is not None and not self.miss.trial.is_own

    @property
    def is_in_doubt(self) -> bool:
        """Whether it has failed small cases, and no full-size one has yet said if that matters."""
        return bool(self.misses("small")) and not (self.miss or self.passes("full-size"))

    @property
    def is_unfinished_on_own(self) -> bool:
        return any(self.was_stopped_on(miss.trial) for miss in self.misses("own"))

    @property
    def has_hung(self) -> bool:
        return self.miss in self.hangs("small", "full-size")

    @property
    def seems_to_hang(self) -> bool:
        """Whether small cases hang so surely that only a real-size one can say any more."""
        excused = 1 if self.passes("own", "full-size") else 0
        return self.has_hung or len(self.hangs("small")) > excused

    def wants(self, trial: Trial) -> bool:
        if self.is_settled or self.part not in trial.answers or trial.text in self.results:
            return False
        if self.kind(trial) == "small":
            return len(self.misses("small")) - len(self.passes("small")) < MOST_BEHIND
        if self.kind(trial) == "unusual":
            return not (self.miss or self.misses("small") or self.hangs("unusual"))
        return not self.hangs("own")  # One wait on a real-size input is enough.
