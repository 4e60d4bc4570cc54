import pytest

import aoclib
from aoclib import coach
from aoclib.intcode import Interpreter, parse_program

TEXT = aoclib.load(21)
GOOD = "NOT C J\nAND D J\nNOT A T\nOR T J\n"


@pytest.mark.parametrize(
    ("part", "typed", "index", "name"),
    [
        (1, "NOT A J\nWALK\n", -1, "The last character of a message"),
        (1, GOOD + "WALK", -1, "The last character of a message"),
        (1, GOOD.lower() + "WALK\n", -1, "The last character of a message"),
        (1, GOOD + "WALK\n", 0, "Stopping at the first output"),
        (2, GOOD + "WALK\n", -1, "Still walking"),
        (2, GOOD + "RUN\n", -1, "A fall taken for a report"),
    ],
)
def test_each_mistake_is_named(part, typed, index, name):
    answer = Interpreter(parse_program(TEXT)).run(*typed.encode())[index]
    assert [found.name for found in coach.check(21, part, answer, TEXT).mistakes] == [name]


def test_checkpoints():
    values = [value for _, value in coach.checkpoints(21, TEXT)]
    assert values[0] == str(len("Input instructions:\n"))
    assert [len(hull) for hull in values[2:]] == [17, 17, 17]
