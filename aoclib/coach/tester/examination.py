"""Run a program on ever harder cases until each part has failed one, and shrink that case.

A program may rely on the size of real inputs, as in "there are 26 keys". So a failure on a small
case counts only if the program gets another small case right, or fails a full-size one too.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from time import monotonic

from aoclib import days
from aoclib.coach.cases import Case
from aoclib.coach.tester.explaining import explain, mistakes
from aoclib.coach.tester.judge import Judge, Miss
from aoclib.coach.tester.numbers import LABELLED
from aoclib.coach.tester.report import Failure, Report, Run, Runner, block
from aoclib.coach.tester.trials import Trial, Trials

# Seconds for one run. A day on which even small cases take long has its own, in its record.
SMALL, FULL_SIZE, AFTER_A_HANG = 5, 120, 20
# Seconds for a stage, after which it starts no new run.
RANDOM_STAGE, FULL_SIZE_STAGE, SHRINKING, AFTER_A_FAILURE = 8, 5, 3, 1
DOUBTS = 3  # small cases failed, with none passed, before a full-size one is asked to decide
SMALLNESS = "it is much smaller"


class Part:
    """What is known so far about one part of the program."""

    def __init__(self, day: int, number: int) -> None:
        self.number, self.judge = number, Judge(day, number)
        self.cases = self.small_passes = 0
        self.copes_with_small = self.copes_with_full_size = False
        self.doubts: list[Miss] = []  # failures that smallness alone might explain
        self.oddities: list[Miss] = []  # failures on cases unlike real inputs
        self.miss: Miss | None = None
        self.misses: list[Miss] = []  # all on usual cases, those met in shrinking included
        self.notes: list[str] = []

    def wants(self, trial: Trial) -> bool:
        if self.miss or self.number not in trial.answers:
            return False
        if not trial.is_small:
            return True
        if self.number in trial.unusual:
            has_hung = any(miss.outcome == "timed out" for miss in self.oddities)
            return not (self.doubts or has_hung)
        hangs = sum(miss.outcome == "timed out" for miss in self.doubts)
        return hangs < 2 and len(self.doubts) < 4 * DOUBTS

    def record(self, trial: Trial, miss: Miss | None) -> None:
        self.cases += 1
        self.misses += [miss] if miss and not trial.unusual else []
        if self.number in trial.unusual:
            self.oddities += [miss] if miss else []
        elif not miss and trial.is_small:
            self.small_passes += 1
            # One success may be luck, in a program that is right at full size and seldom below it.
            if not self.copes_with_full_size or self.small_passes >= len(self.doubts):
                # A hang before the first success may have been a compiler, or a slow start.
                self.miss = next((it for it in self.doubts if it.outcome != "timed out"), None)
                self.copes_with_small, self.doubts = True, []
        elif not miss:
            self.copes_with_full_size = True
        elif miss.trial.is_small and not (self.copes_with_small or miss.ended_unread):
            self.doubts.append(miss)
        else:
            alike = (it for it in self.doubts if it.outcome == miss.outcome)
            self.miss = miss if self.copes_with_full_size else next(alike, miss)

    @property
    def is_in_doubt(self) -> bool:
        return bool(self.doubts) and not (self.miss or self.copes_with_full_size)

    @property
    def seems_to_hang(self) -> bool:
        return self.is_in_doubt and self.doubts[-1].outcome == "timed out"


class Examination:
    def __init__(
        self,
        day: int,
        runner: Runner,
        parts: Sequence[int],
        own: str | None,
        timeout: float | None,
        progress: Callable[[str], object],
    ) -> None:
        self.day, self.runner, self.timeout, self.progress = day, runner, timeout, progress
        self.own, self.trials = own, Trials(day)
        self.parts = [Part(day, number) for number in parts]
        self.full_size = self.trials.full_size()
        self.slowest = 0.0
        self.runs: dict[str, Run] = {}

    def try_all(self, strict: bool) -> None:
        chosen = []
        for trial in self.trials.chosen():
            chosen.append(trial)
            self.attempt(trial, "small cases")
            if all(part.miss for part in self.parts):
                return
        self.stage(self.trials.random(), "random cases", RANDOM_STAGE)
        self.stage(self.full_size, "full-size cases", FULL_SIZE_STAGE)
        if self.own is not None and not all(part.miss for part in self.parts):
            trial, refusals = self.trials.own(self.own, days.parts(self.day))
            for part in self.parts:
                if part.number in refusals:  # The cause is left out, as it may show the answer.
                    part.notes.append("your own input was not tried, as aoclib cannot solve it.")
            self.attempt(trial, "your own input")
        if strict or not any(part.miss for part in self.parts):
            for trial in chosen:
                self.attempt(trial, "unusual cases", unusual=True)

    def stage(self, trials: Iterable[Trial], name: str, seconds: float) -> None:
        start = monotonic()
        for trial in () if all(part.miss for part in self.parts) else trials:
            self.attempt(trial, name)
            failed = [part for part in self.parts if part.miss]
            if failed == self.parts or monotonic() - start > (
                AFTER_A_FAILURE if failed else seconds
            ):
                break

    def attempt(self, trial: Trial, stage: str, unusual: bool = False) -> None:
        parts = [p for p in self.parts if p.wants(trial) and (p.number in trial.unusual) == unusual]
        if not parts or self.is_the_readers(trial):
            return
        self.progress(f"Trying {stage}: run {len(self.runs) + 1}")
        # A known fault in the other part may make a large input take for ever.
        is_hurried = not trial.is_small and any(p.miss for p in self.parts)
        is_hurried = is_hurried and not (self.timeout or any(p.is_in_doubt for p in parts))
        run, was_enough = self.run(
            trial, parts, SMALL if is_hurried else self.seconds_for(trial, parts)
        )
        for part in parts:
            miss = None if was_enough else part.judge.miss(trial, run, not unusual)
            if miss and miss.outcome == "timed out" and is_hurried:
                part.notes.append("a large case was cut short. Mend the other part, and try again.")
            else:
                part.record(trial, miss)
        if trial.is_small and not unusual:
            self.settle_doubts()

    def is_the_readers(self, trial: Trial) -> bool:
        """Whether a case of ours happens to be the reader's input, and so would give it away."""
        return not trial.is_own and trial.text.split() == (self.own or "").split()

    def settle_doubts(self) -> None:
        for part in self.parts:
            if part.is_in_doubt and len(part.doubts) == DOUBTS:
                known = [set(mistakes(self.day, part.number, miss)) for miss in part.doubts]
                if set.intersection(*known):
                    part.miss = part.doubts[0]
            if part.seems_to_hang or (part.is_in_doubt and len(part.doubts) >= 2 * DOUBTS):
                self.stage(self.full_size, "a full-size case", 0)

    def seconds_for(self, trial: Trial, parts: list[Part]) -> float:
        if trial.is_small:
            seconds = self.trials.record.seconds
        else:
            seconds = AFTER_A_HANG if any(part.seems_to_hang for part in parts) else FULL_SIZE
        return self.timeout or max(seconds, 5 * self.slowest)

    def run(
        self, trial: Trial, parts: list[Part], seconds: float, wrong_will_do: bool = False
    ) -> tuple[Run, bool]:
        """The run, and whether it was stopped early because it had every answer right."""
        right = False

        def enough(output: str) -> bool:
            nonlocal right
            so_far = Run(output[: output.rfind("\n") + 1])
            found = [(part.judge, part.judge.read(so_far)) for part in parts]
            right = all(judge.is_answered(trial, places) for judge, places in found)
            return right or (wrong_will_do and all(LABELLED in places for _, places in found))

        start = monotonic()
        run = self.runs[trial.text] = self.runner(trial.text, seconds, enough)
        if run.ending in ("finished", "crashed"):
            self.slowest = max(self.slowest, monotonic() - start)
        return run, right

    def shrunk(self, part: Part, miss: Miss) -> Miss:
        """The simplest usual case within reach that fails in the same way."""
        needs_its_size = part.doubts and not miss.trial.is_small
        if miss.trial.is_own or miss.trial.is_minimal or miss.trial.unusual or needs_its_size:
            return miss
        deadline = monotonic() + SHRINKING
        needed = range(1, self.parts[-1].number + 1)
        tried = {miss.trial.text}
        while True:
            for offer in self.trials.record.smaller(miss.trial.text):
                if monotonic() > deadline:
                    return miss
                trial = next(self.trials.solved([offer], needed), None)
                if not trial or trial.unusual or trial.text in tried or self.is_the_readers(trial):
                    continue
                tried.add(trial.text)
                if part.number in trial.answers and (again := self.fails_alike(part, miss, trial)):
                    part.misses.append(miss := again)
                    break
            else:
                return miss

    def fails_alike(self, part: Part, miss: Miss, trial: Trial) -> Miss | None:
        if miss.outcome == "timed out" and not miss.trial.is_small:
            return None  # It may only be slow, which no smaller case would show.
        self.progress(f"Shrinking part {part.number}'s case: {len(miss.trial.text):,} characters")
        trial = trial._replace(feature=trial.feature or miss.trial.feature)
        run, was_enough = self.run(trial, [part], self.seconds_for(trial, []), wrong_will_do=True)
        again = None if was_enough else part.judge.miss(trial, run, learn=False)
        is_alike = again and (again.outcome, not again.got) == (miss.outcome, not miss.got)
        return again if is_alike else None

    def report(self, part: Part, strict: bool) -> Report:
        small = [it for it in part.doubts[:1] if part.copes_with_full_size]
        odd = [
            it._replace(trial=it.trial._replace(unusual={part.number: SMALLNESS})) for it in small
        ]
        odd += part.oddities
        miss = part.miss or next(chain(part.doubts * part.is_in_doubt, odd * strict), None)
        if not miss:
            remarks = {it.trial.unusual[part.number]: remark(part.number, it) for it in odd[::-1]}
            return Report(
                self.day,
                part.number,
                part.cases,
                None,
                (*dict.fromkeys(part.notes), *remarks.values()),
            )
        failure = self.ignoring(part, miss) or explain(
            self.trials, part.number, self.shrunk(part, miss), part.misses
        )
        return Report(self.day, part.number, part.cases, failure)

    def ignoring(self, part: Part, miss: Miss) -> Failure | None:
        """The failure of a program that does not look at its input."""
        printed = {
            tuple(each.judge.read(run).items()) for run in self.runs.values() for each in self.parts
        }
        is_constant = len(self.runs) > 2 and len(printed) <= len(self.parts) and bool(miss.got)
        if not (miss.run.unread or (is_constant and not part.copes_with_small)):
            return None
        hint = "The program never read its input."
        if miss.outcome == "crashed":
            hint = "The program ended with an error, and never read its input."
        if not miss.run.unread:
            hint = "The program prints the same whatever the input, so it seems never to read it."
        expected = None if miss.trial.is_own else str(miss.trial.answers[part.number])
        # What it printed may well be the answer to the reader's own input.
        run = Run("", miss.run.errors if miss.run.ending == "crashed" else "")
        return Failure(miss.outcome, miss.trial.text, expected, "", hint, run, ignores_input=True)


def remark(part: int, miss: Miss) -> str:
    what = f"gave {miss.got or 'no answer'}" if miss.outcome == "wrong" else miss.outcome
    words = (
        f"the program {what} on a legal case whose answer is {miss.trial.answers[part]}. "
        f"No real input is like this one: {miss.trial.unusual[part].rstrip('.')}."
    )
    return "\n".join(block(words, miss.trial.text, 15)) if len(miss.trial.text) < 200 else words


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
) -> list[Report]:
    """A report on each part of the program that `run` runs.

    `own` is the reader's input, whose answers are never shown. `strict` makes failures of the
    remarks. `timeout` is the seconds for every run. `only` is one case to try in place of all.
    """
    numbers = sorted(parts or days.parts(day))
    examination = Examination(day, run, numbers, own, timeout, progress or (lambda _: None))
    if only is None:
        examination.try_all(strict)
    else:
        for trial in examination.trials.solved([Case(only, parts=tuple(numbers))]):
            examination.attempt(trial._replace(unusual={}, is_small=False), "the saved case")
    return [examination.report(part, strict) for part in examination.parts]
