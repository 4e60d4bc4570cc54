"""The `aoclib` command. Status: 0 for success, 1 for a refused input, 2 for a wrong call."""

import io
import os
import sys
from collections.abc import Sequence

from aoclib import limits
from aoclib.cli.arguments import parse_arguments
from aoclib.errors import InputError

INTERRUPTED, BROKEN_PIPE = 130, 141  # as a shell reports these two signals


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Messages quote the reader's text.
    args = parse_arguments(argv)
    try:
        with limits.allow(**dict(args.limit)):
            # Python has a limit of its own on printing numbers, which must not be the lower one.
            sys.set_int_max_str_digits(min(max(limits.current().number_bits, 4300), 2**31 - 1))
            status: int = args.command(args)
        sys.stdout.flush()
        return status
    except InputError as error:
        print(f"aoclib: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes again on its way out, which must not fail a second time.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return BROKEN_PIPE
