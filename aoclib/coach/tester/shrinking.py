"""Make a failing input smaller, in a fixed number of runs."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from aoclib.coach.tester.evidence import Evidence
from aoclib.coach.tester.experiments import Abandoned, Experiments
from aoclib.coach.tester.judge import Miss
from aoclib.coach.tester.spoilers import gives_away
from aoclib.coach.tester.trials import Trial
from aoclib.errors import InputError

OFFERS_PER_RUN = 8  # Many offers are illegal, and finding that out takes time too.


def shrunk(
    experiments: Experiments, part: Evidence, miss: Miss, keep_a_feature: bool
) -> list[Miss]:
    """`miss`, and then ever smaller cases that fail in the same way.

    With `keep_a_feature`, a case that says what it tries gives way only to another that does.
    """
    chain = [miss]
    relies_on_size = part.misses("small") and not miss.trial.is_small
    may_be_slow = miss.outcome == "timed out" and not (miss.trial.is_small and part.passes("small"))
    if relies_on_size or may_be_slow or part.part in miss.trial.unusual:
        return chain
    with suppress(Abandoned):
        offers = (
            it for it in candidates(experiments, part, chain) if it.feature or not keep_a_feature
        )
        for trial in islice(offers, experiments.record.shrinking_runs):
            again = experiments.miss(part, trial, f"Shrinking part {part.part}'s case")
            if again and (again.outcome, not again.got) == (miss.outcome, not miss.got):
                chain.append(again)
    own = miss.trial
    return [it for it in chain if it is miss or not (own.is_own and gives_away(it.trial, own))]


def candidates(experiments: Experiments, part: Evidence, chain: list[Miss]) -> Iterator[Trial]:
    """New inputs that are smaller than the last of `chain`, which grows as they are tried."""
    record, start = experiments.record, chain[0].trial
    needed = range(1, experiments.evidence[-1].part + 1)
    offers_left, seen = OFFERS_PER_RUN * record.shrinking_runs, {start.plain}
    # The hooks expect the layout of our own cases, and the reader's file may have another.
    unexpected = (InputError, ValueError, LookupError) if start.is_own else ()
    with suppress(*unexpected):
        may_be_unusual = start.is_own and record.oddity(start.plain, part.part)
        last = None
        while last is not chain[-1]:
            last = chain[-1]
            for offer in islice(record.smaller(last.trial.plain), offers_left):
                offers_left -= 1
                trial = next(experiments.trials.solved([offer], needed), None)
                if not trial or trial.plain in seen or part.part not in trial.answers:
                    continue
                seen.add(trial.plain)
                if trial.unusual and not may_be_unusual:
                    continue
                is_small = last.trial.is_small or 10 * len(trial.text) < len(start.text)
                if start.is_own or not experiments.is_the_readers(trial):
                    yield trial._replace(unusual={}, is_small=is_small)
                if last is not chain[-1]:
                    break
