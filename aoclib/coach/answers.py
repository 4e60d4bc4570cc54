"""Read an answer as a person types it, or as their program printed it."""

import re
from typing import Literal

from aoclib.errors import InputError
from aoclib.reading.text import LOOKALIKES

Outcome = Literal["right", "too high", "too low", "wrong"]

PART_LABEL = r"\b(?:PART|P|STAR)[ _#]*(?:(1|ONE|A)|2|TWO|B)\b[.)]?"


def without_label(typed: object, part: int = 1) -> str:
    """`typed` in capitals, less a label such as `Part 1:`. Of two labelled answers, `part`'s."""
    text = str(typed).translate(LOOKALIKES).upper()
    _before, *pieces = re.split(PART_LABEL, text)
    if pieces:
        labelled = {
            1 if is_first else 2: rest.strip(" \t\r\n,;")
            for is_first, rest in zip(pieces[::2], pieces[1::2], strict=True)
        }
        text = labelled.get(part, labelled.get(3 - part, ""))
        text = text.removeprefix("- ")
    return re.split(r"[:=→]>?|->|\b(?:IS|ANSWER|RESULT)\b", text)[-1].strip()


def plain_answer(typed: object, part: int = 1) -> str:
    """`typed` without its label, spaces, quotes, brackets or the separators of a long number."""
    text = "".join(without_label(typed, part).split()).removesuffix(".")
    text = text.lstrip("\"'`[({").rstrip("\"'`])},").removesuffix(".")
    # A full stop separates only groups of three: 12.5 must not pass for 125.
    if re.fullmatch(r"[-+]?\d{1,3}(\.\d{3})+", text):
        return text.replace(".", "")
    if re.fullmatch(r"[-+]?\d+([,_'’]\d{2,4})+|[-+]?\d+(_\d+)+", text):
        return re.sub(r"[,_'’]", "", text)
    if not text:
        raise InputError("The answer is empty.", "Type the answer that your program gave.")
    return text


def as_number(answer: str) -> int | None:
    """The whole number that a plain answer stands for; Python prints a whole float as 12.0."""
    match = re.fullmatch(r"([-+]?[0-9]{1,4000})(\.0{1,2})?", answer)
    return int(match[1]) if match else None


def as_float(answer: str) -> float | None:
    """The value of a plain answer that has decimals or an exponent."""
    is_float = re.fullmatch(r"[-+]?[0-9]{1,30}(\.[0-9]+|(\.[0-9]+)?E\+?[0-9]{1,2})", answer)
    return float(answer) if is_float else None


def compare(given: str, right: int | str) -> Outcome:
    """The verdict on a plain answer."""
    if isinstance(right, str):
        return "right" if given == "".join(right.upper().split()) else "wrong"
    if (number := as_number(given)) is None:
        return "wrong"
    return "right" if number == right else "too high" if number > right else "too low"
