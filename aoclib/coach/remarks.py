"""What can be said of a wrong answer without knowing its cause."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from aoclib.coach.answers import as_float, as_number
from aoclib.coach.day import UNITS, record


def size_read(day: int, text: str) -> Iterator[str]:
    """An input that has lost its end, or was pasted twice, makes a right answer look wrong."""
    if not (size := record(day).real_size):
        return
    least, most, unit = size
    count = len(re.findall(UNITS[unit], text))
    if not least <= count <= most:
        usual = f"{least:,}" if least == most else f"{least:,} to {most:,}"
        fate = "was cut short" if count < least else "holds more than your input"
        yield (
            f"The input that was read has {count:,} {unit}{'s' * (count != 1)}, and a real one "
            f"usually has {usual}. If it {fate}, a right answer looks wrong."
        )


def impossibilities(
    day: int, part: int, given: str, right: int | str, text: str, constants: Mapping[str, Any]
) -> Iterator[str]:
    """Why `given` could not be right, if its form or size alone shows that."""
    number, quirks = as_number(given), record(day)
    if isinstance(right, str):
        if right.isalpha() and not (given.isalpha() and len(given) == len(right)):
            yield f"the answer is {len(right)} capital letters, read from the picture"
        elif right.isdigit() and not (given.isdigit() and len(given) == len(right)):
            yield f"the answer is exactly {len(right)} digits, counting any zeros in front"
    elif number is None:
        if as_float(given) is not None or not given.isdigit():
            yield "the answer is one whole number"
    elif number < 0 <= right and not quirks.may_be_negative:
        yield "the answer is never negative"
    elif part in quirks.ascii_parts and number < 128 <= right:
        yield "it is the code of a character, and the answer is the one output too large for that"
    elif (ceiling := quirks.ceiling(part, text, constants)) and right <= ceiling.most < number:
        yield ceiling.why
