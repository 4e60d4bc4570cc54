"""Undo what editors, shells and clipboards do to a puzzle input."""

import re
from json import detect_encoding

from aoclib import limits
from aoclib.errors import InputError

SAVE_AGAIN = "Open your puzzle input in the browser, and save all of it again as plain text."

# Bytes that are not Unicode. Older Windows editors save a no-break space or a dash as one.
STRAY_BYTES = dict.fromkeys(range(0xDC80, 0xDD00), "\ufffd") | {
    0xDCA0: "\u00a0",
    0xDC96: "\u2013",
    0xDC97: "\u2014",
}
LOOKALIKES = str.maketrans(
    dict.fromkeys("\u00a0\u2007\u2009\u202f", " ")  # no-break and thin spaces
    | dict.fromkeys("\u2010\u2011\u2013\u2014\u2212", "-")  # dashes and the minus sign
    | dict.fromkeys("\u0085\u2028\u2029", "\n")
    | dict.fromkeys("\ufeff\u200b\u2060", "")  # marks with no width
)
# What the site sends in place of an input: a phrase in it, what it is, and the cure.
SITE_MESSAGES = (
    ("please log in", "a request to log in", "Log in, or renew your download tool's cookie"),
    ("before it unlocks", "a notice that the puzzle was still locked", "Check the day and year"),
    ("404 not found", "a '404 Not Found' notice", "Check the address that you fetched"),
    ("internal server error", "an error notice", "Renew your download tool's session cookie"),
)


def tidy(raw: str | bytes) -> str:
    """Plain text with Unix line ends and no trailing spaces, or an `InputError`.

    Every character keeps its line and column, so that a later error can point at it.
    """
    if not isinstance(raw, str | bytes | bytearray):
        raise TypeError(f"A puzzle input is a str or bytes, not {type(raw).__name__}.")
    if len(raw) > limits.current().file_bytes:
        raise limits.exceeded("file_bytes", "The file is far larger than any puzzle input.")
    text = raw if isinstance(raw, str) else decode(raw)
    if not text.isascii():
        text = text.translate(LOOKALIKES)
    # Text converted to Windows line ends twice has two carriage returns on each line.
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    text = "\n".join(without_fence([line.rstrip() for line in text.split("\n")])).rstrip()
    refuse_impostors(text)
    return text


def decode(raw: bytes | bytearray) -> str:
    """The text of a file, in whichever encoding it was saved."""
    try:
        return raw.decode(detect_encoding(raw), "surrogateescape").translate(STRAY_BYTES)
    except UnicodeDecodeError:
        raise InputError("The file is cut short, or is not text.") from None


def without_fence(lines: list[str]) -> list[str]:
    """The lines, with a Markdown fence around them taken off."""
    filled = [number for number, line in enumerate(lines) if line]
    if filled:
        # Either mark may share its line with the input, or the first with a language's name.
        first, last = filled[0], filled[-1]
        lines[first] = re.sub(r"^\s*(`+|~~~+)( ?[A-Za-z][\w-]*$)?", "", lines[first])
        lines[last] = lines[last].rstrip("`~").rstrip()
    return lines


def refuse_impostors(text: str) -> None:
    """Recognise the things that get saved in place of an input."""
    if not text:
        raise InputError("The input is empty.")
    if "\0" in text or len(re.findall(r"[\x01-\x08\x0e-\x1f\ufffd]", text[:1000])) > 3:
        raise InputError("This is a binary file, not text.")
    start = text.lstrip()[:1000].lower()
    if start.startswith("<") and re.search(r"<(!doctype|html|head|body|pre)\b", start):
        raise InputError("This is an HTML page, not a puzzle input.")
    if start.startswith("{\\rtf"):
        raise InputError("This is a rich text (RTF) document, not plain text.")
    for phrase, meaning, cure in SITE_MESSAGES:
        if phrase in start:
            cause = f"This is not a puzzle input: the site sent {meaning}."
            raise InputError(cause, f"{cure}, then save the input again.")
