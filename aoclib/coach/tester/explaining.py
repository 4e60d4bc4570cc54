"""Turn a miss into what the reader is shown: the working, and a hint."""

import re
from time import process_time

from aoclib.coach.answers import plain_answer
from aoclib.coach.day import record
from aoclib.coach.mistakes import Mistake
from aoclib.coach.suspects import own_mistakes, slips_behind
from aoclib.coach.tester.judge import Miss, is_same
from aoclib.coach.tester.pictures import how_turned
from aoclib.coach.tester.report import Failure, Run
from aoclib.coach.tester.trials import Trials

PATIENCE = 2  # seconds, for trying the known mistakes
WORKING_LINES = 40


def mistakes(day: int, part: int, miss: Miss) -> tuple[Mistake, ...]:
    """The day's known mistakes that give the same wrong answer."""
    if not miss.got:
        return ()
    given = [plain_answer(miss.got)]
    return own_mistakes(day, part, given, miss.trial.puzzle, process_time() + PATIENCE)


def slips(day: int, part: int, misses: list[Miss]) -> tuple[Mistake, ...]:
    """The slips of any day that fit every miss. On one small case, a fit is often chance."""
    if len({miss.got for miss in misses}) < 2 or not all(miss.got for miss in misses):
        return ()
    deadline = process_time() + PATIENCE
    first, *rest = (
        slips_behind(day, part, plain_answer(got), it.puzzle, it.answers[part], None, deadline)
        for it, _, _, got in misses
    )
    return tuple(slip for slip in first if all(slip.name in [s.name for s in it] for it in rest))


def explain(trials: Trials, part: int, miss: Miss, others: list[Miss]) -> Failure:
    trial, day = miss.trial, trials.day
    if trial.is_own:
        return about_own_input(day, part, miss)
    right = trial.answers[part]
    found = mistakes(day, part, miss) or slips(day, part, [miss, *others[:4]])
    hints = [what_happened(day, part, miss), trial.feature, advice(found)]
    if how := trial.unusual.get(part):
        hints.append(f"No real input is like this one: {how.rstrip('.')}.")
    hint = " ".join(filter(None, hints)) or "Compare your own values with the working."
    working = "\n".join(trials.record.working(trial.text, part)).splitlines()
    if len(working) > WORKING_LINES:
        working[WORKING_LINES - 10 : -9] = ["…"]
    drawing = trials.record.drawing(trial.text)
    return Failure(
        miss.outcome, trial.text, str(right), miss.got, hint, miss.run, drawing, tuple(working)
    )


def about_own_input(day: int, part: int, miss: Miss) -> Failure:
    """No answer, and nothing that leads to one: not "off by one", nor the program's output."""
    answers = miss.trial.answers.values()
    got = "" if any(is_same(miss.got, answer) for answer in answers) else miss.got
    errors = miss.run.errors if miss.outcome == "crashed" else ""
    for answer in answers:
        errors = re.sub(rf"(?<!line )\b{answer}\b", "…", errors)
    hint = (
        f"{what_happened(day, part, miss)} No case of ours shows this fault. Look for what is "
        "special about your file: its line ends, its last line, its largest numbers."
    )
    return Failure(miss.outcome, miss.trial.text, None, got, hint.strip(), Run("", errors))


def advice(found: tuple[Mistake, ...]) -> str:
    named = " Or: ".join(f"{mistake.name}. {mistake.advice}" for mistake in found[:3])
    return named and f"A known mistake gives the same answer: {named}"


def what_happened(day: int, part: int, miss: Miss) -> str:
    if miss.outcome == "crashed":
        return "The program ended with an error before it gave this answer."
    if miss.outcome == "timed out" and miss.run.ending == "flooded":
        return "The program printed without end, and was stopped."
    if miss.outcome == "timed out":
        return "The program was stopped before it gave this answer: it hangs, or is slow."
    if part == record(day).picture_part:
        if how := how_turned(miss.run.output, str(miss.trial.answers[part])):
            return f"The picture is {how}."
        return "" if miss.got else "No letters could be read from the output."
    return "" if miss.got else f"No answer to part {part} was found in the output."
