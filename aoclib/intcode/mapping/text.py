"""Find the text in a program. Any small numbers are printable, so text must also read as words."""

import re
from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

PRINTABLE = {code: chr(code) for code in (ord("\n"), *range(ord(" "), ord("~") + 1))}
LETTERS = re.compile("[a-z]{2}")
WORD_AND_GAP = re.compile(r"[a-z]{2}[,.:;!?]*\s|\s[A-Za-z][a-z]")
ODDITY = re.compile(r"[\[-`{-~]|[a-z][A-Z]")
SHORTEST_PROSE = 6


class Text(NamedTuple):
    address: int
    characters: str
    has_length: bool  # in its first cell, as real programs store it

    @property
    def end(self) -> int:
        return self.address + self.has_length + len(self.characters)


def find_text(program: Sequence[int], code: Container[int]) -> Iterator[Text]:
    """The strings that lie outside the cells of `code`."""
    shown = "".join("\0" if at in code else PRINTABLE.get(n, "\0") for at, n in enumerate(program))
    runs = list(re.finditer("[^\0]{2,}", shown))
    if not any(_is_prose(run[0]) for run in runs):
        return  # Text that is encoded holds stray letters, but no sentence.
    last = None  # where the latest string ended
    for run in runs:
        start, end = run.span()
        # The first length comes before the run, unless it is printable itself.
        for first in (at for at in (start - 1, start) if at >= 0 and at not in code):
            strings = list(_counted(program, shown, first, end))
            rest = shown[strings[-1].end : end] if strings else ""
            if strings and not LETTERS.search(rest) and (first == last or _has_words(run[0])):
                yield from strings
                last = strings[-1].end
                break
        else:
            if _is_prose(run[0]):
                yield Text(start, run[0], has_length=False)


def _counted(program: Sequence[int], shown: str, at: int, end: int) -> Iterator[Text]:
    """Strings that follow one another from `at`, each with its length first."""
    while at < end and 0 < program[at] < end - at:
        yield (text := Text(at, shown[at + 1 : at + 1 + program[at]], has_length=True))
        at = text.end


def _has_words(run: str) -> bool:
    return bool(LETTERS.search(run)) and 10 * len(ODDITY.findall(run)) < len(run)


def _is_prose(run: str) -> bool:
    """Mostly lower case, with gaps between words, and not a row of `out`, whose 104 is an h."""
    lower = len(re.findall(r"[a-z\s]", run))
    is_varied = 5 * run.count("h") < 2 * len(run)
    has_gap = bool(WORD_AND_GAP.search(run))
    return SHORTEST_PROSE <= len(run) < 2 * lower and is_varied and has_gap and _has_words(run)
