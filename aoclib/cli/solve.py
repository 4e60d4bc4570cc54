"""`aoclib solve`: a table of answers, or a line of JSON for each."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from itertools import repeat
from time import perf_counter
from typing import NamedTuple

from aoclib import days
from aoclib.cli.source import Source, print_doubt, read_constants
from aoclib.errors import InputError


class Result(NamedTuple):
    day: int
    part: int
    outcome: int | str | InputError
    seconds: float
    is_sample: bool


def solve(args: Namespace) -> int:
    source = Source(args.input)
    chosen = list(dict.fromkeys(args.days)) or source.days()
    if source.is_one_file and not source.is_missing and len(chosen) != 1:
        args.wrong_call("one file is the input of one day: name that day, or give a folder")
    if args.part == 2 and chosen == [25]:
        args.wrong_call("day 25 has no part 2")

    if args.set and len(chosen) != 1:
        args.wrong_call("a constant belongs to one day: name that day")
    constants = read_constants(args, chosen[0])

    show = as_json if args.json else as_row
    if not args.json:
        print(f"Day  Part  {'Answer':<20}  {'Time':>9}")
    refused = False
    for day in chosen:
        parts = [part for part in days.parts(day) if args.part in (None, part)]
        for result in solve_day(day, parts, source, constants):
            refused |= isinstance(result.outcome, InputError)
            print(show(result), flush=True)
    if any(map(source.is_sample, chosen)):
        notice = f"Answers marked 'sample' are for {source.sample_notice()}."
        print(notice, file=sys.stderr if args.json else sys.stdout)
    return int(refused)


def solve_day(
    day: int, parts: Sequence[int], source: Source, constants: days.Constants
) -> Iterator[Result]:
    """Each part's answer or refusal. The first part's time includes reading the input."""
    start = perf_counter()
    outcomes: Iterator[tuple[int, int | str | InputError]]
    try:
        raw = source.read(day)
        outcomes = days.answers(day, days.module(day).parse(raw), parts, constants)
        print_doubt(day, raw)
    except InputError as unreadable:
        outcomes = zip(parts, repeat(unreadable))
    for part, outcome in outcomes:
        yield Result(day, part, outcome, perf_counter() - start, source.is_sample(day))
        start = perf_counter()


def as_json(result: Result) -> str:
    kind = "error" if isinstance(result.outcome, InputError) else "answer"
    row = {"day": result.day, "part": result.part, kind: str(result.outcome)}
    row["seconds"] = round(result.seconds, 6)
    if result.is_sample:
        row["sample"] = True
    return json.dumps(row)


def as_row(result: Result) -> str:
    start = f"{result.day:>3}  {result.part:>4}  "
    if isinstance(result.outcome, InputError):
        return start + f"Error: {result.outcome}".replace("\n", "\n" + " " * len(start))
    mark = "  sample" if result.is_sample else ""
    return f"{start}{result.outcome:<20}  {result.seconds * 1000:>6.1f} ms{mark}"
