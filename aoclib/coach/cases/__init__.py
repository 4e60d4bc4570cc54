"""The inputs on which `aoclib test` tries a reader's program: one module a day.

A day's module offers `cases`, and whichever of the others it has a use for:

    cases() -> Iterable[Case]              small ones that each try one thing, simplest first
    random_case(rng, size) -> str | Case   `size` grows from 1 to 10
    full_size(rng) -> str | Case           like a real input (default: the day's sample generator)
    smaller(text) -> Iterable[str | Case]  what to try in place of a failing input, boldest first
    oddity(text, part) -> str              as `Case.unusual`, for any input; "" if there is none
    working(text, part) -> Iterable[str]   lines that lead to the answer, to follow by hand
    drawing(text) -> str                   shown in place of the input: a listing, or a world's map
    SECONDS                                for one run on a small case, if 5 may be too few

The day's solver gives the answers. An input that it refuses, in a part that the case is for, is
dropped, and so is one for which `oddity` raises an InputError: `random_case` and `smaller` may
offer illegal inputs. Shrinking never turns a usual input into an unusual one.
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
