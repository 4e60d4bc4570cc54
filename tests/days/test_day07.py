import pytest

from aoclib import InputError, limits
from aoclib.days import day07
from aoclib.intcode.assembler import assemble

# Appends its phase to the signal as a decimal digit, LAPS times.
DIGITS = """
LAPS = 1
SIGN = 1
        in [phase]
        mul [phase], SIGN, [phase]
again:  in [signal]
        mul [signal], 10, [signal]
        add [signal], [phase], [signal]
        out [signal]
        add [left], -1, [left]
        jnz [left], again
        halt
phase:  data 0
signal: data 0
left:   data LAPS
"""


def test_series():
    assert day07.part1(assemble(DIGITS)) == 43210
    assert day07.part1(assemble(DIGITS), phases=[1, 7]) == 71


def test_the_best_signal_can_be_negative():
    assert day07.part1(assemble(DIGITS, SIGN=-1)) == -1234


def test_feedback():
    assert day07.part2(assemble(DIGITS, LAPS=3)) == 987659876598765


def test_an_amplifier_may_send_several_signals_in_a_turn():
    source = "in [p]\nout [p]\nin [a]\nin [b]\nadd [a], [b], [a]\nout [a]\nhalt\n"
    program = assemble(source + "p: data 0\na: data 0\nb: data 0")
    # A sends 5, B sends 6, A sends 0 + 6, and B sends 5 + 6.
    assert day07.part2(program, phases=[5, 6]) == 11


@pytest.mark.parametrize(
    ("part", "source", "complaint"),
    [
        (day07.part1, "in [0]\nin [0]\nhalt", "sends 0 signals"),
        (day07.part1, "out 1\nout 2\nhalt", "sends 2 signals"),
        (day07.part1, "arb 1\nout 2\nhalt", "relative base"),
        (day07.part2, "arb 1\nout 2\nhalt", "relative base"),
        (day07.part2, "halt", "without sending"),
        (day07.part2, "again: in [9]\njump again", "never comes"),
    ],
)
def test_refusals(part, source, complaint):
    with pytest.raises(InputError, match=f"protocol of day 7: .*{complaint}"):
        part(assemble(source))


def test_an_endless_loop_is_refused_and_a_long_one_is_not():
    with limits.allow(instructions=100_000), pytest.raises(InputError, match="instructions="):
        day07.part2(assemble("in [9]\nagain: in [9]\nout 1\njump again\ndata 0"))
    assert day07.part2(assemble(DIGITS, LAPS=3000, SIGN=0), phases=[5]) == 0
