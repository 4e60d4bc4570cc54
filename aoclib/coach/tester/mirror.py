"""A stand-in for the reader's folders, for a program that opens its input by a fixed name.

The folders that lead to the working folder, the program and the input are made anew under a
temporary root. Near the program, files are copied, so that it can find itself, and write, without
touching the originals. All that is large or further away is only linked.
"""

import os
import shutil
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

LARGEST_COPY, ALL_COPIES, MOST_FILES = 2**20, 2**26, 2000
NEVER_COPIED = {"venv", "node_modules", "target", "__pycache__"}


class Mirror:
    def __init__(self, root: Path, command: Sequence[str], name: str) -> None:
        self.root, self.room, self.files = root, ALL_COPIES, MOST_FILES
        here = Path.cwd()
        named = {
            index: Path(word).resolve()
            for index, word in enumerate(command)
            if os.path.isfile(word) and (index or is_own_program(word, here))
        }
        homes = {here, *(path.parent for path in named.values())}
        inputs = {Path(os.path.normpath(home / name)) for home in homes}
        self.programs = set(named.values())
        self.inputs = [self.image(path) for path in inputs]
        self.folder = self.image(here)
        self.command = [
            str(self.image(named[index])) if index in named else word
            for index, word in enumerate(command)
        ]
        near = homes | {path.parent for path in inputs}
        folders = near | {parent for folder in near for parent in folder.parents}
        for folder in folders:
            self.image(folder).mkdir(parents=True, exist_ok=True)
        taken = folders | inputs | {root.parent}
        for folder in sorted(folders, key=lambda folder: (folder not in homes, folder)):
            self.fill(folder, taken, is_near=folder in near)

    def image(self, path: Path) -> Path:
        return self.root / path.relative_to(path.anchor)

    def fill(self, folder: Path, taken: set[Path], is_near: bool) -> None:
        with suppress(OSError):  # The folder may be missing, or not ours to list.
            for path in sorted(set(folder.iterdir()) - taken, key=os.path.isdir):
                with suppress(OSError):
                    self.reflect(path, taken, is_near)

    def reflect(self, path: Path, taken: set[Path], is_near: bool) -> None:
        self.files -= is_near
        may_copy = is_near and self.files > 0 and path.name not in NEVER_COPIED
        size = path.stat().st_size
        if path in self.programs or (
            may_copy and path.is_file() and size <= min(LARGEST_COPY, self.room)
        ):
            self.room -= size
            shutil.copy2(path, self.image(path))
        elif may_copy and path.is_dir() and not (path.is_symlink() or path.name[0] == "."):
            self.image(path).mkdir()
            self.fill(path, taken, is_near)
        else:
            self.image(path).symlink_to(path)


def is_own_program(word: str, here: Path) -> bool:
    """Whether a command's first word is the reader's program, and not an installed interpreter."""
    path = Path(os.path.abspath(word))
    is_installed = path.parent.name in ("bin", "Scripts") and (
        here not in path.parents or (path.parent.parent / "pyvenv.cfg").exists()
    )
    return bool(os.path.dirname(word)) and not is_installed
