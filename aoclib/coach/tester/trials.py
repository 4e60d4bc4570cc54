"""A day's cases with their right answers, in the order in which they are tried."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from aoclib import days, samples
from aoclib.coach.cases import Case
from aoclib.coach.day import record
from aoclib.errors import InputError

RANDOM_CASES, FULL_SIZE_CASES = 60, 5


class Trial(NamedTuple):
    text: str
    puzzle: Any
    answers: dict[int, int | str]  # for each part that it judges
    unusual: dict[int, str]  # for each of those in which it is unlike a real input, how
    feature: str = ""
    is_small: bool = True
    is_own: bool = False
    is_minimal: bool = False  # made to try its feature and no more, which shrinking could lose


class Trials:
    def __init__(self, day: int) -> None:
        self.day = day
        self.record = record(day)

    def solved(
        self, offers: Iterable[str | Case], parts: Sequence[int] = (1, 2)
    ) -> Iterator[Trial]:
        """Those that are legal. An offer that is only text must have an answer for all `parts`."""
        for offer in offers:
            case = Case(offer, parts=tuple(parts)) if isinstance(offer, str) else offer
            text = case.text.removesuffix("\n") + "\n"
            judged = [part for part in days.parts(self.day) if part in case.parts]
            try:
                puzzle = days.module(self.day).parse(text)
                odd = {part: case.unusual or self.record.oddity(text, part) for part in judged}
                answers = {part: days.solver(self.day, part)(puzzle) for part in judged}
            except InputError:
                continue
            unusual = {part: how for part, how in odd.items() if how}
            yield Trial(text, puzzle, answers, unusual, case.feature)

    def chosen(self) -> Iterator[Trial]:
        return (it._replace(is_minimal=bool(it.feature)) for it in self.solved(self.record.cases()))

    def random(self) -> Iterator[Trial]:
        if not (random_case := self.record.random_case):
            return
        for number in range(RANDOM_CASES):
            rng, size = Random(f"{self.day}/{number}"), min(1 + number // 3, 10 - number % 7)
            offers = (random_case(rng, size) for _ in range(30))
            if trial := next((each for each in self.solved(offers) if not each.unusual), None):
                yield trial

    def full_size(self) -> Iterator[Trial]:
        make = self.record.full_size
        offers = (
            make(Random(f"{self.day}/full/{seed}"))
            if make
            else samples.generate(self.day, seed).text
            for seed in range(10 * FULL_SIZE_CASES)
        )
        usual = (trial for trial in self.solved(offers) if not trial.unusual)
        for _, trial in zip(range(FULL_SIZE_CASES), usual, strict=False):
            yield trial._replace(is_small=False)

    def own(self, text: str, parts: Sequence[int]) -> tuple[Trial, dict[int, InputError]]:
        """The reader's input, and the refusal of each part that has no answer."""
        try:
            puzzle = days.module(self.day).parse(text.encode(errors="surrogateescape"))
            outcomes = dict(days.answers(self.day, puzzle, parts))
        except InputError as refusal:
            puzzle, outcomes = None, dict.fromkeys(parts, refusal)
        answers = {part: it for part, it in outcomes.items() if not isinstance(it, InputError)}
        refusals = {part: it for part, it in outcomes.items() if isinstance(it, InputError)}
        return Trial(text, puzzle, answers, {}, is_small=False, is_own=True), refusals
