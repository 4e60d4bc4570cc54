"""Day 16: checkpoints and usual mistakes."""

from aoclib.coach.mistakes import Checkpoints, mistake
from aoclib.days.day16 import (
    joined,
    last_digits,
    message_offset,
    part1,
    part2,
    row_totals_from,
    second_half_message,
    tail_sums,
)

LONGEST = 5000  # The wrong ways take their time, so they are not tried on a longer signal.


def checkpoints(signal: list[int]) -> Checkpoints:
    yield "First eight digits after 1 phase", part1(signal, phases=1)
    yield "First eight digits after 4 phases", part1(signal, phases=4)
    kept = len(signal) * 10_000 - message_offset(signal, 10_000)
    yield "Digits of the repeated signal that remain once the offset is skipped", kept
    yield "The eight digits at the offset after 1 phase", part2(signal, phases=1)
    yield "The eight digits at the offset after 4 phases", part2(signal, phases=4)


@mistake(
    1,
    "The pattern not shifted",
    "Stretch the pattern first, and then drop its very first value, once. Row 1 begins "
    "1, 0, -1, 0 and row 2 begins 0, 1, 1, 0.",
)
def not_shifted(digits: list[int]) -> str | None:
    if len(digits) > LONGEST:
        return None
    for _ in range(100):
        digits = [abs(total) % 10 for total in [*row_totals_from(tail_sums(digits[1:]), 1), 0]]
    return joined(digits[:8])


@mistake(
    1,
    "A negative total taken modulo 10",
    "The last digit of -13 is 3, but in Python `-13 % 10` is 7. Use `abs(total) % 10`.",
)
def no_abs(digits: list[int]) -> str | None:
    if len(digits) > LONGEST:
        return None
    for _ in range(100):
        digits = [total % 10 for total in row_totals_from(tail_sums(digits), 1)]
    return joined(digits[:8])


@mistake(
    1,
    "A leading zero dropped",
    "The answer is eight digits, even if the first is 0. Join them as text, with no `int`.",
)
def first_zeros_dropped(signal: list[int]) -> str:
    return str(int(part1(signal)))


@mistake(
    2,
    "The offset counted from one",
    "The offset is the number of digits to skip, so it is already the right index for a "
    "Python list. Do not subtract anything from it.",
)
def counted_from_one(signal: list[int]) -> str | None:
    offset = message_offset(signal, 10_000) - 1
    count = len(signal) * 10_000 - offset
    return None if count > offset else joined(second_half_message(last_digits(signal, count), 100))


@mistake(
    2,
    "The message turned into a number",
    "That loses any zero at its front. Join the eight digits as text.",
)
def zeros_dropped(signal: list[int]) -> str:
    return str(int(part2(signal)))
