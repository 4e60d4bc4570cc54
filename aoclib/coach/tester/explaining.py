"""Turn the evidence on a part into its report."""

from collections.abc import Iterator
from contextlib import suppress

from aoclib.coach.tester.diagnosis import diagnose
from aoclib.coach.tester.evidence import Evidence
from aoclib.coach.tester.experiments import Abandoned, Experiments
from aoclib.coach.tester.habits import Finding
from aoclib.coach.tester.judge import Miss
from aoclib.coach.tester.report import WITHOUT_A_CASE, Failure, Report, Run, block
from aoclib.coach.tester.spoilers import masked

WORKING_LINES = 40


def reports_on(experiments: Experiments, strict: bool) -> list[Report]:
    reports: list[Report] = []
    for part in experiments.evidence:
        earlier = reports[0].failure if reports else None
        reports.append(report_on(part, experiments, strict, earlier))
    return reports


def report_on(
    part: Evidence, experiments: Experiments, strict: bool, earlier: Failure | None
) -> Report:
    tried = [(it, not miss) for it, miss in part.results.values() if it.is_usual_in(part.part)]
    failure, remarks = None, [*part.notes]
    if experiments.own and part.part not in experiments.own.answers:
        # The refusal is left out, as it may show the answer.
        remarks.append("your own input was not tried, as aoclib cannot solve it.")
    if part.miss and earlier and earlier.ignores_input and not part.passes("small", "full-size"):
        failure = failure_on(experiments, part, part.miss, Finding(earlier.cause, earlier.hint))
    elif part.miss:
        misses, finding = diagnose(experiments, part, part.miss)
        tried += [(miss.trial, False) for miss in misses if miss.trial.text not in part.results]
        failure = failure_on(experiments, part, misses[-1], finding)
    elif experiments.other_hangs(part):
        remarks.append("few cases were tried, as the other part does not finish.")
    elif (odd := dict(oddities(experiments, part))) and strict:
        words, miss = next(iter(odd.items()))
        failure = failure_on(experiments, part, miss, Finding("", words))
    else:
        remarks += [remark(part.part, miss, words) for words, miss in odd.items()]
    own = on_own_input(experiments, part)
    if failure and failure.cause in ("unread", "pasted") and not part.passes("own"):
        own = ""  # Its answer is to some other input, and may be right for that.
    elif failure and failure.cause == "unwritten" and own == "is wrong":
        own = "gave no answer"  # The number that was read is the other part's.
    return Report(
        experiments.day,
        part.part,
        len(part.results),
        failure,
        (*remarks,),
        own,
        (*tried,),
        part.judge,
    )


def on_own_input(experiments: Experiments, part: Evidence) -> str:
    for miss in part.misses("own"):
        if miss.outcome == "timed out" and miss.run.ending == "timed out":
            return f"had no answer after {experiments.subject.allowed[miss.trial.text]:.3g} s"
        if miss.outcome == "crashed":
            return "crashed"
        return "is wrong" if miss.got else "gave no answer"
    return "is right" if part.passes("own") else ""


def oddities(experiments: Experiments, part: Evidence) -> Iterator[tuple[str, Miss]]:
    """Failures on inputs that this reader will never meet, each with the reason for that."""
    for miss in part.misses("small")[:1]:
        yield "No real input is as small as this case.", miss
    for miss in part.misses("unusual"):
        how = miss.trial.unusual[part.part].rstrip(".")
        yield f"No real input is like this case, in which {how}.", miss
    saving, passed = experiments.trials.saving, part.passes("small") or part.passes("full-size")
    with suppress(Abandoned):
        for other in saving.plainer() if passed else ():
            trial = max(passed[:8], key=lambda trial: trial.plain.count("\n"))
            if found := experiments.miss(part, trial.saved(other)):
                words = f"That case has {other.unlike(saving)}. With {saving.unlike(other)}"
                yield f"{words}, as your own file has, the program is right.", found
                break


def remark(part: int, miss: Miss, reason: str) -> str:
    what = f"gave {miss.got or 'no answer'}" if miss.outcome == "wrong" else miss.outcome
    words = (
        f"the program {what} on a legal case whose answer is {miss.trial.answers[part]}. {reason}"
    )
    return "\n".join(block(words, miss.trial.plain, 15)) if len(miss.trial.text) < 200 else words


def failure_on(experiments: Experiments, part: Evidence, miss: Miss, finding: Finding) -> Failure:
    (trial, run, outcome, got), record = miss, experiments.record
    cause, hint = finding
    if cause not in (*WITHOUT_A_CASE, "flood", "unwritten"):
        hint = f"{what_happened(experiments, part, miss)} {hint}".strip()
    expected = None if trial.is_own else str(trial.answers[part.part])
    if trial.is_own or cause in WITHOUT_A_CASE:
        # What it printed may hold the answer to the reader's input, or lead straight to it.
        run = Run("", run.errors if run.ending == "crashed" else "")
        got = "" if cause in WITHOUT_A_CASE else got
        if own := experiments.own:
            run = run._replace(errors=masked(run.errors, own))
            got = got if masked(got, own) == got else ""
        return Failure(outcome, trial.text, expected, got, hint, run, cause=cause)
    working = "\n".join(record.working(trial.plain, part.part)).splitlines()
    if len(working) > WORKING_LINES:
        working[WORKING_LINES - 10 : -9] = ["…"]
    if cause in ("hopeless", "slow", "unwritten"):
        working = []  # It would give away a method that the reader has yet to find.
    got = "" if cause == "unwritten" else got
    drawing = record.drawing(trial.plain)
    return Failure(outcome, trial.text, expected, got, hint, run, drawing, (*working,), cause)


def what_happened(experiments: Experiments, part: Evidence, miss: Miss) -> str:
    if miss.outcome == "crashed":
        return "The program ended with an error before it gave this answer."
    if miss.outcome == "timed out":
        seconds = experiments.subject.allowed[miss.trial.text]
        return f"The program had not given this answer after {seconds:.3g} s, and was stopped."
    if miss.got:
        return ""
    if part.part == experiments.record.picture_part:
        return "No letters could be read from the output."
    return f"No answer to part {part.part} was found in the output."
