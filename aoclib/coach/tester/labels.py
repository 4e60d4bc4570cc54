"""Cut a program's output into lines, each with the part that it is labelled with, if any."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from aoclib.coach.tester.report import ESCAPE

# A number may follow the dots of "Part 1...", but not a decimal point.
NUMBER = re.compile(
    r"(?<!\w)(?<!(?<!\.)\.)-?\d++(?:\.\d+)?(?:e[-+]?\d+)?(?!st\b|nd\b|rd\b|th\b)", re.I
)
WHICH = r"[ _#.-]*(?:(0?1|one|a|i)|0?2|two|b|ii)(?![a-z\d])"
LABEL = re.compile(
    r"(?<![a-z])(?:part|pt|star|(?:answer|ans|solution|result|task|puzzle|problem)"
    r"(?=[ _#]*(?:\w|0\d|one|two|ii) *(?:[:=]|->|is\b)))"
    rf"{WHICH}(?:/2)?|\b(?:(first)|second) (?:part|star|half|answer)",
    re.I,
)
SHORT_LABEL = re.compile(r"(?:^\W*|\b(?=p))(?:p([12])\b|([12ab])(?:[:)]|\.\s))(?=\D*\d)", re.I)
NOISE = re.compile(
    r"\d[\d.]*+ ?(?:[nµμum]?s|m?secs?|(?:milli|micro|nano)?seconds?)\b"
    r"|(?:\d{4}-\d\d-\d\d.)?\d+:\d\d:\d\d[.,\d]*|\b(?-i:INFO)\b(?::[\w.]+:)?"
    r"|(?:time|took|elapsed|duration)\D{0,12}\d+\.\d+(?:e-\d+)?"
    r"|\b(?:day|task|puzzle|problem) ?\d\d?\.[12]\b|\bday[ _-]?\d\d?(?!\d)"
    r"|\b(?:advent of code|aoc)\W{0,3}2019"
    r"|\bexpected[ :=]+\d++(?=\W+(?:but|got|actual))|(?<=\d)[ ,;(]+expected[ :=]+\d+"
    r"|\bparts? ?(?:1|one) ?(?:and|&|\+|,) ?(?:part ?)?(?:2|two)\b",  # which labels neither
    re.I,
)
ANSWER = re.compile(r"\b(?:answer|result|solution)\b", re.I)
BARE = re.compile(rf"(?:\W|{ANSWER.pattern}|\b(?:the|final|for|to|of|is)\b)*+0\W*", re.I)
NOTHING = re.compile(r"\W*(?:none|null|nil|undefined|nan|inf|infinity|todo)\W*|[\s:=]*\?+\s*", re.I)
ASIDE = re.compile(r"(?<=\d)\s+\(.*\)\W*$")
CURSOR_MOVE = re.compile(r"\x1b\[[\d;]*[A-Hf]")
NO_DIGITS = str.maketrans("", "", "0123456789-")
KEPT = 500  # lines from each end of a long output


class Line(NamedTuple):
    part: int | None  # that it is labelled with
    text: str  # without its label or any timing

    @property
    def numbers(self) -> list[str]:
        return NUMBER.findall(self.text)

    @property
    def shape(self) -> str:
        return " ".join(NUMBER.sub("0", self.text).split())

    @property
    def is_bare(self) -> bool:
        """Whether it holds one number, and no words that could make that anything but an answer."""
        return bool(BARE.fullmatch(self.shape))

    @property
    def says_nothing(self) -> bool:
        """Whether it holds a word such as `None` where an answer would be."""
        return bool(NOTHING.fullmatch(self.text))

    def without_aside(self) -> "Line":
        """`7 (not 8)` is 7."""
        short = Line(self.part, ASIDE.sub("", self.text))
        return short if short.is_bare else self


def thinned(output: str) -> str:
    """The text as it is seen, less most lines that differ from many others only in their digits."""
    output = ESCAPE.sub("", CURSOR_MOVE.sub("\n", output))
    lines = output.splitlines()
    if len(lines) > 2 * KEPT:
        shapes = output.translate(NO_DIGITS).splitlines()
        count = Counter(shapes)
        middle = zip(lines[KEPT:-KEPT], shapes[KEPT:-KEPT], strict=False)
        rare = [line for line, shape in middle if count[shape] < 5]
        if len(rare) > 4 * KEPT:
            rare = [line for line in rare if LABEL.search(line)][-KEPT:]
        lines[KEPT:-KEPT] = rare
    return "\n".join(
        line if len(line) < 2000 else f"{line[:500]} … {line[-500:]}" for line in lines
    )


def labelled_lines(text: str) -> list[Line]:
    rows = [NOISE.sub("", row) for row in text.splitlines()]
    if any(map(LABEL.search, rows)):
        return [line for row in rows for line in pieces(row, LABEL)]
    lines = [line for row in rows for line in pieces(row, SHORT_LABEL)]
    # "p1" and "2:" are also how debugging lines begin, so they are labels only as a last pair.
    labelled = [line for line in lines if line.part]
    last = next((line for line in reversed(lines) if line.numbers), None)
    if [line.part for line in labelled] == [1, 2] and last is labelled[-1]:
        return lines
    return [Line(None, line.text) for line in lines]


def pieces(row: str, label: re.Pattern[str]) -> Iterator[Line]:
    """One line for each label in `row`."""
    labels = list(label.finditer(row))
    if not labels:
        yield Line(None, row)
        return
    before, after = row[: labels[0].start()], row[labels[-1].end() :]
    if NUMBER.search(before) and not NUMBER.search(after):  # "7 (part 1), 8 (part 2)"
        cuts = [match.end() for match in labels[:-1]]
    else:
        cuts = [match.start() for match in labels[1:]]
    for match, start, end in zip(labels, [0, *cuts], [*cuts, None], strict=True):
        is_first = (match[1] or match[2] or "").lower() in ("1", "01", "one", "a", "i", "first")
        yield Line(1 if is_first else 2, label.sub(" ", row[start:end]))
