"""Time each day of aoclib beside PyPI's advent-of-code, which is written in Rust.

    python book/bench.py [FOLDER ...]

Each folder holds one person's inputs. With none, the book's samples are timed. Every run is a
fresh process, so nothing translated or cached carries over, and the best of a few runs counts.
"""

import json
import subprocess
import sys
from argparse import ArgumentParser
from collections import defaultdict
from pathlib import Path
from statistics import mean
from time import perf_counter
from typing import NamedTuple

from aoclib import InputError, days
from aoclib.reading import inputs
from aoclib.reading.text import tidy

# The other package aborts its process on some inputs, so each of its days gets a process.
PEER = """
import json, sys, time, advent_of_code
day, *parts = map(int, sys.argv[1:])
text, start = sys.stdin.read(), time.perf_counter()
answers = [advent_of_code.solve(2019, day, part, text) for part in parts]
print(json.dumps([answers, time.perf_counter() - start]))
"""
PEER_TIMEOUT = 60


class Run(NamedTuple):
    answers: list[str]
    seconds: float


def our_year(folder: Path) -> tuple[dict[int, Run], float]:
    """Each day that aoclib answers, and the time of the whole process."""
    start = perf_counter()
    command = [sys.executable, "-m", "aoclib", "solve", "--json", "--input", str(folder)]
    output = subprocess.run(command, capture_output=True, text=True).stdout
    whole = perf_counter() - start
    rows = defaultdict(list)
    for row in map(json.loads, output.splitlines()):
        rows[row["day"]].append(row)
    return {
        day: Run([row["answer"] for row in parts], sum(row["seconds"] for row in parts))
        for day, parts in rows.items()
        if all("answer" in row for row in parts)
    }, whole


def peer_day(day: int, path: Path) -> Run | None:
    command = [sys.executable, "-c", PEER, str(day), *map(str, days.parts(day))]
    text = tidy(inputs.read(path)) + "\n"
    try:
        done = subprocess.run(
            command, input=text, capture_output=True, text=True, timeout=PEER_TIMEOUT
        )
    except subprocess.TimeoutExpired:
        return None
    return None if done.returncode else Run(*json.loads(done.stdout))


def milliseconds(times: list[float]) -> str:
    return f"{mean(times) * 1000:.1f}" if times else "failed"


def compare(folders: list[Path], repeats: int) -> None:
    ours: dict[int, list[float]] = defaultdict(list)
    theirs: dict[int, list[float]] = defaultdict(list)
    wholes, notes = [], []
    for folder in folders:
        if not (files := inputs.scan(folder)):
            raise InputError(f"No file in {folder} is named like an input, such as day01.txt.")
        years = [our_year(folder) for _ in range(repeats)]
        wholes.append(min(whole for _, whole in years))
        first = years[0][0]
        for day, paths in sorted(files.items()):
            if day not in first:
                notes.append(f"{paths[0]}: aoclib refuses it; `aoclib solve` says why.")
                continue
            ours[day].append(min(year[day].seconds for year, _ in years))
            runs = [run for _ in range(repeats) if (run := peer_day(day, paths[0]))]
            if runs and runs[0].answers == first[day].answers:
                theirs[day].append(min(run.seconds for run in runs))
            else:
                outcome = "gives another answer" if runs else "fails"
                notes.append(f"{paths[0]}: advent-of-code {outcome}; left out of its mean.")
    print("| Day | aoclib (ms) | advent-of-code (ms) |\n| ---: | ---: | ---: |")
    for day in sorted(ours):
        print(f"| {day} | {milliseconds(ours[day])} | {milliseconds(theirs[day])} |")
    totals = (sum(mean(times) for times in side.values() if times) for side in (ours, theirs))
    print("| Total |", " | ".join(f"{total * 1000:.0f}" for total in totals), "|")
    print(f"\naoclib with start-up: mean {mean(wholes):.2f} s, worst {max(wholes):.2f} s")
    print(*notes, sep="\n")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path, default=[inputs.SAMPLES], metavar="FOLDER")
    parser.add_argument("--repeats", type=int, choices=range(1, 21), default=3, metavar="N")
    args = parser.parse_args()
    try:
        compare(args.folders, args.repeats)
    except InputError as error:
        sys.exit(str(error))
