"""What can be said of a wrong answer without knowing its cause."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from aoclib.coach.answers import as_float, as_number
from aoclib.reading.calendar import INTCODE_DAYS

# The size of a real input, in the unit that `size_read` counts.
USUAL_SIZES = {
    1: "100",
    2: "100 to 200",
    3: "602",
    5: "678",
    6: "1,000 to 2,500",
    7: "about 500",
    8: "15,000",
    9: "about 970",
    10: "20 to 50",
    11: "600 to 700",
    12: "4",
    13: "2,200 to 3,000",
    14: "55 to 65",
    15: "1,045",
    16: "650",
    17: "1,400 to 1,500",
    18: "81",
    19: "424",
    20: "105 to 140",
    21: "2,050",
    22: "100",
    23: "2,200 to 2,300",
    25: "about 4,800",
}
MAY_BE_NEGATIVE = (2, 5, 7, 9, 23)  # days whose answers are whatever a program says


def size_read(day: int, text: str) -> Iterator[str]:
    """How much input there was: a file that has lost its end makes a right answer look wrong."""
    if day not in USUAL_SIZES:  # Cut short, these two days' inputs are refused.
        return
    if day in INTCODE_DAYS or day == 3:
        count, unit = len(re.findall(r"\d+", text)), "move" if day == 3 else "number"
    elif day in (1, 8, 16):
        count, unit = len(re.findall(r"\d+" if day == 1 else r"\d", text)), "digit"
        unit = "number" if day == 1 else unit
    else:
        count, unit = sum(bool(line.strip()) for line in text.split("\n")), "line"
    yield (
        f"The input that was read has {count:,} {unit}{'s' * (count != 1)}, and a real one "
        f"usually has {USUAL_SIZES[day]}. If it was cut short, a right answer looks wrong."
    )


def impossibilities(
    day: int, part: int, given: str, right: int | str, text: str, constants: Mapping[str, Any]
) -> Iterator[str]:
    """Why `given` could not be right, if its form or size alone shows that."""
    number = as_number(given)
    if isinstance(right, str):
        if right.isalpha() and not (given.isalpha() and len(given) == len(right)):
            yield f"the answer is {len(right)} capital letters, read from the picture"
        elif right.isdigit() and not (given.isdigit() and len(given) == len(right)):
            yield f"the answer is exactly {len(right)} digits, counting any zeros in front"
    elif number is None:
        if as_float(given) is not None or not given.isdigit():
            yield "the answer is one whole number"
    elif number < 0 <= right and day not in MAY_BE_NEGATIVE:
        yield "the answer is never negative"
    elif (day, part) in ((17, 2), (21, 1), (21, 2)) and number < 128 <= right:
        yield "it is the code of a character, and the answer is the one output too large for that"
    elif (ceiling := _ceiling(day, part, text, constants)) and right <= ceiling[0] < number:
        yield ceiling[1]


def _ceiling(day: int, part: int, text: str, given: Mapping[str, Any]) -> tuple[int, str] | None:
    """The most that an answer can be, and why."""
    match day, part:
        case 1, _:
            return sum(map(int, text.split())) // 2, "fuel is less than half the modules' mass"
        case 2, 2:
            return 9999, "a noun and a verb are 99 at most"
        case 4, _:
            low, high = map(int, re.findall(r"\d+", text))
            return high - low + 1, "the range does not hold that many numbers"
        case 6, 2:
            return text.count(")"), "the map does not have that many orbits"
        case 8, 1:
            pixels = given["width"] * given["height"]
            return pixels**2 // 4, "a layer has too few digits for such a product"
        case 10, 1:
            return text.count("#") - 1, "the map does not have that many other asteroids"
        case 10, 2:
            rows = text.split()
            return 100 * (len(rows[0]) - 1) + len(rows) - 1, "that place is off the map"
        case 19, 1:
            return given["size"] ** 2, "the area does not have that many points"
        case 22, _:
            return given["size"] - 1, "it is beyond the deck. Take remainders by the deck's size"
        case 24, 1:
            return 2**25 - 1, "even a grid full of bugs has a lower rating"
    return None
