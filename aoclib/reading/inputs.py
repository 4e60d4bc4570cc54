"""Find and read a reader's puzzle inputs. Nothing here ever writes to them."""

import os
import re
from pathlib import Path
from typing import BinaryIO

from aoclib import limits
from aoclib.errors import InputError, advising
from aoclib.reading.calendar import DAYS, check_day
from aoclib.reading.text import SAVE_AGAIN, tidy

_DAY = r"(?:(?:aoc)?[-_ ]?2019[-_ ]?)?(?:day|d)?[-_ ]?(\d\d?)"
_INPUT = r"(?:puzzle[-_ ]?)?input"
_SUFFIX = r"(?:\.(?:txt|in|input|dat))*"
DAY_FILE = rf"(?:{_INPUT}[-_ ]?)?{_DAY}(?:[-_ ]?{_INPUT})?{_SUFFIX}"
FILE_IN_DAY_FOLDER = rf"(?:{_INPUT}|in){_SUFFIX}"
SAMPLES = Path(__file__).parent.parent / "samples" / "data"


def load(day: int) -> str:
    """The reader's input for `day` if there is one, else the book's sample; tidied."""
    return read_tidy(own_input(day) or sample_path(day))


def read_tidy(path: Path) -> str:
    from textwrap import dedent  # only notebooks pay for this import

    raw = read(path)
    try:
        with advising(SAVE_AGAIN):
            return dedent(tidy(raw)).lstrip("\n") + "\n"
    except InputError as error:
        raise type(error)(f"{path}: {error.cause}", error.cure) from None


def sample_path(day: int) -> Path:
    return SAMPLES / f"day{day:02}.txt"


def default_folders() -> list[Path]:
    """`$AOC_INPUTS` alone, or else `inputs/` where we are, and then `inputs/` in the checkout."""
    if chosen := os.environ.get("AOC_INPUTS"):
        return [Path(os.path.expanduser(chosen))]
    checkout = Path(__file__).parents[2]
    is_elsewhere = (checkout / "_toc.yml").exists() and checkout != Path.cwd()
    return [Path("inputs"), checkout / "inputs"] if is_elsewhere else [Path("inputs")]


def is_folder_chosen() -> bool:
    """Whether `$AOC_INPUTS` is set, as it is on the site and wherever outputs are stored."""
    return bool(os.environ.get("AOC_INPUTS"))


def notebook_folders() -> list[Path]:
    """The default folders and, unless one was chosen, the notebook's own."""
    return default_folders() if is_folder_chosen() else [*default_folders(), Path()]


def own_input(day: int, *other_folders: Path) -> Path | None:
    """The reader's file for `day` in the default folders, or else in the others, if any."""
    check_day(day)
    for folder in *default_folders(), *other_folders:
        if folder.exists() and (found := only_candidate(day, scan(folder).get(day, []))):
            return found
    return None


def scan(folder: Path) -> dict[int, list[Path]]:
    """For each day, the files in `folder` whose names say that they are its input."""
    found: dict[int, list[Path]] = {}
    for path in listing(folder):
        if path.is_dir():
            day = named_day(path.name, _DAY)
            files = [file for file in listing(path) if is_input_of(day, file)] if day else []
        else:
            day, files = named_day(path.name), [path]
        if day and files:
            found.setdefault(day, []).extend(files)
    return found


def named_day(name: str, pattern: str = DAY_FILE) -> int | None:
    """The day that a file name stands for, as in `day01.txt` or `2019_01_input.txt`."""
    match = re.fullmatch(pattern, name, re.IGNORECASE | re.ASCII)
    return int(match[1]) if match and int(match[1]) in DAYS else None


def is_input_of(day: int, file: Path) -> bool:
    """Whether a file in the folder of `day` is named like its input."""
    named = re.fullmatch(FILE_IN_DAY_FOLDER, file.name, re.IGNORECASE)
    return bool(named or named_day(file.name) == day) and not file.is_dir()


def only_candidate(day: int, candidates: list[Path]) -> Path | None:
    if len(candidates) > 1:
        raise InputError(
            f"More than one file could be the input of day {day}: "
            f"{' and '.join(map(str, candidates))}. Keep one there, or name one with --input."
        )
    return candidates[0] if candidates else None


def listing(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except OSError as error:
        raise InputError(
            f"Cannot look in the folder {folder}: {error.strerror}. Check the path."
        ) from None


def read_stream(stream: BinaryIO) -> bytes:
    """The bytes of a stream, stopping soon after the size limit so that `tidy` can refuse them."""
    content = bytearray()
    while len(content) <= limits.current().file_bytes and (block := stream.read(2**16)):
        content += block
    return bytes(content)


def read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return read_stream(file)
    except FileNotFoundError:
        raise InputError(f"The file {path} does not exist. Check the path.") from None
    except OSError as error:
        raise InputError(
            f"Cannot read {path}: {error.strerror}. Check the path and its permissions."
        ) from None
