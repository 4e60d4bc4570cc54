"""Read an answer as a person types it."""

import re

from aoclib.errors import InputError
from aoclib.reading.text import LOOKALIKES


def plain_answer(typed: object) -> str:
    """`typed` in capitals, without spaces, quotes or the separators of a long number."""
    text = "".join(str(typed).translate(LOOKALIKES).upper().split()).strip("\"'`")
    text = text.removesuffix(".")
    # A full stop separates only groups of three: 12.5 must not pass for 125.
    if re.fullmatch(r"[-+]?\d{1,3}(\.\d{3})+", text):
        return text.replace(".", "")
    if re.fullmatch(r"[-+]?\d+([,_'’]\d{2,4})+|[-+]?\d+(_\d+)+", text):
        return re.sub(r"[,_'’]", "", text)
    if not text:
        raise InputError("The answer is empty. Type the answer that your program gave.")
    return text


def as_number(answer: str) -> int | None:
    """The whole number that a plain answer stands for; Python prints a whole float as 12.0."""
    match = re.fullmatch(r"([-+]?[0-9]{1,4000})(\.0{1,2})?", answer)
    return int(match[1]) if match else None
