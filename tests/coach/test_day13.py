import pytest

import aoclib
from aoclib import coach
from aoclib.coach.mistakes import day13
from aoclib.intcode import Machine, parse_program


def outputs(text):
    return Machine(parse_program(text)).run()


def scores_seen(text, reads_last_frame):
    machine = Machine((2, *parse_program(text)[1:]))
    scores, where, drawn = [], {}, machine.run()
    while drawn and (reads_last_frame or not machine.halted):
        for i in range(0, len(drawn), 3):
            if drawn[i] == -1:
                scores.append(drawn[i + 2])
            else:
                where[drawn[i + 2]] = drawn[i]
        drawn = machine.run(max(-1, min(1, where[4] - where[3])))
    return scores


@pytest.mark.parametrize(
    ("mistake", "wrong_solution"),
    [
        (day13.coordinates_counted, lambda text: sum(value == 2 for value in outputs(text))),
        (day13.everything_counted, lambda text: sum(map(bool, outputs(text)[2::3]))),
        (day13.last_frame_dropped, lambda text: scores_seen(text, False)[-1]),
        (day13.scores_added, lambda text: sum(scores_seen(text, True))),
    ],
)
def test_each_mistake_is_named(mistake, wrong_solution):
    text = aoclib.load(13)
    assert coach.check(13, mistake.part, wrong_solution(text), text).mistakes == (mistake,)
