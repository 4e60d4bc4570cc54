"""`aoclib test`."""

import json
import os
import sys
from argparse import Namespace
from pathlib import Path
from tempfile import TemporaryDirectory

from aoclib import days
from aoclib.cli.test import year
from aoclib.cli.test.day import Request, Result, examine_day, for_day
from aoclib.cli.test.terminal import clear_up_on_signals, progress_line


def test(args: Namespace) -> int:
    chosen = [
        day for day in sorted(set(args.days or days.DAYS)) if args.part in (None, *days.parts(day))
    ]
    check_call(args, chosen)
    request = Request(*(getattr(args, field) for field in Request._fields))
    clear_up_on_signals()
    with (
        TemporaryDirectory(prefix="aoclib-", ignore_cleanup_errors=True) as temporary,
        progress_line() as progress,
    ):
        root = Path(temporary).resolve()
        (root / "CACHEDIR.TAG").touch()  # so that no copy of a folder takes this one in
        if is_one_day := len(set(args.days)) == 1:
            results = [examine_day(request, chosen[0], root, progress)]
        else:
            results = year.examine_days(request, chosen, root, progress)
    if is_one_day and results[0].refusal:
        args.wrong_call(results[0].refusal)
    if args.json:
        print_json(results)
    else:
        print(*(results[0].lines if is_one_day else year.lines(results)), sep="\n")
    return max(result.status for result in results)


def check_call(args: Namespace, chosen: list[int]) -> None:
    if not chosen:
        args.wrong_call(f"day {args.days[0]} has no part {args.part}")
    if not args.program:
        args.wrong_call('give your program\'s command after --, as in: -- python day01.py "{}"')
    if "-encodedCommand" in args.program:
        args.wrong_call('PowerShell took the braces for code of its own. Quote them, as in "{}"')
    if args.name is not None and (Path(args.name).anchor or is_a_folder(args.name)):
        args.wrong_call("--as takes a file's relative path, such as input.txt")
    is_one_file = (
        args.input and for_day(args.input, 1) == args.input and not os.path.isdir(args.input)
    )
    if len(chosen) > 1 and is_one_file:
        args.wrong_call('for several days, --input takes a folder, or a name like "day{dd}.txt"')


def is_a_folder(name: str) -> bool:
    return Path(name).name in ("", "..") or os.path.isdir(name)


def print_json(results: list[Result]) -> None:
    for result in results:
        for notice in result.notices:
            print(notice, file=sys.stderr)
        for summary in result.summaries:
            print(json.dumps(summary))
