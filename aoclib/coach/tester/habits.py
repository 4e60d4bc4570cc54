"""Failures that come from how a program is started, fed or ended, and not from the puzzle.

Each function gives its finding only if every run agrees with it.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from aoclib.coach.tester.evidence import Evidence
from aoclib.coach.tester.experiments import Experiments
from aoclib.coach.tester.judge import Miss, is_same
from aoclib.coach.tester.numbers import LABELLED
from aoclib.coach.tester.pictures import HEIGHT
from aoclib.coach.tester.report import Cause
from aoclib.coach.tester.subject import NONSENSE

NO_START = re.compile(
    r"\b(?:Syntax|Indentation|Tab|ModuleNotFound|Import|Load)Error\b.*|can't open file.*"
    r"|No module named.*|Cannot find module.*|could not compile.*|compilation (?:failed|error).*"
    r"|Could not find or load main class.*|: (?:command )?not found|Can't locate .* in @INC"
    r"|Can't open perl script.*"
)
NO_FILE = re.compile(r"No such file|FileNotFound|ENOENT|cannot find the (?:file|path)", re.I)
ASSERTION = re.compile(r"AssertionError|[Aa]ssertion\b.*failed")
ASKING = re.compile(r"\bEOFError\b|(?<![\w.])input\(\s*f?['\"]|\bint\(input\(\)\)(?s:.*)'-?\d+,")
PROMPT = re.compile(
    r"(?:\b(?:enter|type|give)\b.*|\b(?:input|file|name|path)\b.*[:>]|\?) ?\Z", re.I
)
UNWRITTEN = re.compile(r"NotImplemented|not (?:yet )?implemented", re.I)
TOO_LARGE = re.compile(
    r"MemoryError|OverflowError: .*(?:index|ssize_t)|bad_alloc|memory allocation of|OutOfMemory"
    r"|out of memory|Invalid array length|makeslice|Unable to allocate|signal: Killed"
)
HINTS = "The hints under Part {part} in the chapter for day {day} lead to a quicker way."


class Finding(NamedTuple):
    cause: Cause
    words: str


def habit_behind(experiments: Experiments, part: Evidence, miss: Miss) -> Finding | None:
    tests: list[Callable[[Experiments, Evidence, Miss], Finding | None]]
    tests = [flood, no_start, prompt, assertion, unread, pasted, unwritten, hopeless]
    return next(filter(None, (test(experiments, part, miss) for test in tests)), None)


def errors_of_all(part: Evidence) -> list[str]:
    """The error output of every usual case of ours, if the program crashed on them all."""
    misses = part.misses("small", "full-size")
    if part.passes("small", "full-size") or any(miss.outcome != "crashed" for miss in misses):
        return []
    return [miss.run.errors for miss in misses]


def always(pattern: re.Pattern[str], texts: list[str]) -> bool:
    return bool(texts) and all(map(pattern.search, texts))


def flood(experiments: Experiments, part: Evidence, miss: Miss) -> Finding | None:
    if miss.outcome != "timed out" or miss.run.ending != "flooded":
        return None
    if part.passes("small") and not miss.trial.is_small:
        words = "The program printed more than the tester can keep. Take out what prints each step."
        return Finding("flood", words)
    words = "The program prints without end, and was stopped. Look for a loop that never finishes."
    return Finding("flood", words)


def no_start(experiments: Experiments, part: Evidence, miss: Miss) -> Finding | None:
    errors = errors_of_all(part)
    errors += [it.run.errors for it in part.misses("own") if errors]
    is_alike = always(NO_START, errors) and len({NO_START.findall(it)[0] for it in errors}) == 1
    if not is_alike or miss.run.plain_output.strip() or part.passes("own"):
        return None
    return Finding(
        "no start",
        "The program cannot start, whatever the input. Its error output says why: mend that first.",
    )


def prompt(experiments: Experiments, part: Evidence, miss: Miss) -> Finding | None:
    errors = errors_of_all(part)
    is_left_asking = errors and PROMPT.search(miss.run.plain_output[-200:]) and not miss.got
    if part.passes("own") or not (always(ASKING, errors) or is_left_asking):
        return None
    return Finding(
        "prompt",
        "The program stops where it asks for something to be typed, and nobody types during a "
        "test. If it is meant to ask, put what you would type into the program. If it is not, "
        "look at how it came to that line.",
    )


def unread(experiments: Experiments, part: Evidence, miss: Miss) -> Finding | None:
    if always(NO_FILE, errors_of_all(part)):
        return Finding("unread", "The program opens a file that is not there.")
    if not miss.ended_unread or part.passes("small", "full-size"):
        return None
    if miss.outcome == "crashed":
        words = "The program ended with an error, and had not read the case that it was given."
        return Finding("unread", f"{words} It may have read some other file.")
    return Finding("unread", f"The program never read its input. {PASTED}")


PASTED = (
    "Your own input may be pasted into the source or compiled in, or come from another file. "
    "To be tested, the program must read it each time that it runs."
)


def pasted(experiments: Experiments, part: Evidence, miss: Miss) -> Finding | None:
    """A wrong program may well print 0 for every input, but hardly a real answer for nonsense."""
    misses = [it for it in part.misses("small", "full-size", "own") if it.outcome != "timed out"]
    printed = [miss.got] if miss.got in ("", "0", "1") else part.judge.read(miss.run).values()
    is_an_answer = any(len(it) > 2 for it in printed) or any(
        is_same(miss.got, own.answers[part.part]) for own in part.passes("own")
    )
    if not is_an_answer or len(misses) < 2 or part.passes("small", "full-size"):
        return None
    if any(other.got != miss.got for other in misses):
        return None
    nonsense = experiments.miss(part, miss.trial._replace(text=NONSENSE))
    if not nonsense or nonsense.got != miss.got:
        return None
    words = f"The program prints the same answer for every input, even for nonsense. {PASTED}"
    return Finding("pasted", words)


def assertion(experiments: Experiments, part: Evidence, miss: Miss) -> Finding | None:
    errors = errors_of_all(part)
    if len(errors) < 2 or not always(ASSERTION, errors):
        return None
    if any(it.run.ending == "crashed" for it in part.misses("own")):
        return None
    if experiments.own:
        answers = [str(answer) for answer in experiments.own.answers.values()]
        if not any(answer in miss.run.errors.replace("_", "") for answer in answers):
            return None
        words = "An assert holds the program to your own answer, so it stops on any other input."
        return Finding("assert", f"{words} While you test, print the answer in its place.")
    if not re.search(r"== *(?:[\d_]{3}|[\"']\w{5})|\d{3} *[!=]=|right: ", errors[0]):
        return None
    return Finding(
        "assert",
        "The program stops at an assert on every case. If that checks the answer to your own "
        "input, take it out while you test. If it checks an example, start with that example.",
    )


def unwritten(experiments: Experiments, part: Evidence, miss: Miss) -> Finding | None:
    other = 3 - part.part

    def is_absent(miss: Miss) -> bool:
        output = miss.run.plain_output
        if miss.outcome != "wrong":
            return miss.outcome == "crashed" and bool(UNWRITTEN.search(miss.run.errors))
        if part.part == experiments.record.picture_part:  # It may be drawn, but not as letters.
            return output.count("\n") < HEIGHT and len(output) < 100
        if not miss.got:  # A search that finds nothing often prints its first bound.
            return not re.search(r"(?i)\b(?:inf|infinity|nan)\b", output)
        is_labelled = LABELLED in part.judge.read(miss.run)
        is_alone = re.findall(r"-?\w+", output).count(miss.got) == 1
        return is_alone and not is_labelled and is_same(miss.got, miss.trial.answers[other])

    misses = [it for it in part.misses("small", "full-size", "own") if other in it.trial.answers]
    passed = part.passes("small", "full-size", "own")
    if len(misses) < 2 or not all(map(is_absent, misses)):
        return None
    if any(it.answers[part.part] != it.answers.get(other) for it in passed):
        return None
    others = (it for it in experiments.evidence if it is not part)
    if not (any(it.passes("small", "own") for it in others) or all(it.got for it in misses)):
        return None
    return Finding(
        "unwritten",
        f"No part {part.part} was printed, on any of {len(misses)} cases. If it is not written "
        f"yet, or is in another program, test part {other} alone. If it is written, it ends "
        "without finding or printing an answer.",
    )


def hopeless(experiments: Experiments, part: Evidence, miss: Miss) -> Finding | None:
    is_too_much = miss.outcome == "timed out" or always(TOO_LARGE, errors_of_all(part))
    if not is_too_much or (miss.outcome == "timed out" and miss.run.ending != "timed out"):
        return None
    record, hints = experiments.record, HINTS.format(part=part.part, day=experiments.day)
    if not miss.trial.is_small:
        if not part.passes("small") or part.misses("small") or experiments.other_hangs(part):
            return None
        words = (
            f"It is right on all {len(part.passes('small'))} small cases. It may be too slow for "
            "a real input, or loop for ever only there."
        )
        return Finding("slow", f"{words} {hints}")
    why = record.hopeless(miss.trial.plain, part.part)
    if not why:
        return None
    for easy in experiments.trials.solved([record.easy_case] if record.easy_case else []):
        if experiments.miss(part, easy):
            return None
    return Finding("hopeless", f"{why} {hints}")
