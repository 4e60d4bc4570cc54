"""Runs in the reader's own Python, in place of their script: a line of JSON in, and one out.

    python worker.py WORDS...

The first line names the temporary folder and the files for the input. Each later one is a `Job`.
"""

from __future__ import annotations

import _thread
import faulthandler
import json
import os
import signal
import sys
import threading
import time
from contextlib import suppress
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from aoclib.coach.tester.where import running
else:
    import running

MOST_MEMORY = 4 * 2**30
WRITING = os.O_WRONLY | os.O_RDWR
CHANGES_A_FILE = {"os.remove", "os.rename", "os.rmdir", "os.mkdir", "os.truncate", "shutil.rmtree"}


class Alarm(threading.Thread):
    """Goes by processor time, so that a busy machine does not make a run seem to hang."""

    def __init__(self) -> None:
        super().__init__(daemon=True)
        self.deadline = float("inf")
        self.nowhere = os.open(os.devnull, os.O_WRONLY)

    def set(self, seconds: float) -> None:
        self.deadline = time.process_time() + seconds if seconds else float("inf")
        if seconds:  # A run that waits for ever, or is inside one long step, ends this Python.
            faulthandler.dump_traceback_later(1 + 10 * seconds, exit=True, file=self.nowhere)
        else:
            faulthandler.cancel_dump_traceback_later()

    def run(self) -> None:
        while True:
            threading.Event().wait(0.003)
            if time.process_time() > self.deadline:
                _thread.interrupt_main()


def confine(root: str) -> None:
    """Keep an altered program from doing by accident what its author never meant."""

    def refuse(event: str, details: tuple[Any, ...]) -> None:
        if event in CHANGES_A_FILE or (event == "open" and details[2] & WRITING):
            for path in details[: 2 if event == "os.rename" else 1]:
                real = "" if isinstance(path, int) else os.path.realpath(os.fsdecode(path))
                if real and path != os.devnull and not real.startswith(root + os.sep):
                    raise PermissionError(f"{real} is outside the temporary folder")
        elif event == "subprocess.Popen":
            raise PermissionError("an altered program may not start another")

    sys.addaudithook(refuse)
    vars(os)["system"] = lambda _: 0  # It is there to clear the screen.
    vars(time)["sleep"] = lambda _, sleep=time.sleep: sleep(0)
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))


def main() -> None:
    with suppress(ValueError):
        sys.path.remove(os.path.dirname(__file__))
    del sys.modules["running"]
    requests, replies = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    alarm = Alarm()
    os.dup2(alarm.nowhere, 1)
    root, inputs = json.loads(requests.readline())
    confine(os.path.realpath(root))
    sys.setswitchinterval(0.001)
    signal.signal(signal.SIGINT, lambda *_: None)  # The alarm may ring just after a run.
    alarm.start()
    for request in requests:
        process = running.Process(running.Job(*json.loads(request)), alarm.set)
        result = process.run(sys.argv[1:], inputs)
        is_spoilt = threading.active_count() > 2  # The program's threads would run on.
        print(json.dumps([is_spoilt, result]), file=replies, flush=True)


if __name__ == "__main__":
    main()
