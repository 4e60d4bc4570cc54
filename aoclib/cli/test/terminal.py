"""Progress, interruptions, and commands for the reader to type."""

import re
import shlex
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager


def clear_up_on_signals() -> None:
    """Being told to end must clear up, as Ctrl-C does."""
    for name in "SIGTERM", "SIGHUP":
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)


@contextmanager
def progress_line() -> Iterator[Callable[[str], None]]:
    """One line that a terminal rewrites. Elsewhere, a line for each stage."""
    stages = set()

    def show(line: str) -> None:
        if sys.stderr.isatty():
            print(f"\r{line:70.70}\r{line:.70}", end="", file=sys.stderr, flush=True)
        elif line and (stage := line.partition(":")[0]) not in stages:
            stages.add(stage)
            print(f"{stage}...", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        show("")


def typed(words: Sequence[str]) -> str:
    """A command for this system's shell. Double quotes serve both PowerShell and cmd."""
    if sys.platform != "win32":
        return shlex.join(words)
    return " ".join(
        word if re.fullmatch(r"[\w./\\:~-]+", word) else '"' + word.replace('"', '""') + '"'
        for word in words
    )
