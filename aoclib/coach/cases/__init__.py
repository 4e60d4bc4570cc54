"""The inputs on which `aoclib test` tries a reader's program: one module a day.

Each ends with `DAY`, the record that `aoclib.coach.day` describes.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

Item = TypeVar("Item")


class Case(NamedTuple):
    text: str  # The tester ends it with a newline.
    feature: str = ""  # the hint if it fails, as whole sentences: "This case tries ..."
    parts: tuple[int, ...] = (1, 2)  # those that it judges; a program must still get through both
    unusual: str = ""  # ends "No real input is like this one: ..."; failing is then only a remark


class Twins(NamedTuple):
    """An experiment: a program that passes `control`, and fails all the `variants`, has `fault`."""

    control: Case
    variants: Sequence[Case]
    fault: str  # as whole sentences


# Real programs output 0 all the time, and `if not output` cannot tell that from no output.
LOSES_ZERO = (
    "Your computer, or the loop that runs it, loses an output of 0 or takes it for the end: "
    "the same case passes when no output is 0. Test for the end with `is None`, or with a flag."
)
WRONG_ORDER = (
    "Your computer is given, or takes, its inputs in the wrong order: the same case passes when "
    "the order does not matter. `pop()` takes the newest item of a list, and `pop(0)` the oldest."
)


def with_fewer(items: Sequence[Item]) -> Iterator[list[Item]]:
    """`items` without each half, then without each quarter, and so on down to single items."""
    length = len(items) // 2
    while length:
        for start in range(0, len(items), length):
            yield [*items[:start], *items[start + length :]]
        length //= 2


def with_fewer_lines(text: str) -> Iterator[str]:
    return map("\n".join, with_fewer(text.splitlines()))
