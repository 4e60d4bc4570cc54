"""Tell from its shape which day an input belongs to, to explain a mix-up."""

import re

from aoclib.reading.calendar import INTCODE_DAYS

LAYER_DIGITS = 25 * 6  # in day 8's image

# A pattern that each line must match, and the fewest lines there can be.
SHAPES = (
    ((1,), r"\d{1,9}", 2),
    ((4,), r"\d{6} ?- ?\d{6}", 1),
    (INTCODE_DAYS, r"-?\d+(?:, ?-?\d+)+,?", 1),
    ((3,), r"[UDLR]\d+(?:, ?[UDLR]\d+)+", 1),
    ((6,), r"\w+\)\w+", 1),
    ((12,), r"<x=.*>", 1),
    ((14,), r"\d+ \w[^=]*=> \d+ \w+", 1),
    ((22,), r"(?:cut|deal) .+", 1),
    ((24,), r"[.#]{5}", 5),
    ((10,), r"[.#]{6,}", 6),
    ((18,), r"#[#.@A-Z]*#", 3),
    ((20,), r"[#. A-Z]+", 7),
)


def likely_days(text: str) -> tuple[int, ...]:
    """The days whose inputs have the shape of `text`; none if the shape tells nothing."""
    lines = [line.strip() for line in text.split("\n") if line]
    joined = "".join(lines)
    if re.fullmatch(r"[012]{100,}", joined):
        return (8,) if len(joined) % LAYER_DIGITS == 0 else ()
    if len(lines) == 1 and re.fullmatch(r"\d{200,}", joined):
        return (16,)
    for days, pattern, fewest in SHAPES:
        if len(lines) >= fewest and all(re.fullmatch(pattern, line, re.I) for line in lines):
            if days == (18,) and "@" not in text:
                continue
            if days == (20,) and not ("#" in text and re.search("[Aa]", text)):
                continue
            return days
    return ()


def mix_up(day: int, text: str) -> str | None:
    """A message for a reader who has given `day` another day's input; else None."""
    days = likely_days(text)
    if not days or day in days:
        return None
    if len(days) == 1:
        found = f"the input of day {days[0]}"
    else:
        found = f"an Intcode program, the input of day {', '.join(map(str, days[:-1]))} or 25"
    return f"This looks like {found}. Give day {day} its own input."
