"""Name a known mistake only if it predicts what the program prints, on case after case.

On one small case, several mistakes give the same wrong answer, and so do many that we do not know.
"""

from collections.abc import Callable, Iterator
from itertools import chain, combinations, starmap
from typing import NamedTuple

from aoclib.coach import slips
from aoclib.coach.answers import plain_answer
from aoclib.coach.mistakes import Mistake
from aoclib.coach.suspects import is_given, known_mistakes
from aoclib.coach.tester.evidence import Evidence
from aoclib.coach.tester.experiments import Experiments
from aoclib.coach.tester.judge import Miss
from aoclib.coach.tester.trials import Trial

# Different wrong answers that a mistake must predict, and how many we look for. One that always
# gives the same answer, such as 0, is never named: too many others do.
NEEDED, WANTED = 3, 5
MOST_RUNS = 10
Answer = int | str | None


class Suspect(NamedTuple):
    name: str
    advice: str
    predict: Callable[[Trial], Answer]


def suspects(day: int, part: int) -> tuple[list[Suspect], list[Suspect]]:
    """The day's own mistakes, and the slips of any day."""

    def making(mistake: Mistake) -> Suspect:
        return Suspect(mistake.name, mistake.advice, lambda trial: mistake.solve(trial.puzzle))

    def slipping(slip: slips.Slip, change: Callable[[int], int]) -> Suspect:
        def predict(trial: Trial) -> Answer:
            return change(right) if isinstance(right := trial.answers[part], int) else None

        return Suspect(*slip, predict)

    own = [making(mistake) for mistake in known_mistakes(day) if mistake.part == part]
    return own, [slipping(slip, change) for slip, change in slips.CHANGES]


def mistake_behind(experiments: Experiments, part: Evidence, miss: Miss) -> str:
    """Words for the one mistake that fits every run; or "" if there is none, or are several."""
    own, general = suspects(experiments.day, part.part)
    left = [it for it in own + general if fits(it.predict(miss.trial), miss.got)]
    given = {miss.trial.text: miss.got}
    tried = [trial for trial, _ in part.results.values() if part.kind(trial) == "small"]
    runs = 0
    for trial in unique(chain(tried, experiments.cases(part)), miss.trial):
        if not left:
            return ""
        predictions = [it.predict(trial) for it in left]
        right, is_tried = str(trial.answers[part.part]), trial.text in part.results
        if not is_tried:
            is_enough = len(set(given.values())) >= WANTED
            if runs == MOST_RUNS or (is_enough and len(rivals(left, own)) == 1):
                break
            is_telling = not is_enough and not all(fits(it, right) for it in predictions)
            if not is_telling and all(starmap(may_agree, combinations(predictions, 2))):
                continue
            runs += 1
        found = part.results[trial.text][1] if is_tried else experiments.miss(part, trial)
        got = found.got if found else right
        left = [it for it, guess in zip(left, predictions, strict=True) if fits(guess, got)]
        if found and got:
            given[trial.text] = got
    if len(set(given.values())) < NEEDED or len(rivals(left, own)) != 1:
        return ""
    first, last, cases = left[0], left[-1], f"on each of {len(given)} cases"
    if first in general:
        return f"{first.name}, {cases}. {first.advice}"
    if last in general:  # Any mistake that is out by as much would fit as well.
        return f"{last.name}, {cases}. One mistake that does that: {first.name}. {first.advice}"
    return f"A known mistake gives the same wrong answer {cases}: {first.name}. {first.advice}"


def rivals(left: list[Suspect], own: list[Suspect]) -> set[str]:
    """The different advice that is still in the running. A slip is no rival to a day's mistake."""
    return {it.advice for it in left if it in own} or {it.advice for it in left}


def fits(prediction: Answer, got: str) -> bool:
    if prediction is None or not got:
        return prediction is None and not got
    return is_given(plain_answer(got), prediction)


def may_agree(one: Answer, other: Answer) -> bool:
    """Whether one output could fit both: a total with decimals may have been rounded."""
    return one == other or fits(one, str(other or "")) or fits(other, str(one or ""))


def unique(trials: Iterator[Trial], first: Trial) -> Iterator[Trial]:
    seen = {first.text}
    for trial in trials:
        if trial.text not in seen:
            seen.add(trial.text)
            yield trial
