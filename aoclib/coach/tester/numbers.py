"""Find the numbers that could be a part's answer, in whatever a program prints.

Labels such as "Part 1" rule lines in or out. What is left may hold many numbers, so each comes
with several descriptions of its place: the third number, the last on a line of this shape, and so
on. A right program has the right answer in one place every time; chance has it in no one place.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from aoclib import days
from aoclib.coach.day import record
from aoclib.coach.tester.report import ESCAPE

Places = dict[Hashable, str]  # for each place, what stands there; the most telling come first
LABELLED, PLAIN, LIKELIEST, LAST = "labelled", "plain", "likeliest", "last"

NUMBER = re.compile(r"(?<![\w.])-?\d++(?:\.\d+)?(?:e[-+]?\d+)?(?!st\b|nd\b|rd\b|th\b)", re.I)
WHICH = r"[ _#.-]*(?:(0?1|one|a|i)|0?2|two|b|ii)(?![a-z\d])"
LABEL = re.compile(
    rf"(?<![a-z])(?:part|pt|star|(?:answer|solution|result|task|puzzle|problem)(?=.{{1,4}}[\w] ?:))"
    rf"{WHICH}(?:/2)?|\b(?:(first)|second) (?:part|star|half|answer)",
    re.I,
)
SHORT_LABEL = re.compile(r"^\W*(?:p([12])\b|([12ab])(?:[:)]|\.\s))(?=\D*\d)", re.I)
NOISE = re.compile(
    r"\d[\d.]*+ ?(?:[nµμum]?s|m?secs?|(?:milli|micro|nano)?seconds?)\b|\d+:\d\d:\d\d[.,\d]*"
    r"|(?:time|took|elapsed|duration)\D{0,12}\d+\.\d+(?:e-\d+)?|\bday[ _-]?\d\d?(?!\d)",
    re.I,
)
BARE = re.compile(r"(?:\W|\b(?:the|final|answer|result|solution|for|to|of|is)\b)*+0\W*", re.I)
DEBUGGING = re.compile(r"\b(?:debug|dbg|trace|so far)\b", re.I)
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


def numbers_by_place(output: str, day: int, part: int) -> Places:
    text = "\n".join(thinned(output))
    found: Places = {}
    for way, spelling in enumerate(spellings(ESCAPE.sub("", text), record(day).has_digit_lists)):
        lines = lines_for(part, list(labelled_lines(spelling)))
        for place, number in places(lines, is_last=part == days.parts(day)[-1]):
            found.setdefault(place if isinstance(place, str) else (way, place), number)
        if part == record(day).pair_part and lines and len(lines[-1].numbers) == 2:
            first, second = lines[-1].numbers  # The reader works out 100 * x + y.
            if (first + second).isdecimal() and len(first) < 3 and len(second) < 3:
                found["pair"] = str(100 * int(first) + int(second))
    return found


def thinned(output: str) -> list[str]:
    """The lines, less most of those that differ from many others only in their digits."""
    lines = output.splitlines()
    if len(lines) > 2 * KEPT:
        shapes = output.translate(NO_DIGITS).splitlines()
        count = Counter(shapes)
        middle = zip(lines[KEPT:-KEPT], shapes[KEPT:-KEPT], strict=False)
        rare = [line for line, shape in middle if count[shape] < 5]
        if len(rare) > 4 * KEPT:
            rare = [line for line in rare if LABEL.search(line)][-KEPT:]
        lines[KEPT:-KEPT] = rare
    return [line if len(line) < 2000 else f"{line[:500]} … {line[-500:]}" for line in lines]


def spellings(text: str, has_digit_lists: bool) -> Iterator[str]:
    """`1,234` may be one number or two, and day 16's answer may be a list of digits."""
    joined = (
        r"\b\d(?:[ ,'\"]+\d\b){7}"
        if has_digit_lists
        else r"(?<![\d,])\d{1,3}(?:[,_']\d{3})+(?!,?\d)"
    )
    yield re.sub(joined, lambda match: re.sub(r"\D", "", match[0]), text)
    yield text


def labelled_lines(text: str) -> Iterator[Line]:
    rows = [NOISE.sub("", row) for row in text.splitlines()]
    # "p1" and "2:" are also how debugging lines begin, so they are labels only as a last pair.
    short = [(match[1] or match[2]) in "1aA" for match in map(SHORT_LABEL.match, rows) if match]
    last = next(filter(NUMBER.search, reversed(rows)), "")
    has_short_labels = short == [True, False] and SHORT_LABEL.match(last) and not LABEL.search(text)
    for row in rows:
        labels = list(LABEL.finditer(row))
        if not labels and (match := SHORT_LABEL.match(row)):
            part = 1 if (match[1] or match[2]) in "1aA" else 2
            yield Line(part if has_short_labels else None, row[match.end() :])
        elif not labels:
            yield Line(None, row)
        is_after = len(labels) > 1 and not NUMBER.search(row, labels[-1].end())  # "7 (part 1), …"
        cuts = [m.end() for m in labels[:-1]] if is_after else [m.start() for m in labels[1:]]
        for label, start, end in zip(labels, [0, *cuts], [*cuts, None], strict=False):
            yield Line(1 if label[1] or label[2] else 2, LABEL.sub(" ", row[start:end]))


def lines_for(part: int, lines: list[Line]) -> list[Line]:
    """Those with numbers that could be this part's answer."""
    if answers := [line for line in lines if line.part == part and line.is_bare]:
        return answers
    kept: list[Line] = []
    section, has_begun = None, False
    for line in lines:
        section = line.part or section
        if line.part == part and line.numbers and not has_begun:
            kept, has_begun = [], True  # What came before was only on the way.
        if line.numbers and line.part in (None, part) and (section == part or not has_begun):
            kept.append(Line(part if section == part else None, line.text))
    if any(line.part and line.is_bare for line in lines):  # as the other part's answer is
        kept = [line for line in kept if line.part or line.is_bare or not has_label(lines, part)]
    kept = [line for line in kept if not DEBUGGING.search(line.text)] or kept
    if sum(line.is_bare for line in kept) >= 2:
        count = Counter(line.shape for line in kept)
        kept = [line for line in kept if line.is_bare or count[line.shape] < 3]
    return kept


def has_label(lines: list[Line], part: int) -> bool:
    return any(line.part == part for line in lines)


def places(lines: list[Line], is_last: bool) -> Iterator[tuple[Hashable, str]]:
    if not lines:
        return
    if lines[-1].part and lines[-1].is_bare:
        yield LABELLED, lines[-1].numbers[0]
    if len(lines) == 1 and lines[0].is_bare:
        yield PLAIN, lines[0].numbers[0]
    alike: dict[Hashable, list[str]] = defaultdict(list)
    for line in lines:
        shape, before = line.shape, NUMBER.split(line.text)
        for index, number in enumerate(line.numbers):
            word = "".join(re.findall(r"[^\W\d]+", before[index])[-1:])
            for key in (shape, index), word, None:
                alike[key].append(number)
    yield LIKELIEST, likeliest([line for line in lines if line.part] or lines, is_last)
    for kind, numbers in alike.items():
        for index in range(min(len(numbers), 30)):
            yield (kind, -1 - index), numbers[-1 - index]
            yield (kind, index), numbers[index]
    yield LAST, lines[-1].numbers[-1]


def likeliest(lines: list[Line], is_last: bool) -> str:
    """With nothing else to go by, the answers are the last things printed."""
    bare = [line for line in lines if line.is_bare]
    lines = bare if len(bare) >= 2 else lines
    if is_last or lines[-1].part:
        return lines[-1].numbers[-1]
    return lines[-2].numbers[-1] if len(lines) > 1 else lines[0].numbers[0]
