"""Day 4: checkpoints and usual mistakes."""

from itertools import combinations_with_replacement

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
    1,
    "No repeated digit was required",
    "234567 never decreases, but it is no password: two neighbours must be equal as well.",
)
def repeat_not_required(span: range) -> int:
    return len(candidates(span, 6))


@mistake(
    1,
    "The last two digits were not compared",
    "Six digits have five pairs of neighbours. Check that your loop reaches the pair at the end.",
)
def last_pair_skipped(span: range) -> int:
    starts = filter(has_repeat, map("".join, combinations_with_replacement("123456789", 5)))
    return sum(10 * int(start) + last in span for start in starts for last in range(10))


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


@mistake(
    2,
    "A pair at the very start missed",
    "The pair in 223456 has no digit before it. A test that looks at the digits on both sides "
    "must allow for that.",
)
def first_run_missed(span: range) -> int:
    return sum(has_pair(digits.lstrip(digits[0])) for digits in candidates(span, 6))


def _long_runs(digits: str) -> list[int]:
    """The lengths of the runs of two or more, from left to right."""
    return [count for count in map(digits.count, sorted(set(digits))) if count > 1]


@mistake(
    2,
    "The first repeated digit decided",
    "333377 is a password. After a run that is too long, go on looking for a pair.",
)
def first_repeat_decides(span: range) -> int:
    return sum(_long_runs(digits)[:1] == [2] for digits in candidates(span, 6))


@mistake(
    2,
    "A later long run cancelled a pair",
    "337777 is a password. Once you have found a run of exactly two, nothing after it matters.",
)
def last_repeat_decides(span: range) -> int:
    return sum(_long_runs(digits)[-1:] == [2] for digits in candidates(span, 6))
