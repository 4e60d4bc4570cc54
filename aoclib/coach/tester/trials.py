"""A day's cases with their right answers. They are seeded, and their number is fixed."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import count, islice
from random import Random
from typing import Any, NamedTuple

from aoclib import days, samples
from aoclib.coach.cases import Case
from aoclib.coach.day import record
from aoclib.coach.tester.saving import PLAIN, Saving, plainly_saved
from aoclib.errors import InputError

RANDOM_CASES, FULL_SIZE_CASES = 60, 5  # at most, whatever a day's record asks for
LARGEST = 10  # size of a random case
ATTEMPTS = 30  # at making a case that is legal and usual


class Trial(NamedTuple):
    text: str  # as the program gets it
    plain: str  # the same, saved in the plain way
    puzzle: Any
    answers: dict[int, int | str]  # for each part that it judges
    unusual: dict[int, str]  # for each of those in which it is unlike a real input, how
    feature: str = ""
    is_small: bool = True
    is_own: bool = False

    def saved(self, saving: Saving) -> "Trial":
        return self._replace(text=saving.of(self.plain))

    def is_usual_in(self, part: int) -> bool:
        return part in self.answers and part not in self.unusual


class Trials:
    """Another `seed` gives other random and full-size cases."""

    def __init__(self, day: int, seed: int = 0, saving: Saving = PLAIN) -> None:
        self.day, self.seed, self.saving = day, seed, saving
        self.record = record(day)

    def solved(
        self, offers: Iterable[str | Case], parts: Sequence[int] = (1, 2)
    ) -> Iterator[Trial]:
        """Those that are legal. An offer that is only text must have an answer for all `parts`."""
        for offer in offers:
            case = Case(offer, parts=tuple(parts)) if isinstance(offer, str) else offer
            text = PLAIN.of(case.text)
            judged = [part for part in days.parts(self.day) if part in case.parts]
            try:
                puzzle = days.module(self.day).parse(text)
                odd = {part: case.unusual or self.record.oddity(text, part) for part in judged}
                answers = {part: days.solver(self.day, part)(puzzle) for part in judged}
            except InputError:
                continue
            unusual = {part: how for part, how in odd.items() if how}
            yield Trial(self.saving.of(text), text, puzzle, answers, unusual, case.feature)

    def chosen(self) -> Iterator[Trial]:
        return (trial.saved(self.saving) for trial in _chosen(self.day))

    def random(self) -> Iterator[Trial]:
        """From the smallest size to the largest."""
        number = min(self.record.random_cases, RANDOM_CASES)
        for index in range(number):
            size = 1 + (LARGEST - 1) * index // max(number - 1, 1)
            if trial := _random(self.day, f"{self.seed}/{index}", size):
                yield trial.saved(self.saving)

    def full_size(self) -> Iterator[Trial]:
        for index in range(min(self.record.full_size_cases, FULL_SIZE_CASES)):
            if trial := _full_size(self.day, self.seed * FULL_SIZE_CASES + index):
                yield trial.saved(self.saving)

    def own(self, text: str) -> Trial:
        """The reader's input, with the answers to those parts that have one."""
        try:
            puzzle = days.module(self.day).parse(text.encode(errors="surrogateescape"))
        except InputError:
            return Trial(text, text, None, {}, {}, is_small=False, is_own=True)
        outcomes = days.answers(self.day, puzzle)
        answers = {part: it for part, it in outcomes if not isinstance(it, InputError)}
        return Trial(text, plainly_saved(text), puzzle, answers, {}, is_small=False, is_own=True)


@cache
def _chosen(day: int) -> list[Trial]:
    return list(Trials(day).solved(record(day).cases()))


@cache
def _random(day: int, name: str, size: int) -> Trial | None:
    make, rng = record(day).random_case, Random(f"{day}/{name}")
    return make and _first_usual(day, (make(rng, size) for _ in count()))


@cache
def _full_size(day: int, number: int) -> Trial | None:
    make = record(day).full_size
    offers = (
        make(Random(f"{day}/full/{seed}")) if make else samples.generate(day, seed).text
        for seed in count(number * ATTEMPTS)
    )
    trial = _first_usual(day, offers)
    return trial and trial._replace(is_small=False)


def _first_usual(day: int, offers: Iterable[str | Case]) -> Trial | None:
    legal = Trials(day).solved(islice(offers, ATTEMPTS))
    return next((trial for trial in legal if not trial.unusual), None)
