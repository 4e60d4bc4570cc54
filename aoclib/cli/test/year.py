"""Test several days at once, on every core, and show them as a grid."""

import os
import re
import shutil
import signal
import sys
from collections.abc import Callable, Iterator
from functools import partial
from multiprocessing import Pool
from pathlib import Path

from aoclib.cli.source import Source
from aoclib.cli.test.day import Request, Result, examine_day, for_day, untested
from aoclib.days import DAYS
from aoclib.errors import InputError

DAY_NAME = re.compile(r"""[^\s"'=<>|;&]*\{dd?\}[^\s"'=<>|;&]*""")
FILE_NAME = re.compile(r"[/\\]|\.[a-z]{1,3}$")
NO_SUCH_PROGRAM = "No module named|no bin target named|Could not find or load main class"


def examine_days(
    request: Request, days: list[int], root: Path, progress: Callable[[str], None]
) -> list[Result]:
    results = [untested(request, day, "missing") for day in days if is_missing(request, day)]
    waiting = [day for day in days if not is_missing(request, day)]
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    progress(f"Testing {len(days)} days")
    with Pool(min(cores, len(waiting) or 1), leave_signals_to_the_parent) as pool:
        # The late days are the slow ones, and should not be left running alone at the end.
        for result in pool.imap_unordered(partial(examine_one, request, root), waiting[::-1]):
            results.append(result)
            progress(f"Day {result.day} is done, which makes {len(results)} of {len(days)}")
        pool.close()
        pool.join()
    return sorted(results, key=lambda result: result.day)


def leave_signals_to_the_parent() -> None:
    signal.signal(signal.SIGINT, lambda *_: None)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())


def examine_one(request: Request, root: Path, day: int) -> Result:
    given = request.on(day).input
    # SystemExit is lost if it is raised inside a finaliser. The parent clears up our folder.
    when_idle = signal.signal(signal.SIGTERM, lambda *_: os._exit(0))
    try:
        if given and not (os.path.isfile(given) or day in Source(given).files):
            request = request._replace(input=None)
        result = examine_day(request, day, root / str(day), lambda _: None)
    except InputError as error:
        return untested(request, day, "crashed", str(error))
    finally:
        shutil.rmtree(root / str(day), ignore_errors=True)
        signal.signal(signal.SIGTERM, when_idle)
    # A module or a class is not a path, so only its tool knows.
    for name in program_names(request):
        if re.search(
            rf"({NO_SUCH_PROGRAM}) \W?{re.escape(for_day(name, day))}\b", str(result.lines)
        ):
            return untested(request, day, "missing")
    return result


def program_names(request: Request) -> list[str]:
    """The words of the command that change with the day, other than its input."""
    words = (word for word in request.program if for_day(word, 1) != word)
    names = (
        name for word in words for name in ([word] if is_path(word) else DAY_NAME.findall(word))
    )
    return [name for name in names if not re.search(r"\.(txt|in)$|input", name)]


def is_path(pattern: str) -> bool:
    return any(exists(for_day(pattern, day)) for day in DAYS)


def exists(word: str) -> bool:
    return os.path.exists(word) or bool(shutil.which(word))


def is_missing(request: Request, day: int) -> bool:
    """Whether the command names a file for each day, and this day's is not there."""
    return any(
        (is_path(name) or FILE_NAME.search(name)) and not exists(for_day(name, day))
        for name in program_names(request)
    )


def lines(results: list[Result]) -> Iterator[str]:
    """The grid, and then each day on which there is more to say."""
    parts = dict.fromkeys(it["part"] for result in results for it in result.summaries)
    yield "Day  " + "".join(f"{f'Part {part}':12}" for part in parts) + "Your input"
    for result in results:
        cells = "".join(f"{it['outcome']:12}" for it in result.summaries)
        yield f"{result.day:3}  {cells:{12 * len(parts)}}{on_their_input(result)}".rstrip()
    outcomes = [it["outcome"] for result in results for it in result.summaries]
    counts = (f"{outcomes.count(outcome)} {outcome}" for outcome in dict.fromkeys(outcomes))
    yield f"\nOf {len(outcomes)} parts: {', '.join(counts)}."
    if set(outcomes) == {"missing"}:
        yield "No program was found. In the command, {d} is 1 to 25, and {dd} is 01 to 25."
    for result in results:
        if result.status or any(it["remarks"] for it in result.summaries):
            yield from ("", f" Day {result.day} ".center(60, "="), *result.lines)


def on_their_input(result: Result) -> str:
    if not any(it["cases"] for it in result.summaries):
        return ""
    return ", ".join(dict.fromkeys(str(it["own"] or "not tried") for it in result.summaries))
