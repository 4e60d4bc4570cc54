"""Where a command gets its inputs: `--input`, or the default folder with samples behind it."""

import os
import sys
from argparse import Namespace
from pathlib import Path

from aoclib import days
from aoclib.days import DAYS
from aoclib.errors import InputError
from aoclib.reading import inputs
from aoclib.reading.mixups import doubt


def read_file(name: str) -> bytes:
    """The bytes of a file named on the command line, where `-` is standard input."""
    if name == "-":
        cure = "Pipe the input in, or name its file."
        if sys.__stdin__ is None:
            raise InputError("Standard input is closed.", cure)
        try:
            return inputs.read_stream(sys.stdin.buffer)
        except OSError as error:
            raise InputError(f"Cannot read standard input: {error.strerror}.", cure) from None
    return inputs.read(Path(name))


def read_constants(args: Namespace, day: int) -> days.Constants:
    """What `--set` gives. A name or a value that the day cannot take is a wrong call."""
    try:
        return days.read_constants(day, args.set) if args.set else {}
    except InputError as error:
        raise SystemExit(args.wrong_call(error.cause)) from None


def print_doubt(day: int, raw: bytes) -> None:
    if remark := doubt(day, raw):
        print(remark, file=sys.stderr)


class Source:
    def __init__(self, given: str | None) -> None:
        self.given = given
        self.folders = inputs.default_folders() if given is None else [Path(given)]
        self.folder = self.folders[0]
        # Unlike Path's, this test never raises, and does not take "" for the current folder.
        self.is_one_file = given is not None and (given == "-" or not os.path.isdir(given))
        self.is_missing = self.is_one_file and given != "-" and not os.path.exists(given or "")
        self.files: dict[int, list[Path]] = {}
        for folder in () if self.is_one_file else filter(os.path.isdir, self.folders):
            self.files = inputs.scan(folder) | self.files

    def days(self) -> list[int]:
        """The days to solve when none is named: empty if the name of a lone file does not tell."""
        if self.given is None:
            return list(DAYS)
        if self.is_one_file:
            if self.is_missing:
                raise InputError(
                    f"The file or folder {self.given} does not exist.", "Check the path."
                )
            day = inputs.named_day(self.folder.name) or inputs.named_day(self.folder.parent.name)
            return [day] if day else []
        if not self.files:
            raise InputError(
                f"No file in {self.folder} is named like an input.",
                "Name them like day01.txt, 1.txt or day1/input.txt.",
            )
        return sorted(self.files)

    def is_sample(self, day: int) -> bool:
        return self.given is None and day not in self.files

    def sample_notice(self) -> str:
        return f"the book's sample, as there is no input of yours in {self.where()}"

    def where(self) -> str:
        return " or ".join(
            f"{folder}{'' if os.path.isdir(folder) else ' (no such folder)'}"
            for folder in self.folders
        )

    def read(self, day: int) -> bytes:
        if self.given is not None and self.is_one_file:
            return read_file(self.given)
        if self.is_sample(day):
            return inputs.read(inputs.sample_path(day))
        if path := inputs.only_candidate(day, self.files.get(day, [])):
            return inputs.read(path)
        raise InputError(
            f"There is no input for day {day} in {self.folder}.",
            f"Save it there as day{day:02}.txt.",
        )
