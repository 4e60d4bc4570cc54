"""Find the file near a reader's program that holds their input, whatever they have called it."""

import os
import re
from pathlib import Path

from aoclib import days
from aoclib.coach.tester.mirror import Mirror, names_in
from aoclib.errors import InputError

LARGEST_INPUT = 2**17  # bytes, which is several times the largest real one
NOT_THE_INPUT = re.compile(
    r"(?i)test|[exs]ample|demo|small|answer|output|expect|result|(?<![a-z])(ex|eg|out|log)(?![a-z])"
)
NAMED_LIKE_AN_INPUT = re.compile(r"(?i)input|puzzle|data|^in\b|\.in$")


def input_files(day: int, mirror: Mirror) -> list[Path]:
    """The likeliest file, and then any copies of it. Examples are left for the program to solve."""
    sources = (path.read_text(encoding="utf-8", errors="replace") for path in mirror.programs)
    named = names_in("\n".join([*mirror.command, *sources])) | set(mirror.command)
    evidence = {path: likelihood(day, path, mirror, named) for path in mirror.files}
    likely = sorted((path for path in evidence if evidence[path]), key=evidence.__getitem__)
    while likely:
        content = mirror.image(likely[-1]).read_bytes()
        # Any Intcode program parses on any Intcode day, so one that only may be it has to run.
        if is_input(day, content, must_run=day not in numbers_in(os.path.relpath(likely[-1]))):
            words = content.split()
            return [it for it in likely[::-1] if mirror.image(it).read_bytes().split() == words]
        likely.pop()
    return []


def likelihood(day: int, path: Path, mirror: Mirror, named: set[str]) -> tuple[int, ...]:
    """What speaks for a file, weightiest first. It is empty if the file cannot be the input."""
    way = min((os.path.relpath(path, home) for home in mirror.homes), key=len)
    size = mirror.image(path).stat().st_size
    if size > LARGEST_INPUT or NOT_THE_INPUT.search(way) or re.search(r"20(?!19)[123]\d", way):
        return ()
    numbers = numbers_in(os.path.dirname(way)) or numbers_in(path.name)
    has_the_day, is_named = day in numbers[:1], path.name in named
    is_at_home = path.parent in mirror.homes
    may_be_another_days = not (is_at_home and (is_named or day in numbers_in(path.parent.name)))
    if numbers and not has_the_day and may_be_another_days:
        return ()
    if not (is_named or has_the_day or NAMED_LIKE_AN_INPUT.search(way)):
        return ()
    is_plain = not re.search("[0-9]", re.sub(f"0?{day}|2019", "", path.name, count=1))  # no input2
    is_near = has_the_day or is_at_home
    is_all_named = named.issuperset(Path(way).parts)  # mine/day01.txt, beside theirs/day01.txt
    return is_named, is_near, -way.count(".."), has_the_day, is_plain, is_all_named, size


def numbers_in(name: str) -> list[int]:
    """Those that could be a day."""
    rest = re.sub(r"(?i)(20|aoc)19|(part|pt)[-_ ]?[12]", " ", name)
    return [int(digits) for digits in re.findall("[0-9]+", rest) if int(digits) in days.DAYS]


def is_input(day: int, content: bytes, must_run: bool) -> bool:
    try:
        puzzle = days.module(day).parse(content)
        if must_run and day in days.INTCODE_DAYS:
            days.solver(day, 1)(puzzle)
    except InputError:
        return False
    return True
