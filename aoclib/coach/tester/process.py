"""Run a reader's command once, and leave nothing of it running."""

import os
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Thread
from time import monotonic
from uuid import uuid4

from aoclib.coach.tester.report import Ending, Run

FLOOD = 64 * 2**20  # bytes of output; a trace of every step of a real input can be a third of that
GLANCE = 2**16  # bytes at each end of the output that count, for a program that has not ended
SETTINGS = {"PYTHONUNBUFFERED": "1", "PYTHONUTF8": "1", "PYTHONDONTWRITEBYTECODE": "1"}
MARK = "AOCLIB_RUN"  # in the environment of the program, and so of all that it starts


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
    mark = uuid4().hex
    try:
        output.start()
        errors.start()
        process = subprocess.Popen(
            command,
            cwd=folder,
            env={**environment, **SETTINGS, "PWD": str(folder), MARK: mark},
            stdin=source,
            stdout=output.sink,
            stderr=errors.sink,
            start_new_session=True,
        )
        with family(process, mark):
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


@contextmanager
def family(process: "subprocess.Popen[bytes]", mark: str) -> Iterator[None]:
    """On the way out, end the process and all that it has started."""
    with process:
        if sys.platform == "win32":
            from ctypes import c_void_p, windll

            system = windll.kernel32
            job = c_void_p(system.CreateJobObjectW(None, None))
            system.AssignProcessToJobObject(job, c_void_p(process._handle))
            try:
                yield
            finally:
                system.TerminateJobObject(job, 1)
                system.CloseHandle(job)
                process.kill()
        else:
            try:
                yield
            finally:
                ended: set[int] = set()
                while left := set(relatives(process.pid, mark)) - ended:
                    ended |= left
                    for pid in left:
                        with suppress(OSError):
                            os.kill(pid, signal.SIGKILL)


def relatives(session: int, mark: str) -> Iterator[int]:
    """`timeout` leaves the program's process group, and `setsid` even its session."""
    has_proc = sys.platform == "linux"
    listed = os.listdir("/proc") if has_proc else subprocess.getoutput("ps -A -o pid=").split()
    for pid in map(int, filter(str.isdecimal, listed)):
        with suppress(OSError):
            if os.getsid(pid) == session or (has_proc and has_strayed(pid, session, mark)):
                yield pid


def has_strayed(pid: int, session: int, mark: str) -> bool:
    """The environment cannot be read while a program is starting, but its parent is known."""
    parent = int(Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()[1])
    return mark.encode() in Path(f"/proc/{pid}/environ").read_bytes() or (
        parent > 0 and os.getsid(parent) == session
    )
