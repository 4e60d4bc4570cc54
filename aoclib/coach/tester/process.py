"""Run a reader's command once, and collect what it prints."""

import os
import signal
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from threading import Thread
from time import monotonic

from aoclib.coach.tester.family import family
from aoclib.coach.tester.report import Ending, Run

FLOOD = 64 * 2**20  # bytes of output; a trace of every step of a real input can be a third of that
GLANCE = 2**16  # bytes at each end of the output that count, for a program that has not ended


class Drain(Thread):
    """Collects all that is written to a pipe or a terminal."""

    def __init__(self, ends: tuple[int, int]) -> None:
        super().__init__(daemon=True)
        self.source, self.sink = ends
        self.content = bytearray()

    def run(self) -> None:
        with suppress(OSError):  # A terminal reports its end as an error.
            while block := os.read(self.source, 2**16):
                if len(self.content) <= FLOOD:  # To stop reading would give the program an error.
                    self.content += block
        os.close(self.source)

    def text(self, is_whole: bool) -> str:
        content = self.content
        if not is_whole and len(content) > 2 * GLANCE:
            head, tail = content[:GLANCE], content[-GLANCE:]
            content = head[: head.rfind(b"\n") + 1] + tail[tail.find(b"\n") + 1 :]
        return content.decode(errors="replace")


def terminal() -> tuple[int, int]:
    """Programs hold back what they write to a pipe, and would lose it if they were stopped."""
    if sys.platform != "win32":
        import termios
        import tty

        with suppress(OSError):
            ours, theirs = os.openpty()
            tty.setraw(theirs)
            termios.tcsetwinsize(theirs, (100, 200))
            return ours, theirs
    return os.pipe()


def feed(pipe: int, content: bytes) -> None:
    with suppress(OSError), open(pipe, "wb") as stream:
        stream.write(content)


def run_command(
    command: Sequence[str],
    folder: Path,
    content: bytes,
    seconds: float,
    enough: Callable[[str], bool],
    environment: Mapping[str, str] = os.environ,
) -> Run:
    """Run it in `folder`, with `content` on standard input. OSError if it cannot be started."""
    source, sink = os.pipe()
    given, output, errors = Drain((source, sink)), Drain(terminal()), Drain(os.pipe())
    Thread(target=feed, args=(sink, content), daemon=True).start()
    try:
        output.start()
        errors.start()
        with family(command, folder, (source, output.sink, errors.sink), environment) as process:
            ending = wait(process, output, errors, seconds, enough)
            has_ended = ending != "flooded" and process.poll() is not None
    finally:
        os.close(output.sink)
        os.close(errors.sink)
        given.start()  # to see how much the program has left
    for drain in given, output, errors:
        drain.join(timeout=2)
    error_text = errors.text(has_ended)
    if ending == "crashed" and (status := process.returncode) < 0:
        error_text += f"\nEnded by a signal: {signal.strsignal(-status)}"
    elif ending == "crashed" and not error_text.strip():
        error_text = f"Ended with status {status}."
    return Run(output.text(has_ended), error_text, ending, unread=given.content == content)


def wait(
    process: "subprocess.Popen[bytes]",
    output: Drain,
    errors: Drain,
    seconds: float,
    enough: Callable[[str], bool],
) -> Ending:
    start, next_glance = monotonic(), 0.2
    while True:
        with suppress(subprocess.TimeoutExpired):
            status = process.wait(0.015)
        if max(len(output.content), len(errors.content)) > FLOOD:
            return "flooded"
        if process.returncode is not None:
            return "crashed" if status else "finished"
        if (spent := monotonic() - start) > seconds:
            return "timed out"
        if spent > next_glance:
            if enough(output.text(is_whole=False)):
                return "finished"
            next_glance = 1.3 * (monotonic() - start)
