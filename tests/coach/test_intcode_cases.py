"""The Intcode days' cases are legal, their working is right, and their probes name faults."""

import re
from itertools import islice
from random import Random

import pytest

from aoclib import days
from aoclib.coach.cases import Case, day05, day09, day13
from aoclib.coach.cases.probes import OPERANDS
from aoclib.coach.day import record
from aoclib.coach.mistakes.faulty_computer import FaultyComputer
from aoclib.intcode import IntcodeError, Machine, parse_program
from aoclib.intcode import instructions as op

# The parts whose working ends with the answer itself, and not with the sum that gives it.
STATED = {
    2: [1],
    5: [1, 2],
    7: [1, 2],
    9: [1, 2],
    11: [1],
    15: [1, 2],
    21: [1, 2],
    23: [1, 2],
    25: [1],
}
FIXED_MEMORY = {2: 200, 5: 800, 7: 600, 9: 973, 11: 700, 13: 2700, 15: 1800, 17: 4750, 19: 424,
                21: 4000, 23: 2200, 25: 4800}  # fmt: skip


@pytest.mark.parametrize("day", days.INTCODE_DAYS)
def test_every_case_is_solved_as_its_working_says(day):
    hooks = record(day)
    offers = list(hooks.cases())
    assert all(case.feature.endswith(".") for case in offers)
    offers += islice(hooks.smaller(offers[1].text), 3)
    if hooks.random_case:
        offers.append(hooks.random_case(Random(0), 4))
    if hooks.full_size:
        offers.append(hooks.full_size(Random(0)))
    for case in (Case(offer) if isinstance(offer, str) else offer for offer in offers):
        assert case.text.count(",") < FIXED_MEMORY[day]
        assert hooks.drawing(case.text)
        for part, answer in days.answers(day, days.module(day).parse(case.text)):
            assert isinstance(answer, int | str), "a program must get through both parts"
            working = " ".join(hooks.working(case.text, part))
            if working and part in case.parts and part in STATED.get(day, []):
                assert str(answer) in working


def fails(case, given, fault):
    program = parse_program(case.text)
    try:
        return FaultyComputer(program, fault).run(given, steps=2000) != Machine(program).run(given)
    except IntcodeError:
        return True


@pytest.mark.parametrize(
    ("module", "given", "opcode", "place", "mode"),
    [
        (module, given, opcode, place, mode)
        for module, given, mode in [(day05, 5, op.IMMEDIATE), (day09, 1, op.RELATIVE)]
        for opcode in OPERANDS
        for place in range(1, 1 + op.PARAMETER_COUNTS[opcode])
        if (place, mode) != (3, op.IMMEDIATE)
    ],
)
def test_one_misread_mode_is_traced_to_its_instruction(module, given, opcode, place, mode):
    def fault(parameter):
        if (parameter.opcode, parameter.place, parameter.mode) == (opcode, place, mode):
            return op.POSITION, parameter.number

    failed = next(case for case in module.cases() if fails(case, given, fault))
    assert not failed.unusual
    probe = next((it for it in module.smaller(failed.text) if fails(it, given, fault)), failed)
    named = [op.decode(int(word)) for word in re.findall(r"\d{3,}", probe.feature)]
    assert any(code == opcode and modes[place - 1] == mode for code, modes in named)
    assert probe.text.count(",") < 30


def test_part_1_of_day_5_needs_only_its_own_opcodes():
    def no_later_opcode(parameter):
        assert parameter.opcode <= op.OUTPUT

    for case in [*day05.cases(), day05.full_size(Random(0))]:
        assert FaultyComputer(parse_program(case.text), no_later_opcode).run(1)


def test_a_game_ends_with_its_score_as_a_real_one_does():
    text = next(day13.cases()).text
    cabinet = Machine(parse_program(text))
    cabinet[0] = 2
    columns, outputs = {}, cabinet.run()
    while not cabinet.halted:
        columns |= {tile: x for x, tile in zip(outputs[::3], outputs[2::3], strict=True)}
        outputs = cabinet.run((columns[4] > columns[3]) - (columns[4] < columns[3]))
    assert outputs[-3:] == [-1, 0, days.solver(13, 2)(days.module(13).parse(text))]
