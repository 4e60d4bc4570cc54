"""Day 4: checkpoints and usual mistakes."""

from aoclib.coach.mistakes import Checkpoints, mistake
from aoclib.days.day04 import candidates, has_pair, has_repeat, part1


def checkpoints(span: range) -> Checkpoints:
    climbing = candidates(span, 6)
    yield "Numbers in the range whose digits never decrease", len(climbing)
    for part, rule in (1, has_repeat), (2, has_pair):
        if passwords := list(filter(rule, climbing)):
            yield f"The first three passwords of part {part}", ", ".join(passwords[:3])
            yield f"The last password of part {part}", passwords[-1]


@mistake(
    1,
    "The upper bound left out",
    "Both ends belong to the range, but Python's `range` stops short. Use `range(low, high + 1)`.",
)
def upper_bound_left_out(span: range) -> int:
    return part1(span[:-1])


@mistake(
    2,
    "Every long run rejected",
    "A run of three or more does no harm if a pair stands elsewhere: 333377 is a password. "
    "Look for a run of exactly two, and ignore the rest.",
)
def long_runs_rejected(span: range) -> int:
    return sum(max(map(digits.count, digits)) == 2 for digits in candidates(span, 6))


@mistake(
    2,
    "A pair at the very end missed",
    "A loop that judges a run when the digit changes never judges the last run, as in 234566. "
    "Check once more after the loop.",
)
def last_run_missed(span: range) -> int:
    return sum(has_pair(digits.rstrip(digits[-1])) for digits in candidates(span, 6))


@mistake(
    2,
    "Four in a row taken as two pairs",
    "233334 has no pair: a pair must have a different digit, or nothing, on both sides of it. "
    "Measure each whole run.",
)
def even_runs_accepted(span: range) -> int:
    return sum(any(digits.count(d) % 2 == 0 for d in digits) for digits in candidates(span, 6))
