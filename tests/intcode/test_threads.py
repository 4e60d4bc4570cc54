"""Machines of one program share their traces, whichever threads run them."""

import threading
from collections import deque
from copy import deepcopy

from aoclib.intcode import Machine
from aoclib.intcode.engine import traces


def test_a_write_cannot_slip_in_while_a_trace_is_being_made(monkeypatch):
    add_one_thirty_times = [1001, 14, 1, 14, 1001, 15, -1, 15, 1005, 15, 0, 4, 14, 99, 0, 30, 7]
    running, edited = Machine(add_one_thirty_times), Machine(add_one_thirty_times)
    editor = threading.Thread(target=edited.__setitem__, args=(2, 5))

    class Interrupted(traces.Translator):
        def source(self, *path):
            text = super().source(*path)
            if editor.ident is None:
                editor.start()
                editor.join(0.2)  # It must still be waiting when this runs out.
            return text

    monkeypatch.setattr(traces, "Translator", Interrupted)
    assert running.run() == [30]
    editor.join()
    assert edited.run() == [150]


def test_a_running_trace_cannot_write_over_itself_once_another_thread_has_discarded_it():
    # Stores a 7 at each address that it is given, and prints cell 7, which starts as 1.
    program = [3, 5, 1101, 0, 7, 0, 104, 1, 1105, 1, 0, 0]
    running, edited = Machine(program), Machine(program)
    assert running.run(*[11] * 50) == [1] * 50

    class Interrupted(deque):
        def popleft(self):
            edited[7] = 1  # as another thread might, in the middle of the trace
            return super().popleft()

    running.inputs = Interrupted()
    assert running.run(7, 11) == [7, 7]


def test_a_deep_copy_still_sees_writes_to_its_code():
    adder = Machine([3, 11, 1001, 11, 1, 11, 4, 11, 1105, 1, 0, 0, 8])
    adder.run(*range(50))
    twin = deepcopy(adder)
    twin[4] = 5
    assert (twin.run(0), adder.run(0)) == ([5], [1])
