"""A reader's command, ready to be run on any input, in a copy of their folders."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path

from aoclib.coach.tester import nearby
from aoclib.coach.tester.mirror import Mirror
from aoclib.coach.tester.process import run_command
from aoclib.coach.tester.report import Run
from aoclib.errors import InputError

BUILDERS = {"cargo", "go", "dotnet", "mvn", "gradle", "gradlew", "make", "stack", "cabal", "zig"}
INTERPRETERS = "py", "node", "perl", "ruby"  # These build nothing that the next run needs.
FIRST_BUILD = 120  # seconds: in the copy, these start from nothing


class Workplace:
    """Each case goes to standard input, to the path `{}`, and in place of the reader's input."""

    def __init__(self, root: Path, day: int, command: Sequence[str], name: str | None) -> None:
        self.root, self.typed = root, command
        self.mirror = mirror = Mirror(root / "copy", command)
        # The reader's own paths whose copies hold the case: `name`, or else what is found nearby.
        self.inputs = (
            [Path(os.path.normpath(home / name)) for home in mirror.homes[::-1]]
            if name
            else nearby.input_files(day, mirror)
        )
        self.served = [root / "input.txt", *map(mirror.image, self.inputs)]
        self.command = [word.replace("{}", str(self.served[0])) for word in mirror.command]
        self.takes_path = self.command != mirror.command
        self.least_seconds = FIRST_BUILD if Path(command[0]).stem in BUILDERS else 0

    def run(self, text: str, seconds: float, enough: Callable[[str], bool]) -> Run:
        content = text.encode(errors="surrogateescape")
        if Path(self.typed[0]).name.startswith(INTERPRETERS):
            self.mirror.sweep()
        for file in self.served:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)
        seconds, self.least_seconds = max(seconds, self.least_seconds), 0
        # A build that holds our case must not be the one that the reader runs next.
        environment = os.environ | {"CARGO_TARGET_DIR": str(self.root / "target")}
        try:
            run = run_command(
                self.command, self.mirror.folder, content, seconds, enough, environment
            )
        except OSError as error:
            why = "it was not found" if isinstance(error, FileNotFoundError) else error.strerror
            raise InputError(
                f"cannot run {self.typed[0]!r}: {why}.",
                'Give the command as you would type it, as in: -- python day01.py "{}"',
            ) from None
        if run.ending == "crashed":
            self.mirror.refuse_if_missed(run.errors)
        drive = self.mirror.here.drive
        return run._replace(
            errors=run.errors.replace(str(self.mirror.root), drive),
            unread=run.unread and not (self.inputs or self.takes_path),
        )
