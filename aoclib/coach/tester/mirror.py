"""A temporary copy of the reader's folders, in which their program can write what it likes.

Each file keeps its whole path, under a temporary root, so `../answers` leads to a copy too. Nothing
is linked. The small files of the project are copied, nearest first. What is large, hidden or
outside the project is copied only if the program names it.
"""

import os
import re
import shutil
import stat
from collections import deque
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from aoclib.errors import InputError

SMALL_FILE, SMALL_FILES = 2**20, 2000  # what is copied in case it is needed
MOST_BYTES, MOST_FILES = 2**28, 20_000  # the whole copy
LEVELS_OUTSIDE = 3  # how far above the project a name is looked for
ROUNDS = 3
NEVER_COPIED = {".git", ".hg", "__pycache__"}
MARKS_OF_A_TOOL = "pyvenv.cfg", "conda-meta", "CACHEDIR.TAG"  # an environment, or a cache
PROSE_AND_DATA = {".md", ".txt", ".in", ".log", ".lock", ".html", ".ipynb"}
# A plain word, as in a comment, is too often the name of some folder by chance.
PATH_OR_IMPORT = re.compile(
    r"""(?m)["'`][\w.-]+["'`]|(?<![\w.-])[\w.-]*[/\\][\w./\\-]+|^\s*(?:import|from|mod) .*"""
)
CLIMBS = re.compile(r"""(?<![\w.])\.\.[/\\"']|\.parents?\b|dirname|pardir""")  # out of its folder
NOT_THERE = re.compile("(?i)no such file|not found|no module|cannot find|ENOENT")


class Mirror:
    def __init__(self, root: Path, command: Sequence[str]) -> None:
        self.root, self.here = root, Path.cwd()
        self.command = [shutil.which(command[0]) or command[0], *command[1:]]
        if os.path.isfile(self.command[0]):  # Windows would look beside the tester's Python.
            self.command[0] = os.path.abspath(self.command[0])
        named = {
            index: Path(os.path.abspath(word))
            for index, word in enumerate(self.command)
            if os.path.isfile(word) and (index or is_own_program(command[0]))
        }
        self.programs = list(named.values())  # the files that the command names
        self.homes = list(dict.fromkeys([*(path.parent for path in self.programs), self.here]))
        self.files: list[Path] = []  # the originals, nearest first
        self.left_out: list[Path] = []  # for their size, unless they were copied later
        self.names, self.names_outside = set(command), set[str]()
        self.note_names(" ".join(command))
        self.room, self.set_aside, self.seen = MOST_BYTES, list[Path](), set[Path]()
        self.copy_what_is_needed()
        for index, path in named.items():
            self.command[index] = str(self.image(path))
        self.folder = self.image(self.here)

    def image(self, path: Path) -> Path:
        return self.root / path.relative_to(path.anchor)

    def copy_what_is_needed(self) -> None:
        for home in self.homes:
            self.image(home).mkdir(parents=True, exist_ok=True)
        self.copy(self.programs)
        for path in set(self.programs) & set(self.left_out):
            raise refusal(path)
        self.copy(self.homes)
        outside: list[Path] = []
        for home in self.homes:
            self.copy(inside := project_above(home))
            for folder in [home, *inside][-1].parents[:-1][:LEVELS_OUTSIDE]:
                outside += (path for path in listing(folder) if path not in home.parents)
        read: set[Path] = set()
        for _ in range(ROUNDS):  # A helper that is named may name the input, or another helper.
            for path in [it for it in self.files if it not in read and self.is_source(it)]:
                self.note_names(self.image(path).read_text(encoding="utf-8", errors="replace"))
                read.add(path)
            self.copy([path for path in self.set_aside if self.is_named(path, self.names)])
            self.copy([path for path in outside if self.is_named(path, self.names_outside)])

    def note_names(self, text: str) -> None:
        self.names |= (found := names_in(text))
        self.names_outside |= found if CLIMBS.search(text) else set()

    def is_source(self, path: Path) -> bool:
        """A command like `cargo run` names no source, and then any file may be one."""
        if path.suffix in PROSE_AND_DATA or self.image(path).stat().st_size > SMALL_FILE // 8:
            return False
        is_named = path in self.programs or self.is_named(path, self.names)
        is_a_package = path.stem in ("__init__", "index") and path.parent.name in self.names
        return is_named or is_a_package or not any(program.suffix for program in self.programs)

    def is_named(self, path: Path, names: set[str]) -> bool:
        if path.name == "node_modules":
            return any(
                file.suffix in (".js", ".mjs", ".ts") for file in self.programs or self.files
            )
        return path.name in names or (path.suffix not in PROSE_AND_DATA and path.stem in names)

    def copy(self, paths: Iterable[Path]) -> None:
        """Copy files and folders, a level at a time, and set aside what may not be needed."""
        waiting = deque((path, True) for path in paths)
        while waiting:
            path, is_asked_for = waiting.popleft()
            with suppress(OSError):  # It may be a broken link, or not ours to read.
                is_unwanted = path not in self.homes and (is_a_tools(path) or is_a_loop(path))
                if path in self.seen or is_unwanted:
                    continue
                is_full = len(self.seen) > SMALL_FILES and "node_modules" not in path.parts
                if not is_asked_for and (is_full or is_bulky(path)):
                    self.set_aside.append(path)
                    self.left_out.append(path)
                elif len(self.seen) > MOST_FILES or path.stat().st_size > self.room:
                    self.left_out.append(path)
                elif path.is_dir():
                    self.seen.add(path)
                    self.image(path).mkdir(parents=True, exist_ok=True)
                    waiting += ((inner, False) for inner in listing(path))
                elif path.is_file():
                    self.copy_file(path)

    def copy_file(self, path: Path) -> None:
        copy = self.image(path)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copystat(path, shutil.copyfile(path, copy))
        copy.chmod(copy.stat().st_mode | stat.S_IWUSR)  # A case may have to take its place.
        self.seen.add(path)
        self.files.append(path)
        self.room -= copy.stat().st_size

    def sweep(self) -> None:
        """Remove the files that runs have added, as one may hold an earlier case's answer."""
        copied = {str(self.image(path)) for path in self.files}
        for folder, inner, names in os.walk(self.root):
            inner[:] = set(inner) - {"__pycache__", "node_modules"}
            for path in {os.path.join(folder, name) for name in names} - copied:
                with suppress(OSError):
                    os.remove(path)

    def refuse_if_missed(self, errors: str) -> None:
        """A program that asks for what was left out must not be blamed for it."""
        asked_for = names_in("\n".join(filter(NOT_THERE.search, errors.splitlines())))
        for path in self.left_out:
            if path.name in asked_for and path not in self.seen:
                raise refusal(path)


def refusal(path: Path) -> InputError:
    return InputError(
        f"Your program needs {path}, which is too large to copy, or lies among too many files. "
        f"It is tested in a copy of its folders, of at most {MOST_BYTES >> 20} MB.",
        "Give it a folder with only what it needs, or open large files by their full path.",
    )


def names_in(text: str) -> set[str]:
    """All that could name a file or a folder, as `.cache`, `day01.txt` and `lib.intcode` do."""
    paths = " ".join(PATH_OR_IMPORT.findall(text))
    return {
        *re.findall(r"[\w-]*\.[\w.-]+", text),
        *re.findall(r"[\w.-]+", paths),
        *re.findall(r"\w+", paths),
    }


def listing(folder: Path) -> list[Path]:
    with suppress(OSError):
        return sorted(folder.iterdir())
    return []


def project_above(home: Path) -> list[Path]:
    """The folders above `home`, up to the top of its repository if it is in one."""
    folders = [home, *home.parents[:-1]]
    for level, folder in enumerate(folders):
        if os.path.exists(folder / ".git") and folder != Path.home():
            return folders[1 : level + 1]
    return []


def is_a_tools(path: Path) -> bool:
    marks = MARKS_OF_A_TOOL if path.is_dir() else ()
    return path.name in NEVER_COPIED or any((path / mark).exists() for mark in marks)


def is_a_loop(path: Path) -> bool:
    return path.is_symlink() and path.parent.resolve().is_relative_to(path.resolve())


def is_bulky(path: Path) -> bool:
    if path.is_dir():
        return path.name.startswith(".") or path.name == "node_modules"
    return path.stat().st_size > SMALL_FILE


def is_own_program(word: str) -> bool:
    """Whether a command's first word is the reader's program, and not an installed interpreter."""
    path = Path(os.path.abspath(word))
    is_installed = path.name.lower().startswith(("python", "pypy")) or (
        os.path.isabs(word) and path.parent.name == "bin" and Path.cwd() not in path.parents
    )
    is_a_path = bool(os.path.dirname(word)) or os.path.isfile(word)
    return is_a_path and not (is_installed or os.path.exists(path.parent.parent / "pyvenv.cfg"))
