"""The `aoclib` command. Status: 0 for success, 1 for a refused input, 2 for a wrong call."""

import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import TextIO

from aoclib import limits
from aoclib.cli.arguments import parse_arguments
from aoclib.errors import InputError

INTERRUPTED, BROKEN_PIPE = 130, 141  # as a shell reports these two signals


def main(argv: Sequence[str] | None = None) -> int:
    if sys.stdout is None:
        return complain("Standard output is closed, so nothing can be shown.")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Messages quote the reader's text.
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO())
    sys.stderr = sys.stderr or io.TextIOWrapper(io.BytesIO(), errors="replace")
    try:
        try:
            return run(argv)
        finally:
            sys.stdout.flush()
    except InputError as error:
        return complain(str(error))
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return INTERRUPTED
    except OSError as error:
        abandon(sys.stdout)
        if isinstance(error, BrokenPipeError):
            return BROKEN_PIPE
        return complain(f"Cannot use {error.filename or 'a standard stream'}: {error.strerror}.")


def run(argv: Sequence[str] | None) -> int:
    gc.set_threshold(100_000)  # The solvers make many small objects, and hardly any cycles.
    atexit.register(gc.freeze)  # Nor is there any point in looking for them on the way out.
    args = parse_arguments(argv)
    with limits.allow(**dict(args.limit)):
        # Python has a limit of its own on printing numbers, which must not be the lower one.
        sys.set_int_max_str_digits(min(max(limits.current().number_bits, 4300), 2**31 - 1))
        status: int = args.command(args)
    return status


def complain(message: str) -> int:
    try:
        print(f"aoclib: {message}", file=sys.stderr, flush=True)
    except OSError:
        abandon(sys.stderr)
    return 1


def abandon(stream: TextIO) -> None:
    """Python flushes each stream on its way out, which must not fail a second time."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
