"""Measure `aoclib test --where` on the faults in tests/faults/.

`python -m book.lines [DAY ...]` prints a line for each fault, then the totals.
"""

import os
from argparse import ArgumentParser
from collections import Counter
from contextlib import ExitStack, chdir
from difflib import SequenceMatcher
from pathlib import Path
from statistics import median
from sys import executable
from tempfile import TemporaryDirectory

from aoclib.cli.where import find
from aoclib.coach.tester import examine
from aoclib.coach.tester.mirror import LEVELS_OUTSIDE
from aoclib.coach.tester.where import Finding
from aoclib.coach.tester.workplace import Workplace
from aoclib.days import DAYS
from book.faults import Files, faulty, plain


def faulty_lines(right: Files, wrong: Files) -> set[tuple[str, int]]:
    """Those that differ. For a line that is missing, its two neighbours."""
    return {
        (file, line)
        for file, text in wrong.items()
        for tag, _, _, start, end in SequenceMatcher(
            None, right[file].splitlines(), text.splitlines(), autojunk=False
        ).get_opcodes()
        if tag != "equal"
        for line in range(start + 1, end + 1) or (start, start + 1)
    }


def search(day: int, files: Files) -> tuple[Finding, float]:
    """What is found, and the processor seconds that finding it took."""
    with TemporaryDirectory() as temporary, ExitStack() as stack:
        # So far down that the copy takes in nothing from the folders above.
        root, home = Path(temporary, "root"), Path(temporary, *"a" * LEVELS_OUTSIDE, "home")
        home.mkdir(parents=True)
        stack.enter_context(chdir(home))
        for name, text in files.items():
            Path(name).write_text(text, encoding="utf-8")
        place = Workplace(root.resolve(), day, [executable, "-S", f"day{day:02}.py", "{}"], None)
        reports = examine(day, place.run)
        start = sum(os.times()[:4])
        return find(place, reports, None, lambda _: None), sum(os.times()[:4]) - start


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("days", nargs="*", type=int, default=DAYS)
    parser.add_argument("--every", type=int, default=1, help="take only every Nth fault")
    parser.add_argument("--skip", type=int, default=0, help="begin after so many")
    args = parser.parse_args()
    faults = [(day, name, files) for day in args.days for name, _, files in faulty(day)]
    verdicts, times = Counter[str](), []
    for day, name, files in faults[args.skip :: args.every]:
        finding, seconds = search(day, files)
        named = [(clue.file, clue.line) for clue in finding.clues]
        wanted = faulty_lines(plain(day), files)
        verdict = "found" if wanted & set(named) else "only other lines" if named else "silent"
        verdicts[verdict] += 1
        times.append(seconds)
        clues = [
            f"{it.kind} {it.line}{'*' * ((it.file, it.line) in wanted)}" for it in finding.clues
        ]
        print(f"{day:2} {seconds:4.1f} s  {name}: {verdict}", clues, finding.note, flush=True)
    print(f"Of {len(times)}:", ", ".join(f"{it} {n}" for it, n in verdicts.most_common()))
    print(f"Processor time: median {median(times):.1f} s, longest {max(times):.1f} s")


if __name__ == "__main__":
    main()
