"""Measure `aoclib test` on the book's plain solutions, and on the faults in tests/faults/.

`python -m book.faults [DAY ...]` prints a line for each program, then the totals. The
times are CPU time, and each cause that is named is printed, to compare with the fault.
"""

import ast
import os
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from aoclib.coach.tester import Report, Run, examine
from aoclib.coach.tester.process import run_command
from aoclib.days import DAYS, INTCODE_DAYS
from book import solutions

FAULTS = Path(__file__).resolve().parent.parent / "tests" / "faults"
Files = dict[str, str]


def plain(day: int) -> Files:
    return {"computer.py": solutions.COMPUTER.read_text(encoding="utf-8")} | solutions.of_day(day)


def faulty(day: int) -> Iterator[tuple[str, int, Files]]:
    """Each fault's name, the part that it spoils, and the plain solution with it put in."""
    files = plain(day)
    source = (FAULTS / f"day{day:02}.py").read_text(encoding="utf-8")
    [table] = (line.value for line in ast.parse(source).body if isinstance(line, ast.Assign))
    for name, (part, old, new) in ast.literal_eval(table).items():
        file = f"day{day:02}.py" if old in files[f"day{day:02}.py"] else "computer.py"
        if files[file].count(old) != 1:
            raise ValueError(f"Day {day}, {name}: {old!r} is not in the solution exactly once.")
        yield name, part, files | {file: files[file].replace(old, new)}


def reports(day: int, files: Files, parts: Sequence[int] | None = None) -> list[Report]:
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        for name, text in files.items():
            (folder / name).write_text(text, encoding="utf-8")

        def run(text: str, seconds: float, enough: Callable[[str], bool]) -> Run:
            (folder / "input.txt").write_text(text, encoding="utf-8")
            command = [sys.executable, "-S", f"day{day:02}.py", "input.txt"]
            return run_command(command, folder, b"", seconds, enough)._replace(unread=False)

        return examine(day, run, parts=parts)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("days", nargs="*", type=int, default=DAYS)
    parser.add_argument("--only", choices=("plain", "faults"))
    args = parser.parse_args()
    passes, catches, sizes, tried = [], [], [], 0
    for day in args.days:
        if args.only != "faults":
            start, found = cpu_time(), reports(day, plain(day))
            seconds, lines = cpu_time() - start, [line for it in found for line in it.lines()]
            passes += [seconds] * all(report.outcome == "passed" for report in found)
            print(f"{day:2} {seconds:5.1f} s  plain: {' '.join(lines)[:300]}", flush=True)
        for name, _, files in faulty(day) if args.only != "plain" else ():
            start, found = cpu_time(), reports(day, files)
            seconds, tried = cpu_time() - start, tried + 1
            failure = next((report.failure for report in found if report.failure), None)
            verdict = "MISSED" + ", but for a remark" * any(report.remarks for report in found)
            if failure:
                catches.append(seconds)
                sizes += [len(failure.input)] * (day not in INTCODE_DAYS)
                verdict = f"{failure.outcome} on {len(failure.input)} characters"
                verdict += f". {failure.hint[:150]}" * bool(failure.cause)
            print(f"{day:2} {seconds:5.1f} s  {name}: {verdict}", flush=True)
    if args.only != "faults":
        print(f"Plain solutions that pass: {len(passes)} of {len(args.days)}; {times(passes)}")
    if tried:
        share = f"{len(catches)} of {tried}, {len(catches) / tried:.0%}"
        print(f"Faults caught: {share}; {times(catches)}")
        print(f"Median failing input outside Intcode: {median(sizes or [0]):.0f} characters")


def cpu_time() -> float:
    """Seconds that the tester and the programs have used, which load hardly changes."""
    return sum(os.times()[:4])


def times(seconds: list[float]) -> str:
    return (
        f"median {median(seconds or [0]):.1f} s, longest {max(seconds, default=0):.1f} s, "
        f"{sum(seconds):.0f} s in all"
    )


if __name__ == "__main__":
    main()
