"""Find the cause of a failure. One is named only if an experiment has shown it."""

from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from aoclib.coach.cases import Case
from aoclib.coach.tester import computer
from aoclib.coach.tester.evidence import Evidence
from aoclib.coach.tester.experiments import Abandoned, Experiments
from aoclib.coach.tester.habits import Finding, habit_behind
from aoclib.coach.tester.judge import FailedTest, Miss
from aoclib.coach.tester.pictures import how_turned
from aoclib.coach.tester.predicting import mistake_behind
from aoclib.coach.tester.saving import PLAIN, Saving
from aoclib.coach.tester.shrinking import shrunk
from aoclib.coach.tester.trials import Trial
from aoclib.days import INTCODE_DAYS

HANGS_OF_A_COMPUTER = 8
SHORT_ANSWER = 2  # digits
FAILED_TEST = (
    "The last output is right, but a test before it gave {}, and every test must give 0. Compare "
    "each of your outputs with the working."
)
NEWLINE_KEPT = (
    "With no newline after the last line, the program gets this case right. So it leaves the "
    "newline on what it reads. Take it off each line: in Python, `splitlines()` does that."
)
UNKNOWN = "The cause is not known"


class Diagnosis(NamedTuple):
    misses: list[Miss]  # ever smaller; the last is the one to show
    finding: Finding


def diagnose(experiments: Experiments, part: Evidence, miss: Miss) -> Diagnosis:
    misses = [miss]
    if experiments.is_repeat:
        return Diagnosis(misses, Finding("", "Only this case was tried, and no cause looked for."))
    with suppress(Abandoned):
        finding = habit_behind(experiments, part, miss) or saving_behind(experiments, part, miss)
        if finding:
            return Diagnosis(misses, finding)
        if found := newline_kept(experiments, part, miss):
            return Diagnosis([found], Finding("saving", NEWLINE_KEPT))
        if found := computer_behind(experiments, part, miss):
            return Diagnosis([found], Finding("computer", found.trial.feature))
        if isinstance(miss, FailedTest):
            return Diagnosis(misses, Finding("self-test", FAILED_TEST.format(miss.got)))
        misses = shrunk(experiments, part, miss, keep_a_feature=bool(simpler_passes(part, miss)))
        if finding := picture_behind(experiments, part, misses[-1]):
            return Diagnosis(misses, finding)
        can_predict = misses[-1].got and not misses[-1].trial.is_own
        if can_predict and (words := mistake_behind(experiments, part, misses[-1])):
            return Diagnosis(misses, Finding("mistake", words))
    return Diagnosis(misses, Finding("", what_is_known(experiments, part, misses)))


def saving_behind(experiments: Experiments, part: Evidence, miss: Miss) -> Finding | None:
    """Whether the case passes, or ceases to crash, with another last newline or line ends."""
    # Few hangs are waited for. On an Intcode day they are better spent on the computer.
    is_worth_a_wait = miss.trial.is_small and experiments.day not in INTCODE_DAYS
    if miss.outcome == "timed out" and not (is_worth_a_wait and experiments.subject.slowest):
        return None
    saving = experiments.trials.saving

    def fails(found: Miss | None) -> bool:
        return found is not None and (found.outcome == "crashed" or miss.outcome != "crashed")

    for other in saving, *saving.others():
        trial = miss.trial.saved(other)
        if trial.text == miss.trial.text or fails(found := experiments.miss(part, trial)):
            continue
        # A program with threads or random numbers could have passed by chance.
        if fails(experiments.again(part, trial)) or not fails(experiments.again(part, miss.trial)):
            return Finding(
                "chance", "The program does not always give the same answer to one input."
            )
        if miss.outcome == "wrong" and may_be_luck(experiments, part, trial, other):
            continue
        fares = "fails, but does not crash" if found else "gets it right"
        if other == saving:
            words = f"Once your input is saved as plain UTF-8 text, the program {fares}."
            return Finding("saving", f"{words} Save it again, with one kind of line end.")
        cure = "Take the line ends off as you read: in Python, `splitlines()` does that."
        if other.mark != saving.mark:
            cure = 'Save it again as plain UTF-8. In Python, `encoding="utf-8-sig"` drops the mark.'
        like_yours = ", as your own file is" if experiments.own and not trial.is_own else ""
        return Finding(
            "saving",
            f"This input is saved with {saving.unlike(other)}{like_yours}. With "
            f"{other.unlike(saving)}, the program {fares}. {cure}",
        )
    return None


def may_be_luck(experiments: Experiments, part: Evidence, passed: Trial, saving: Saving) -> bool:
    """A short answer may be any number that is printed, so a full-size case must bear it out."""
    answers = (it.answers[part.part] for it in [passed, *part.passes("small", "full-size", "own")])
    if any(len(str(it)) > SHORT_ANSWER for it in answers):
        return False
    large = islice(experiments.trials.full_size(), 1)
    misses = (experiments.miss(part, it.saved(saving)) for it in large)
    return any(miss and miss.outcome == "wrong" for miss in misses)


def newline_kept(experiments: Experiments, part: Evidence, miss: Miss) -> Miss | None:
    """A program that leaves the newline on every line fails most cases however they are saved."""
    if not experiments.record.newline_case or not miss.got or part.passes("small", "own"):
        return None
    [trial] = experiments.trials.solved([experiments.record.newline_case])
    found = experiments.miss(part, trial.saved(PLAIN))
    is_mended = found and found.got and not experiments.miss(part, trial.saved(Saving("\n", 0)))
    return found if is_mended else None


def computer_behind(experiments: Experiments, part: Evidence, miss: Miss) -> Miss | None:
    """A failure on a case whose feature names what the reader's Intcode computer gets wrong."""
    found: dict[str, Miss | None] = {}

    def fails(case: Case) -> bool | None:
        for trial in experiments.trials.solved([case._replace(parts=(part.part,))]):
            found[case.text] = experiments.miss(part, trial._replace(unusual={}))
            if [*found.values()] == [None]:  # It is on to something, which is worth waiting for.
                experiments.hangs_left += HANGS_OF_A_COMPUTER
            return found[case.text] is not None
        return None

    text = miss.trial.plain if miss.trial.is_small else None
    case = computer.fault(experiments.day, part.part, text, fails)
    if not (case and (shown := found[case.text])):
        return None
    return shown._replace(trial=shown.trial._replace(feature=case.feature))


def picture_behind(experiments: Experiments, part: Evidence, miss: Miss) -> Finding | None:
    if part.part != experiments.record.picture_part or miss.trial.is_own:
        return None
    how = how_turned(miss.run.output, str(miss.trial.answers[part.part]))
    return Finding("mistake", f"The picture is {how}.") if how else None


def simpler_passes(part: Evidence, miss: Miss) -> int:
    """How many small cases came before one that tries a feature, if they all passed."""
    earlier = []
    for trial, found in part.results.values():
        if trial.text == miss.trial.text:
            break
        if part.kind(trial) == "small":
            earlier.append(found)
    return len(earlier) if miss.trial.feature and not any(earlier) else 0


def what_is_known(experiments: Experiments, part: Evidence, misses: list[Miss]) -> str:
    """What the runs show, short of a cause."""
    shown, failed = misses[-1], part.misses("small", "full-size", "own")
    if shown.outcome == "timed out" and shown.run.unread:
        return f"{UNKNOWN}. The program had not read its input, which may be pasted into it."
    if shown.trial.is_own:
        if shown.outcome == "timed out" and experiments.other_hangs(part):
            return "The other part does not finish, which may be why."
        if len(failed) > 1 or not part.passes("small", "full-size"):
            return f"{UNKNOWN}."
        return (
            f"{UNKNOWN}, and the program passed every usual case of ours. Look for what is special "
            "about your input, such as its largest numbers."
        )
    if misses[0].trial.is_own:
        return f"{UNKNOWN}. This case came from shrinking your input, and has another answer."
    if passed := simpler_passes(part, shown):
        cases = "a simpler case" if passed == 1 else f"{passed} simpler cases"
        return f"{UNKNOWN}, but the program passed {cases}. {shown.trial.feature}"
    if len(failed) > 1 and not part.passes("small", "full-size"):
        if shown.outcome == "crashed" and len({miss.run.errors for miss in failed}) == 1:
            return f"It ends with the same error on each of {len(failed)} cases, so start there."
        if part.passes("own"):
            return (
                f"{UNKNOWN}. The program is right on your input and on none of {len(failed)} "
                "others, so it may rely on something that is true only of yours."
            )
        failed = part.misses("small", "full-size")
        if shown.got and len(failed) > 1 and all(miss.got == shown.got for miss in failed):
            return f"{UNKNOWN}. The program gave {shown.got} on each of {len(failed)} cases."
    return f"{UNKNOWN}."
