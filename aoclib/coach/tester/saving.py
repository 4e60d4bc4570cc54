"""The ways in which editors and download tools save one and the same input."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from aoclib.reading.text import decode

MARK = "\ufeff"


class Saving(NamedTuple):
    line_end: str = "\n"
    last_newlines: int = 1
    mark: str = ""  # Some Windows tools begin a file with a byte order mark.

    def of(self, plain: str) -> str:
        text = plain.rstrip("\n") + "\n" * self.last_newlines
        return self.mark + text.replace("\n", self.line_end)

    def others(self) -> Iterator["Saving"]:
        """Those that are worth a try, the most alike first."""
        ending = self._replace(last_newlines=int(self.last_newlines != 1))
        line_end = self._replace(line_end="\r\n" if self.line_end == "\n" else "\n")
        # A case of one line loses its only line end with its last newline, so that comes second.
        ways = self._replace(line_end="\n"), ending, line_end, self._replace(mark=""), PLAIN
        return (way for way in dict.fromkeys(ways) if way != self)

    def plainer(self) -> Iterator["Saving"]:
        """With each of its oddities taken away, and then all."""
        ways = self._replace(last_newlines=1), self._replace(line_end="\n"), PLAIN
        return (way for way in dict.fromkeys(ways) if way != self)

    def unlike(self, other: "Saving") -> str:
        """Words for how this differs from `other`, to follow "saved with"."""
        ending = ("no newline", "a newline", "a blank line")[min(self.last_newlines, 2)]
        words = (
            "Unix line ends (\\n)" if self.line_end == "\n" else "Windows line ends (\\r\\n)",
            f"{ending} after the last line",
            f"{'a' if self.mark else 'no'} byte order mark at the start",
        )
        differences = zip(words, self, other, strict=True)
        return " and ".join(phrase for phrase, ours, theirs in differences if ours != theirs)


PLAIN = Saving()  # as the puzzle's site sends it


def saving_of(text: str) -> Saving:
    last = text[len(text.rstrip("\r\n")) :]
    return Saving("\r\n" if "\r\n" in text else "\n", last.count("\n"), MARK * (text[:1] == MARK))


def plainly_saved(text: str) -> str:
    """Trailing spaces are kept, as programs for day 20 rely on them."""
    return PLAIN.of(re.sub(r"\r*\n|\r", "\n", decode(text.encode(errors="surrogateescape"))))
