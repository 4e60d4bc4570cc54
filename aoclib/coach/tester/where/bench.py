"""The reader's program with its cases and a store of time, on which the evidence is gathered."""

import ast
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from time import process_time
from typing import NamedTuple

from aoclib.coach.day import record
from aoclib.coach.tester.report import Report, Run
from aoclib.coach.tester.saving import saving_of
from aoclib.coach.tester.trials import Trial, Trials
from aoclib.coach.tester.where.running import Job, Result, is_shaped, shape
from aoclib.coach.tester.where.source import Source
from aoclib.days import INTCODE_DAYS

Execute = Callable[[Job], Result]
Place = tuple[str, int]  # a file and a line
MOST = 3  # lines that are named
WATCHING, LONGEST_RUN, A_HANG = 2, 15, 1  # seconds
LAST_OPCODE = 9  # the day on which the computer is finished
QUIET = 20  # lines of output, among which the answer's can be told
NOT_DIGITS = re.compile(r"\D+")


class Watched(NamedTuple):
    trial: Trial
    result: Result

    @property
    def counts(self) -> dict[Place, int]:
        files = self.result.counts.items()
        return {(file, line): n for file, counts in files for line, n in enumerate(counts) if n}

    @property
    def places(self) -> set[Place]:
        return set(self.counts)


class Bench:
    """It is about the first part that failed: a fault there often spoils the next part too."""

    def __init__(self, reports: Sequence[Report], execute: Execute) -> None:
        self.reports, self.execute = reports, execute
        self.report = next(report for report in reports if report.failure)
        self.until: str | None = None
        self.words: dict[str, int] = {}  # how many a changed copy must print, for some inputs
        self.failing: list[Watched] = []
        self.passing: list[Watched] = []
        self.in_part_1: set[Place] = set()  # what runs before part 1's answer, if that is right
        self.sources: dict[str, str] = {}
        self._start, self._correction = process_time(), 0.0

    @property
    def spent(self) -> float:
        """Processor seconds, wherever the runs are made, so that load does not change a result."""
        return process_time() - self._start + self._correction

    @cached_property
    def parsed(self) -> dict[str, Source]:
        """The files that `watch_all` saw run, less any that Python cannot read."""
        parsed = {}
        for file, text in self.sources.items():
            with suppress(SyntaxError, ValueError):
                parsed[file] = Source(text)
        return parsed

    def text(self, place: Place) -> str:
        file, line = place
        return self.sources[file].split("\n")[line - 1]

    def run(self, job: Job) -> Result:
        start = process_time()
        result = self.execute(job)
        self._correction += max(0, result.seconds - (process_time() - start))
        return result

    def is_right(self, trial: Trial, result: Result, report: Report | None = None) -> bool:
        report = report or self.report
        answer = str(trial.answers[report.part]).lstrip("-0")
        is_spelt_out = answer.isdecimal() and report.part != record(report.day).pair_part
        if is_spelt_out and answer not in NOT_DIGITS.sub("", result.output + result.errors):
            return False  # The judge would take longer to say so than the run took.
        if trial.text in self.words and len(result.output.split()) != self.words[trial.text]:
            return False
        return not report.judge.miss(trial, as_run(result), learn=False)

    def watch_all(self) -> None:
        """Watch the program as it is, first on the case that the reader was shown."""
        failure = self.report.failure
        assert failure
        tried = sorted(self.report.tried, key=lambda it: (not it[0].is_small, len(it[0].text)))
        failed = [trial for trial, has_passed in tried if not has_passed]
        if not (shown := [it for it in failed if it.text == failure.input] or failed):
            return
        hangs = failure.outcome == "timed out"
        first = self.watch(shown[0], A_HANG if hangs else LONGEST_RUN)
        if self.is_right(first.trial, first.result):
            return  # Here it behaves in another way, so nothing can be learnt.
        if failure.cause == "self-test":  # To hide it from the judge is not to mend it.
            self.words[first.trial.text] = len(first.result.output.split())
        elif self.report.part == 1 and failure.got:
            self.until = answer_line(
                first.result.output, failure.got, bool(self.report.judge.trusted)
            )
        if self.until is not None:
            first = self.watch(first.trial, LONGEST_RUN, self.until)
        self.failing.append(first)
        seconds = 0.2 + (0 if hangs else 3 * first.result.seconds)
        if self.report is not self.reports[0] and 1 in first.trial.answers:
            until = answer_line(first.result.output, str(first.trial.answers[1]), True)
            if until is not None:
                self.in_part_1 = self.watch(first.trial, seconds, until).places
        for trial, has_passed in tried:
            if trial is not first.trial and trial.is_small and self.spent < WATCHING:
                it = self.watch(trial, seconds, self.until)
                is_cut_short = it.result.ending == "timed out" and not hangs
                if self.is_right(trial, it.result) == has_passed and not is_cut_short:
                    (self.passing if has_passed else self.failing).append(it)

    def later_passes(self) -> Iterator[Watched]:
        """The test ended at a failure, but some of the cases after that may pass."""
        tried, first = {trial.text for trial, _ in self.report.tried}, self.failing[0]
        for trial in Trials(self.report.day, saving=saving_of(first.trial.text)).chosen():
            if trial.text not in tried and trial.is_usual_in(self.report.part):
                it = self.watch(trial, 0.2 + 3 * self.passing[0].result.seconds, self.until)
                if self.is_right(trial, it.result):
                    yield it

    def suspicion(self) -> dict[Place, float]:
        """Only a line that every failing case runs can mend them all. Passes speak for a line."""
        passes = Counter(place for it in self.passing for place in it.places)
        cleared = self.sound_computer()
        return {
            place: (1 - 0.75 * passes[place] / (len(self.passing) or 1))
            / (4 if place in self.in_part_1 else 1)
            / (10 if place in cleared else 1)
            for place in set.intersection(*(it.places for it in self.failing))
        }

    @property
    def suspects_computer(self) -> bool:
        day, failure = self.report.day, self.report.failure
        is_named = failure is not None and failure.cause == "computer"
        return day in INTCODE_DAYS and (day <= LAST_OPCODE or is_named)

    def sound_computer(self) -> set[Place]:
        """The busiest definitions, which are the Intcode computer, if the tester has cleared it."""
        if self.report.day not in INTCODE_DAYS or self.suspects_computer:
            return set()
        result = self.failing[0].result
        busy = max(map(max, result.counts.values()), default=0) / 5
        return {
            (file, line)
            for file, counts in result.counts.items()
            for node in (self.parsed[file].tree.body if max(counts) > busy else ())
            if isinstance(node, ast.ClassDef | ast.FunctionDef)
            and max(counts[node.lineno : (node.end_lineno or 0) + 1]) > busy
            for line in range(node.lineno, (node.end_lineno or 0) + 1)
        }

    def watch(self, trial: Trial, seconds: float, until: str | None = None) -> Watched:
        result = self.run(Job(trial.text, seconds, is_watched=True, until=until))
        self.sources |= result.sources
        return Watched(trial, result)


def answer_line(output: str, answer: str, is_sure: bool) -> str | None:
    """The shape of the one line that holds the answer, if no line before it has that shape.

    Unless `answer` is surely what the program meant as one, it must be labelled or stand alone.
    """
    lines = output.splitlines()
    found = [line for line in lines if re.search(rf"(?<!\w){re.escape(answer)}\b", line)]
    labelled = [line for line in found if re.search(r"(?i)part\W*(1|one)", line)]
    found = labelled or found
    if len(found) != 1 or len(lines) > QUIET:
        return None
    if shape(found[0]) and not (is_sure or labelled):
        return None
    first = next((line for line in lines if is_shaped(line, shape(found[0]))), None)
    return shape(found[0]) if first == found[0] else None


def as_run(result: Result) -> Run:
    return Run(result.output, result.errors, result.ending)
