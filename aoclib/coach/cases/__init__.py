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


def with_fewer(items: Sequence[Item]) -> Iterator[list[Item]]:
    """`items` without each half, then without each quarter, and so on down to single items."""
    length = len(items) // 2
    while length:
        for start in range(0, len(items), length):
            yield [*items[:start], *items[start + length :]]
        length //= 2


def with_fewer_lines(text: str) -> Iterator[str]:
    return map("\n".join, with_fewer(text.splitlines()))
