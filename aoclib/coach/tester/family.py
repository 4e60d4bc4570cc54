"""Start a reader's command so that neither it nor anything that it starts can outlive us."""

import os
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from types import FrameType
from uuid import uuid4

SETTINGS = {"PYTHONUNBUFFERED": "1", "PYTHONUTF8": "1", "PYTHONDONTWRITEBYTECODE": "1"}
MARK = "AOCLIB_RUN"  # in the environment of the program, and so of all that it starts
INTERRUPTIONS = [it for it in signal.Signals if it.name in ("SIGINT", "SIGTERM", "SIGHUP")]


@contextmanager
def family(
    command: Sequence[str],
    folder: Path,
    streams: tuple[int, int, int],
    environment: Mapping[str, str] = os.environ,
) -> Iterator["subprocess.Popen[bytes]"]:
    """`streams` are its input, output and errors. OSError if it cannot be started.

    An interruption can raise anywhere, even inside `Popen` or halfway through clearing up. So it
    waits while the program is starting, and after that it ends the family before it raises.
    """
    end: Callable[[], None] | None = None
    waiting: list[int] = []

    def interrupt(usual: Callable[..., object], number: int, frame: FrameType | None) -> None:
        if end:
            end()
            usual(number, frame)
        else:
            waiting.append(number)

    def pass_on() -> None:
        while waiting:
            signal.raise_signal(waiting.pop())

    with ExitStack() as stack:
        stack.callback(pass_on)  # in case the program does not start
        for number in INTERRUPTIONS:
            if callable(usual := signal.getsignal(number)):
                stack.callback(signal.signal, number, usual)
                signal.signal(number, partial(interrupt, usual))
        mark = uuid4().hex
        process = subprocess.Popen(
            command,
            cwd=folder,
            env={**environment, **SETTINGS, "PWD": str(folder), MARK: mark},
            stdin=streams[0],
            stdout=streams[1],
            stderr=streams[2],
            start_new_session=True,
        )
        stack.enter_context(process)
        end = stack.callback(way_to_end(process, mark, stack))
        pass_on()
        yield process


def way_to_end(
    process: "subprocess.Popen[bytes]", mark: str, stack: ExitStack
) -> Callable[[], None]:
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        system = windll.kernel32
        job = c_void_p(system.CreateJobObjectW(None, None))
        stack.callback(system.CloseHandle, job)
        system.AssignProcessToJobObject(job, c_void_p(process._handle))

        def end() -> None:
            system.TerminateJobObject(job, 1)
            process.kill()

    else:

        def end() -> None:
            # All are stopped before any is killed, as a child may be known only by its parent.
            stopped: set[int] = set()
            while running := set(relatives(process.pid, mark)) - stopped:
                stopped |= running
                send(signal.SIGSTOP, running)
            send(signal.SIGKILL, stopped)

    return end


def send(number: int, pids: set[int]) -> None:
    for pid in pids:
        with suppress(OSError):
            os.kill(pid, number)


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
