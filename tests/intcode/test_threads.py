"""Machines of one program share their traces, whichever threads run them."""

import threading
from copy import deepcopy

from aoclib.intcode import Machine, traces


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


def test_a_deep_copy_still_sees_writes_to_its_code():
    adder = Machine([3, 11, 1001, 11, 1, 11, 4, 11, 1105, 1, 0, 0, 8])
    adder.run(*range(50))
    twin = deepcopy(adder)
    twin[4] = 5
    assert (twin.run(0), adder.run(0)) == ([5], [1])
