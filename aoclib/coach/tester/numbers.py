"""Find the numbers that could be a part's answer, in whatever a program prints.

Labels such as "Part 1" rule lines in or out. What is left may hold many numbers, so each comes
with several descriptions of its place: the third number, the last on a line of this shape, and so
on. A right program has the right answer in one place every time; chance has it in no one place.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from itertools import takewhile, zip_longest

from aoclib import days
from aoclib.coach.day import record
from aoclib.coach.tester.labels import ANSWER, NUMBER, Line, labelled_lines, thinned

Places = dict[Hashable, str]  # for each place, what stands there; the most telling come first
LABELLED, PLAIN, LIKELIEST, LAST, PAIR = "labelled", "plain", "likeliest", "last", "pair"
TRACE = 30  # So many lines of bare numbers are debugging output.

DEBUGGING = re.compile(r"\b(?:debug|dbg|trace|so far)\b", re.I)
ZEROS_FIRST = re.compile(r"(?<![\w.-])0[, ]+(?=-?\d)")
COORDINATES = re.compile(r"[(\[]\d+(?:, ?|\+)\d+j?[)\]]|\b(?:noun|x)\b", re.I)


def numbers_by_place(output: str, day: int, part: int) -> Places:
    found: Places = {}
    for way, spelling in enumerate(spellings(thinned(output), record(day).has_digit_lists)):
        everything = labelled_lines(spelling)
        lines = lines_for(part, everything)
        if record(day).has_zeros_first:
            lines = without_passed_tests(lines)
        if part == record(day).pair_part:
            found = dict(pairs(lines)) | found
        for place, number in places(lines, is_last=part == days.parts(day)[-1]):
            found.setdefault(place if isinstance(place, str) else (way, place), number)
        # Where answers have labels, a last "total 7" may be only a step on the way to one.
        if (
            lines
            and any(it.part for it in everything)
            and not (lines[-1].part or lines[-1].is_bare)
        ):
            found.pop(LAST)
    return found


def spellings(text: str, has_digit_lists: bool) -> Iterator[str]:
    """`1,234` may be one number or two, and day 16's answer may be a list of digits."""
    joined = (
        r"\b\d(?:[ ,'\"]+\d\b){7}"
        if has_digit_lists
        else r"(?<![\d,])\d{1,3}(?:[,_']\d{3})+(?!,?\d)"
    )
    yield re.sub(joined, lambda match: re.sub(r"\D", "", match[0]), text)
    yield text


def lines_for(part: int, lines: list[Line]) -> list[Line]:
    """Those with numbers that could be this part's answer."""
    lines = [line.without_aside() if line.part else line for line in lines]
    labelled = [line for line in lines if line.part]
    if [(line.part, line.is_bare) for line in labelled] == [(1, True)] * 2:
        # One label, copied and not changed. Or an example, and then part 1.
        return [
            Line(None, line.text) for line in lines if line.numbers and (line.part or line.is_bare)
        ]
    own = [line for line in labelled if line.part == part]
    if answers := [line for line in own if line.is_bare]:
        return answers
    kept: list[Line] = []
    section, has_begun = None, False
    for line in lines:
        section = line.part or section
        if line.part == part and line.numbers and not has_begun:
            kept, has_begun = [], True  # What came before was only on the way.
        if line.numbers and line.part in (None, part) and (section == part or not has_begun):
            kept.append(Line(part if section == part else None, line.text))
    if any(line.says_nothing for line in own) and not has_begun:
        # A function may print its answer and return nothing, but only a bare number is that.
        kept = [Line(None, line.text) for line in kept if line.is_bare]
    elif own and any(line.is_bare for line in labelled):  # as the other part's answer is
        kept = [line for line in kept if line.part or line.is_bare]
    kept = [line for line in kept if not DEBUGGING.search(line.text)] or kept
    if sum(line.is_bare for line in kept) >= 2:
        count = Counter(line.shape for line in kept)
        kept = [line for line in kept if line.is_bare or count[line.shape] < 3]
    return kept


def without_passed_tests(lines: list[Line]) -> list[Line]:
    """Less the zeros before an answer, whose number would move it from place to place."""
    return [
        Line(line.part, ZEROS_FIRST.sub("", line.text))
        for line, after in zip_longest(lines, lines[1:])
        if not (line.numbers == ["0"] and after and after.shape == line.shape)
    ]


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
    named = [line for line in bare if ANSWER.search(line.text)]
    lines = named or (bare if len(bare) < TRACE else []) or lines
    if is_last or lines[-1].part:
        return lines[-1].numbers[-1]
    return lines[-2].numbers[-1] if len(lines) > 1 else lines[0].numbers[0]


def pairs(lines: list[Line]) -> Iterator[tuple[Hashable, str]]:
    """100 * x + y, which the program may leave its reader to work out."""
    for line in lines[::-1]:
        if len(line.numbers) == 2 and all(len(it) < 3 and it.isdecimal() for it in line.numbers):
            x, y = map(int, line.numbers)
            if line is lines[-1] and COORDINATES.search(line.text):
                yield LIKELIEST, str(100 * x + y)
            yield PAIR, str(100 * x + y)
            return


def leading_up_to(answer: str, output: str) -> list[str]:
    """The numbers that were printed in the same way as `answer`, just before it."""
    lines = [line for line in labelled_lines(thinned(output)) if line.numbers]
    at = next((at for at, line in enumerate(lines) if answer in line.numbers), None)
    if at is None:
        return []
    numbers, shape = lines[at].numbers, lines[at].shape
    alike = takewhile(lambda line: line.shape == shape, reversed(lines[:at]))
    return numbers[: numbers.index(answer)] or [line.numbers[0] for line in alike][::-1]
