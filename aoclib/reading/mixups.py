"""Explain a text that is not a day's input: it is another day's, or only an illustration."""

import re

from aoclib.reading.calendar import INTCODE_DAYS
from aoclib.reading.text import tidy

LAYER_DIGITS = 25 * 6  # in day 8's image

# The days, a pattern that each line of their input matches, and the fewest lines there can be.
LINE_PATTERNS = (
    ((1,), r"\d{1,9}", 2),
    ((4,), r"\d{6} ?- ?\d{6}", 1),
    (INTCODE_DAYS, r"\[?-?\d+(?:, ?-?\d+)+,?]?", 1),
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
# The puzzles that show what a program draws, and not the program: what it is, and its characters.
DRAWINGS = {
    11: ("hull", r"[#.<>^v\s]+"),
    15: ("maze", r"[#.DO\s]+"),
    17: ("scaffold", r"[#.<>^vOX\s]+"),
    19: ("beam", r"[#.OX\d\s>]+"),
    21: ("hull", r"[#.@A-I\s]+"),
}


def likely_days(text: str) -> tuple[int, ...]:
    """The days whose inputs look like `text`; none if its look tells nothing."""
    lines = [line.strip() for line in text.split("\n") if line]
    joined = "".join(lines)
    if re.fullmatch(r"[012]{100,}", joined):
        return (8,) if len(joined) % LAYER_DIGITS == 0 else ()
    if len(lines) == 1 and re.fullmatch(r"\d{200,}", joined):
        return (16,)
    for days, pattern, fewest in LINE_PATTERNS:
        if len(lines) >= fewest and all(re.fullmatch(pattern, line, re.I) for line in lines):
            if days == (18,) and "@" not in text:
                continue
            if days == (20,) and not ("#" in text and re.search("[Aa]", text)):
                continue
            return days
    return ()


def mix_up(day: int, text: str) -> str | None:
    """Which other day's input `text` looks like, as a sentence; None if there is no such day."""
    days = likely_days(text)
    if not days or day in days:
        return None
    if len(days) == 1:
        found = f"the input of day {days[0]}"
    else:
        found = f"an Intcode program, the input of day {', '.join(map(str, days[:-1]))} or 25"
    return f"This looks like {found}."


def why_not_whole(day: int, text: str) -> str | None:
    """For one of the puzzle's examples that is not an input, a sentence or two that say so."""
    if day == 4 and (password := re.fullmatch(r"\s*([0-9]{6})", text)):
        return (
            "This is one password, as in the puzzle's examples, and an input is a range. "
            f"To try it alone, give {password[1]}-{password[1]}: the answer is 1 if it is valid."
        )
    if day == 22 and re.search(r"^\s*Result:", text, re.MULTILINE):
        return (
            "The line 'Result:' is the outcome of the puzzle's example, and no part of an input. "
            "Leave it out, and set size=10 and a card to follow."
        )
    if day in DRAWINGS and "#" in text and re.fullmatch(DRAWINGS[day][1], text):
        # Asteroids and bugs are drawn alike, but their real maps are square.
        rows = text.split()
        if not (likely_days(text) and len(rows) == len(rows[0]) and not 5 < len(rows) < 20):
            return (
                f"This is a picture of the {DRAWINGS[day][0]}, as in the puzzle's examples, and "
                f"not a whole input. Day {day}'s input is an Intcode program: one long line of "
                "numbers with commas between them."
            )
    return None


def doubt(day: int, raw: str | bytes) -> str | None:
    """A remark on a text that is legal on `day`, but is more likely another day's input."""
    if day == 10 and likely_days(tidy(raw)) == (24,):
        return (
            "This map is 5 by 5, like the input of day 24. That is fine for an example, but "
            "a real input of day 10 is over 20 wide."
        )
    return None
