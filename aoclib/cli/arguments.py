"""What can be typed after `aoclib`."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from importlib import import_module

from aoclib import __version__
from aoclib.cli.intcode_arguments import add_intcode_tools
from aoclib.days import DAYS
from aoclib.limits import Limits

INPUT_HELP = (
    "your input file, a folder of them, or - for standard input "
    "(default: $AOC_INPUTS or inputs/, then the book's sample)"
)


def parse_arguments(argv: Sequence[str] | None) -> Namespace:
    parser = build_parser()
    words, program = list(sys.argv[1:] if argv is None else argv), []
    if words[:1] == ["test"] and "--" in words:  # What follows is the reader's, options and all.
        words, program = words[: words.index("--")], words[words.index("--") + 1 :]
    elif words[:1] == ["test"] and not {"-h", "--help"} & set(words):
        parser.error('Put -- before your program\'s command, as in: test 1 -- python day01.py "{}"')
    args, rest = parser.parse_known_args(words, Namespace(program=program))
    # argparse leaves over the values in `run FILE --ascii north` and `check 1 1 -5,000`.
    if "values" in args and not any(word.startswith("--") for word in rest):
        args.values += rest
    elif rest:
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    return args


def build_parser() -> ArgumentParser:
    parser = ArgumentParser(prog="aoclib", description="Advent of Code 2019, solved and explained.")
    parser.add_argument("--version", action="version", version=f"aoclib {__version__}")
    parser.set_defaults(limit=[])
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    about = "print the answers for your inputs"
    solve = commands.add_parser("solve", help=about, description=about)
    solve.add_argument("days", nargs="*", type=day, metavar="DAY", help="1 to 25 (default: all)")
    solve.add_argument("--input", metavar="FILE|FOLDER|-", help=INPUT_HELP)
    solve.add_argument("--part", type=int, choices=(1, 2), help="solve only this part")
    solve.add_argument("--json", action="store_true", help="print one JSON object for each part")
    accept_constants(solve)
    accept_limits(solve)
    set_command(solve, "solve", "solve")

    about = "judge your answer and name a known mistake, without showing the right answer"
    check = commands.add_parser("check", help=about, description=about)
    check.add_argument("day", type=day, metavar="DAY")
    check.add_argument("part", type=int, choices=(1, 2), metavar="PART")
    check.add_argument("values", nargs="*", metavar="ANSWER", help="as your program gave it")
    check.add_argument("--input", metavar="FILE|FOLDER|-", help=INPUT_HELP)
    check.add_argument("--json", action="store_true", help="print the verdict as a JSON object")
    accept_constants(check)
    accept_limits(check)
    set_command(check, "coach", "check")

    about = "run your own program on inputs of ours, and show a small one on which it fails"
    add_test_options(commands.add_parser("test", help=about, description=about))

    about = "print intermediate values to compare with your own run"
    checkpoints = commands.add_parser("checkpoints", help=about, description=about)
    checkpoints.add_argument("day", type=day, metavar="DAY")
    checkpoints.add_argument("--input", metavar="FILE|FOLDER|-", help=INPUT_HELP)
    accept_limits(checkpoints)
    set_command(checkpoints, "coach", "checkpoints")

    about = "print a puzzle input of our own"
    sample = commands.add_parser("sample", help=about, description=about)
    sample.add_argument("day", type=day, metavar="DAY")
    sample.add_argument("--seed", type=int, metavar="N", help="make another (default: the book's)")
    set_command(sample, "sample", "sample")

    about = "run, read and write Intcode programs"
    intcode = commands.add_parser("intcode", help=about, description=about)
    add_intcode_tools(intcode, accept_limits, set_command)
    return parser


def add_test_options(test: ArgumentParser) -> None:
    test.usage = "%(prog)s [DAY ...] [options] -- COMMAND ..."
    test.epilog = (
        "COMMAND runs in a temporary copy of its folders. It gets each case in place of your input "
        'file, on standard input, and as a path wherever it holds "{}". {d} is the day, and {dd} '
        'the day in two digits. For example: aoclib test -- python "day{dd}.py" "{}"'
    )
    test.add_argument("days", nargs="*", type=day, metavar="DAY", help="1 to 25 (default: all)")
    test.add_argument("--part", type=int, choices=(1, 2), help="test only this part")
    about = "your own input, or a folder of them (default: near your program, or in inputs/)"
    test.add_argument("--input", metavar="PATH", help=about)
    about = "the name by which your program opens its input, if that is not found by itself"
    test.add_argument("--as", dest="name", metavar="NAME", help=about)
    about = "fail also on legal cases that are unlike any real input"
    test.add_argument("--strict", action="store_true", help=about)
    about = "seconds for each run (default: from 5 for a small case to 120 for a full-size one)"
    test.add_argument("--timeout", type=seconds, metavar="S", help=about)
    about = "look for the faulty line of a Python program, by running altered copies of it"
    test.add_argument("--where", action="store_true", help=about)
    about = "as --where, and also show the change that mends the line (a spoiler)"
    test.add_argument("--show-change", action="store_true", help=about)
    test.add_argument("--json", action="store_true", help="print one JSON object for each part")
    set_command(test, "test", "test")


def accept_constants(parser: ArgumentParser) -> None:
    about = "change one of the puzzle's constants, as its examples do: --set steps=10"
    parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE", help=about)


def accept_limits(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--limit",
        type=limit,
        action="append",
        default=[],
        metavar="NAME=N",
        help=f"set one of the limits: {', '.join(Limits._fields)}",
    )


def set_command(parser: ArgumentParser, module: str, function: str) -> None:
    """Name a command's function, and put off importing it until that command is chosen."""

    def command(args: Namespace) -> int:
        status: int = getattr(import_module(f"aoclib.cli.{module}"), function)(args)
        return status

    parser.set_defaults(command=command, wrong_call=parser.error)


def day(typed: str) -> int:
    if not (typed.isdecimal() and int(typed) in DAYS):
        raise ArgumentTypeError(f"{typed!r} is not a day from 1 to 25")
    return int(typed)


def seconds(typed: str) -> float:
    if not float(typed) > 0:
        raise ArgumentTypeError(f"{typed!r} is not a positive number of seconds")
    return float(typed)


def limit(typed: str) -> tuple[str, int]:
    name, _, value = typed.partition("=")
    digits = value.replace(",", "").replace("_", "")
    if name not in Limits._fields or not digits.isdecimal() or not 0 < int(digits) < 10**18:
        names = ", ".join(Limits._fields)
        raise ArgumentTypeError(f"write NAME=N, with N a positive number and NAME one of {names}")
    return name, int(digits)
