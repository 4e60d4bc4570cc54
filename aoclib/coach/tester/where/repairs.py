"""Search for one small change after which the program passes every case."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from heapq import heapify, heappop, heappush
from statistics import median
from typing import NamedTuple

from aoclib.coach.tester.examination import GLANCE, LONG, passes
from aoclib.coach.tester.report import Report, Run
from aoclib.coach.tester.subject import MARGIN
from aoclib.coach.tester.trials import Trial, Trials
from aoclib.coach.tester.where.bench import MOST, Bench, Place, as_run
from aoclib.coach.tester.where.candidates import candidates
from aoclib.coach.tester.where.running import Job, Result

LEAST_SECONDS = 0.01
SLOWER = 8  # A run that is cut short is tried again later, for this many times as long.
# A change that passes the small cases is worth waiting for: so many times the search's own time.
FOR_A_LONG_RUN, IN_ALL = 2, 8
RIVALS = 12  # Once a line is found, changes this much less likely than its own are left untried.


class Repair(NamedTuple):
    file: str
    lines: tuple[int, ...]  # one for each place at which the change is made
    text: str  # the whole file, changed
    parts: list[int]  # those of which every case then passes

    @property
    def places(self) -> set[Place]:
        return {(self.file, line) for line in self.lines}


class Search:
    def __init__(self, bench: Bench, own: str | None, seconds: float) -> None:
        self.bench, self.own, self.seconds = bench, own, seconds
        self.day = bench.report.day
        watched = sorted(bench.failing, key=lambda it: it.result.seconds) + bench.passing
        self.times = {  # of the program as it is, by its input and by where the run was ended
            (it.trial.text, bench.until): it.result.seconds * (it.result.ending != "timed out")
            for it in watched
        }
        self.usual_time = median([it for it in self.times.values() if it] or [0.02])
        # A wrong change nearly always fails the first of these. One that catches it moves up.
        self.sieve: list[tuple[Report, Trial]] = [(bench.report, it.trial) for it in watched]
        others = (it for it in bench.reports if not it.failure)
        self.sieve += [(it, trial) for it in others for trial, _ in it.tried[:5] if trial.is_small]
        self.tried: set[Hashable] = set()
        self.wasted = 0.0  # seconds, on the long tests of changes that failed them
        # To run long is mostly a bad sign, but less so if the program used to crash.
        self.setback = 5 if bench.failing[0].result.ending == "crashed" else 30

    def repairs(self, progress: Callable[[str], object]) -> list[Repair]:
        """The best for each line, likeliest first. One that mends only part 1 is a last resort."""
        waiting = list(candidates(self.bench))
        heapify(waiting)
        found: dict[Place, Repair] = {}
        last_rank = 0.0  # that is worth a try, once the whole program has been mended
        while waiting and self.has_time:
            it = heappop(waiting)
            if last_rank and (it.rank > last_rank or len(found) == MOST):
                break
            places = [(it.file, line) for line in it.lines]
            if any(self.is_whole(found[place]) for place in places if place in found):
                continue
            self.tried.add((it.file, it.changes))
            if len(self.tried) % 10 == 1:
                progress(f"Trying small changes: {len(self.tried):,} so far")
            altered = {it.file: self.bench.parsed[it.file].changed(*it.changes)}
            failed = self.sift(altered, it.patience)
            if failed and failed.ending == "timed out" and it.patience < SLOWER**2:
                later = it._replace(rank=it.rank / self.setback, patience=it.patience * SLOWER)
                heappush(waiting, later)
            elif not failed and (parts := self.passing_parts(altered, it.patience)):
                repair = Repair(it.file, it.lines, altered[it.file], parts)
                if self.is_whole(repair):
                    found = {place: old for place, old in found.items() if self.is_whole(old)}
                    last_rank = min(last_rank, it.rank / RIVALS)
                if self.is_whole(repair) or not last_rank:
                    found.setdefault(places[0], repair)
        every = found.values()
        return [it for it in every if not any(other.places < it.places for other in every)][:MOST]

    @property
    def has_time(self) -> bool:
        """One wrong change that gets as far as a long test must not use it all."""
        return self.bench.spent - min(self.wasted, FOR_A_LONG_RUN * self.seconds) < self.seconds

    def is_whole(self, repair: Repair) -> bool:
        return len(repair.parts) == len(self.bench.reports)

    def limit(self, text: str, until: str | None, patience: int) -> float:
        usual = max(self.times.get((text, until), 0), self.usual_time)
        return patience * (LEAST_SECONDS + 2 * usual)

    def sift(self, altered: dict[str, str], patience: int) -> Result | None:
        """The run that shows the change to be wrong, if a case already met can."""
        for index, (report, trial) in enumerate(self.sieve):
            until = self.bench.until if report is self.bench.report else None
            if (trial.text, until) not in self.times:  # The other part may take far longer.
                plain = self.bench.run(Job(trial.text, GLANCE, until=until))
                self.times[trial.text, until] = plain.seconds * (plain.ending != "timed out")
            seconds = self.limit(trial.text, until, patience * (SLOWER if index else 1))
            result = self.bench.run(Job(trial.text, seconds, altered, until=until))
            if not self.bench.is_right(trial, result, report):
                self.sieve.insert(min(index, 1), self.sieve.pop(index))
                return result
        return None

    def passing_parts(self, altered: dict[str, str], patience: int) -> list[int]:
        """Test it as the reader would, and then on fresh cases. Nothing that passed may fail."""
        runs: dict[str, Run] = {}
        last, slowest, start = "", 0.0, self.bench.spent

        def run(text: str, seconds: float, enough: Callable[[str], bool]) -> Run:
            nonlocal last, slowest
            last = text
            if text in runs and runs[text].ending != "timed out":
                return runs[text]
            is_long = seconds >= LONG  # The tester allows that only after the small cases.
            usual = 2 + self.limit(text, None, SLOWER**2 * patience) + MARGIN * slowest
            left = IN_ALL * self.seconds - self.bench.spent
            most = min(left, FOR_A_LONG_RUN * self.seconds if is_long else usual)
            if most <= 0:
                raise TimeoutError
            result = self.bench.run(Job(text, min(seconds, most), altered))
            slowest = max(slowest, result.seconds) if result.ending == "finished" else slowest
            runs[text] = it = as_run(result)
            if it.ending == "timed out" and seconds > GLANCE and not enough(it.output):
                raise TimeoutError  # The tester might excuse it, but nothing has been shown.
            return it

        reports, target = self.bench.reports, self.bench.report
        needed = [it.part for it in reports if it is target or not it.failure]
        choices = [[it.part for it in reports], needed][: 1 + (len(needed) < len(reports))]
        for parts in choices:
            with suppress(TimeoutError):
                if all(passes(self.day, run, parts=parts, own=self.own, seed=n) for n in (0, 1)):
                    return parts
        self.wasted += self.bench.spent - start
        for trial in Trials(self.day).solved([last] * (last != self.own), needed):
            trial = trial._replace(text=last)
            self.sieve[1:1] = [(it, trial) for it in reports if it.part in needed]
        return []
