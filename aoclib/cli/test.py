"""`aoclib test`."""

import hashlib
import json
import os
import shlex
import signal
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from aoclib import days
from aoclib.cli.source import Source
from aoclib.coach.tester import Report, Run, examine
from aoclib.coach.tester.mirror import Mirror
from aoclib.coach.tester.process import run_command
from aoclib.coach.tester.report import Runner

HOW_TO_FEED = (
    "The input arrives on standard input. If your program takes a path, put {} in the command. "
    "If it opens a fixed name, add --as NAME before the --."
)


def test(args: Namespace) -> int:
    if args.part and args.part not in days.parts(args.day):
        args.wrong_call(f"day {args.day} has no part {args.part}")
    if not args.program:
        args.wrong_call("give your program's command after --, as in: -- python day01.py {}")
    if args.name is not None and (os.path.isabs(args.name) or Path(args.name).name in ("", "..")):
        args.wrong_call("--as takes a file's relative path, such as input.txt")
    source = Source(args.input)
    text = (
        None
        if source.is_sample(args.day)
        else source.read(args.day).decode(errors="surrogateescape")
    )
    saved = [
        part for part in (1, 2) if text and source.folder.name == case_name(args.day, part, text)
    ]
    with runner(args) as run, progress_line() as progress:
        reports = examine(
            args.day,
            run,
            parts=saved or ([args.part] if args.part else None),
            own=None if saved else text,
            only=text if saved else None,
            strict=args.strict,
            timeout=args.timeout,
            progress=progress,
        )
    for report in reports:
        if args.json:
            print(json.dumps(report.summary()))
        else:
            print("\n" * (report is not reports[0]), end="")
            print(*report.lines(), *what_next(args, report), sep="\n", flush=True)
    if args.json and any(report.failure and report.failure.ignores_input for report in reports):
        print(HOW_TO_FEED, file=sys.stderr)
    return int(any(report.failure for report in reports))


@contextmanager
def runner(args: Namespace) -> Iterator[Runner]:
    """A function that runs the reader's command on a text."""
    for name in "SIGTERM", "SIGHUP":  # These too must clear up, as Ctrl-C does.
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    with TemporaryDirectory(prefix="aoclib-", ignore_cleanup_errors=True) as temporary:
        root = Path(temporary).resolve()
        command, folder, files = args.program, Path.cwd(), [root / "input.txt"]
        if args.name:
            mirror = Mirror(root / "mirror", command, args.name)
            command, folder, files = mirror.command, mirror.folder, files + mirror.inputs
        command = [word.replace("{}", str(files[0])) for word in command]

        def run(text: str, seconds: float, enough: Callable[[str], bool]) -> Run:
            content = text.encode(errors="surrogateescape")
            for file in files:
                file.unlink(missing_ok=True)
                file.write_bytes(content)
            try:
                result = run_command(command, folder, content, seconds, enough)
            except OSError as error:
                why = "it was not found" if isinstance(error, FileNotFoundError) else error.strerror
                cure = "Give the command as you would type it, as in: -- python day01.py {}"
                raise SystemExit(
                    args.wrong_call(f"cannot run {args.program[0]!r}: {why}. {cure}")
                ) from None
            return result._replace(
                errors=result.errors.replace(str(root / "mirror"), ""),
                unread=result.unread and not (args.name or takes_path(args)),
            )

        yield run


def takes_path(args: Namespace) -> bool:
    return any("{}" in word for word in args.program)


@contextmanager
def progress_line() -> Iterator[Callable[[str], None]]:
    """One line that a terminal rewrites. Elsewhere, a line for each stage."""
    stages = set()

    def show(line: str) -> None:
        if sys.stderr.isatty():
            print(f"\r{line:60}\r{line}", end="", file=sys.stderr, flush=True)
        elif line and (stage := line.partition(":")[0]) not in stages:
            stages.add(stage)
            print(f"{stage}...", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        show("")


def case_name(day: int, part: int, text: str) -> str:
    """It holds a digest, so that no other input passes for a case and has its answer shown."""
    digest = hashlib.sha256(text.encode(errors="surrogateescape")).hexdigest()
    return f"day{day:02}-part{part}-{digest[:8]}.txt"


def what_next(args: Namespace, report: Report) -> Iterator[str]:
    if not (failure := report.failure):
        if any("No real input" in remark for remark in report.remarks):
            yield "To count remarks as failures, add --strict."
        return
    if failure.ignores_input or "No such file" in failure.run.errors:
        yield HOW_TO_FEED
    if failure.outcome == "timed out":
        yield "To allow each run more time, add --timeout SECONDS."
    if report.part == 2 and not args.part and not (failure.got or failure.ignores_input):
        yield "To test part 1 alone, add --part 1."
    if failure.expected is None or failure.ignores_input:
        return
    path = Path(mkdtemp(prefix="aoclib-case-"), case_name(args.day, report.part, failure.input))
    path.write_bytes(failure.input.encode())
    if args.name:
        options = ["--input", str(path), "--as", args.name]
        again = shlex.join(["aoclib", "test", str(args.day), *options, "--", *args.program])
    else:
        again = shlex.join(word.replace("{}", str(path)) for word in args.program)
        again += "" if takes_path(args) else f" < {shlex.quote(str(path))}"
    yield f"The case is saved in {path}. To repeat it:\n    {again}"
