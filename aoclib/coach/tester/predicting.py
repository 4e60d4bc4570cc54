"""Name a known mistake only if it predicts what the program prints, on case after case.

On one small case, several mistakes give the same wrong answer, and so do many that we do not know.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain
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
NEEDED, WANTED = 3, 6
MOST_RUNS = 18
Answer = int | str | None


class Suspect(NamedTuple):
    name: str
    advice: str
    predict: Callable[[Trial], Answer]
    is_a_slip: bool = False

    def is_rival_of(self, other: "Suspect") -> bool:
        return self.advice != other.advice and not self.is_a_slip


def suspects(day: int, part: int) -> list[Suspect]:
    """The day's own mistakes, and then the slips of any day."""

    def making(mistake: Mistake) -> Suspect:
        return Suspect(mistake.name, mistake.advice, lambda trial: mistake.solve(trial.puzzle))

    def slipping(slip: slips.Slip, change: Callable[[int], int]) -> Suspect:
        def predict(trial: Trial) -> Answer:
            return change(right) if isinstance(right := trial.answers[part], int) else None

        return Suspect(*slip, predict, is_a_slip=True)

    own = [making(mistake) for mistake in known_mistakes(day) if mistake.part == part]
    return own + [slipping(slip, change) for slip, change in slips.CHANGES]


def mistake_behind(experiments: Experiments, part: Evidence, miss: Miss) -> str:
    """Words for the one mistake that fits every run; or "" if there is none, or are several."""
    everyone = suspects(experiments.day, part.part)
    misfits, given = tally(experiments, part, miss, everyone)
    fitting = [it for it in everyone if not misfits[it]]
    if not fitting or len(set(given)) < NEEDED:
        return ""
    first, last, cases = fitting[0], fitting[-1], f"on each of {len(given)} cases"
    is_told_apart = all(misfits[it] >= NEEDED for it in everyone if it.is_rival_of(first))
    if last.is_a_slip and (first.is_a_slip or not is_told_apart):
        return f"{last.name}, {cases}. {last.advice}"
    if not is_told_apart:
        return ""
    if last.is_a_slip:  # Any mistake that is out by as much would fit as well.
        return f"{last.name}, {cases}. One mistake that does that: {first.name}. {first.advice}"
    return f"A known mistake gives the same wrong answer {cases}: {first.name}. {first.advice}"


def tally(
    experiments: Experiments, part: Evidence, miss: Miss, everyone: list[Suspect]
) -> tuple[Counter[Suspect], list[str]]:
    """How many runs each suspect fails to predict, and the wrong answers that were given.

    One misfit clears a suspect. But the reader may have made that mistake in a slightly different
    way, so cases are sought that tell it from the others until it has several.
    """
    misfits = Counter(it for it in everyone if not fits(it.predict(miss.trial), miss.got))
    given, runs = [miss.got], 0
    tried = [trial for trial, _ in part.results.values() if part.kind(trial) == "small"]
    for trial in unique(chain(tried, experiments.cases(part)), miss.trial):
        leaders = [it for it in everyone if not misfits[it]]
        if not leaders:
            break
        live = [it for it in everyone if misfits[it] < WANTED]
        right, is_tried = str(trial.answers[part.part]), trial.text in part.results
        needs_more = len(set(given)) < WANTED
        rivals = [it for it in live if it.is_rival_of(leaders[0])]
        if not is_tried and (runs == MOST_RUNS or not (needs_more or rivals)):
            break
        predictions = {it: it.predict(trial) for it in live}
        if is_tried:
            found = part.results[trial.text][1]
        else:
            best = predictions[leaders[0]]
            others = [right] if needs_more else [predictions[it] for it in rivals]
            if all(may_agree(best, other) for other in others):
                continue
            found, runs = experiments.miss(part, trial), runs + 1
        got = found.got if found else right
        misfits.update(it for it, guess in predictions.items() if not fits(guess, got))
        given += [got] if found and got else []
    return misfits, given


def fits(prediction: Answer, got: str) -> bool:
    if prediction is None or not got:
        return prediction is None and not got
    return is_given(plain_answer(got), prediction)


def may_agree(one: Answer, other: Answer) -> bool:
    """Whether one output could fit both: a total with decimals may have been rounded."""
    if one is None or other is None:
        return one is other
    return fits(one, str(other)) or fits(other, str(one))


def unique(trials: Iterator[Trial], first: Trial) -> Iterator[Trial]:
    seen = {first.text}
    for trial in trials:
        if trial.text not in seen:
            seen.add(trial.text)
            yield trial
