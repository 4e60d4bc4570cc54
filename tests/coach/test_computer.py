"""A fault in the computer is named, and a fault in the robot is not taken for one."""

from contextlib import suppress
from itertools import permutations
from random import Random

import pytest

from aoclib import days
from aoclib.coach.cases.plain import rewritten
from aoclib.coach.day import record
from aoclib.coach.tester import Run, computer, examine
from aoclib.coach.tester.subject import NONSENSE
from aoclib.intcode import instructions as op
from aoclib.intcode import parse_program
from aoclib.intcode.mapping.code import Code

ROBOT_DAYS = [day for day in days.INTCODE_DAYS if record(day).has_robot]


class Computer:
    def __init__(self, text, fault):
        self.memory, self.fault = dict(enumerate(parse_program(text))), fault
        self.ip = self.base = 0
        self.inputs, self.size, self.halted = [], len(self.memory), False

    def cell(self, place):
        instruction, number = self.memory[self.ip], self.memory[self.ip + place]
        mode = 0 if self.fault == (instruction, place) else instruction // 10 ** (place + 1) % 10
        address = [number, self.ip + place, number + self.base][mode]
        if address >= self.size and self.fault == "fixed memory":
            raise IndexError(address)
        self.memory.setdefault(address, 0)
        return address

    def run(self, *inputs):
        memory, fault, outputs = self.memory, self.fault, []
        self.inputs += inputs
        self.ip *= fault != "restarts"
        self.base *= fault != "loses the base"
        for _ in range(100_000):
            opcode = memory[self.ip] % 100
            cells = [self.cell(place + 1) for place in range(op.PARAMETER_COUNTS[opcode])]
            a, b, *_ = *map(memory.get, cells), 0, 0
            if opcode == 99 or (opcode == 4 and a == 0 and fault == "stops at 0"):
                self.halted = True
                return outputs
            if opcode == 3 and not self.inputs:
                self.ip += 2 * (fault == "skips the input")
                return outputs
            start, self.ip = self.ip, self.ip + 1 + len(cells)
            if opcode == 3 and fault == "stores an input as it does a sum":
                memory[memory[start + 3]] = self.inputs.pop(0)
            elif opcode == 3:
                memory[cells[0]] = self.inputs.pop(-1 if fault == "newest first" else 0)
            elif opcode == 4:
                outputs.append(a)
            elif opcode == 9:
                self.base = a + self.base * (fault != "replaces the base")
            elif opcode not in (5, 6):
                memory[cells[2]] = {1: a + b, 2: a * b, 7: int(a < b), 8: int(a == b)}[opcode]
            elif fault == "has no jumps":
                raise ValueError(opcode)
            elif bool(a) == (opcode == 5):
                self.ip = b + {"lands 1 late": 1, "lands 3 late": 3}.get(fault, 0)
                memory[start] = b if fault == "damages jumps" else memory[start]
        raise TimeoutError


def amplify(text, fault):
    def signal(phases):
        chain, sent, starts = [Computer(text, fault) for _ in phases], [0], [[p] for p in phases]
        for _ in range(12):
            for machine, start in zip(chain, starts, strict=True):
                sent += [] if machine.halted else machine.run(*start, sent[-1])
                start.clear()
        return sent[-1]

    return max(map(signal, permutations(range(5, 10))))


def paint(text, fault):
    robot, hull, place, heading = Computer(text, fault), {}, 0, 1j
    for _ in range(100):
        if not robot.halted and (outputs := robot.run(hull.get(place, 0))):
            hull[place], turn = outputs[::-1] if fault == "swaps outputs" else outputs
            heading *= -1j if turn or fault == "never turns left" else 1j
            place += heading
    return sum(hull.values()) if fault == "counts white" else len(hull)


def count_blocks(text, fault):
    outputs = Computer(text, fault).run()
    return (outputs if fault == "counts every 2" else outputs[2::3]).count(2)


def jump(text, fault):
    droid = Computer(text, fault)
    droid.run()
    return droid.run(*b"NOT A J\nNOT C T\nOR T J\nAND D J\nWALK\n")[-1]


def boost(text, fault):
    return Computer(text, fault).run(1)[-1]


PROGRAMS = {
    5: (1, boost),
    7: (2, amplify),
    9: (1, boost),
    11: (1, paint),
    13: (1, count_blocks),
    21: (1, jump),
}


def diagnosis(day, fault):
    part, program = PROGRAMS[day]

    def fails(case):
        right = days.solver(day, part)(days.module(day).parse(case.text))
        with suppress(LookupError, ValueError, TimeoutError):
            return program(case.text, fault) != right
        return True

    failed = next(case for case in record(day).cases() if part in case.parts and fails(case))
    assert not failed.unusual
    return computer.fault(day, part, failed.text, fails)


@pytest.mark.parametrize(
    ("day", "fault", "words"),
    [
        (7, "newest first", "wrong order"),
        (7, "stops at 0", "output of 0"),
        (9, (203, 1), "instruction 203"),
        (9, (21108, 3), "instruction 21108"),
        (9, "damages jumps", "taken twice"),
        (11, (203, 1), "instruction 203"),
        (11, (21101, 3), "instruction 21101"),
        (11, "restarts", "from address 0"),
        (11, "skips the input", "passes over an input"),
        (11, "loses the base", "loses its relative base"),
        (11, "replaces the base", "adds to the base"),
        (11, "fixed memory", "past the end"),
        (11, "damages jumps", "taken twice"),
        (11, "stops at 0", "output of 0"),
        (13, (204, 1), "instruction 204"),
        (13, "stops at 0", "output of 0"),
        (21, "newest first", "wrong order"),
    ],
)
def test_the_computers_fault_is_named(day, fault, words):
    found = diagnosis(day, fault)
    assert words in found.feature and "your computer" in found.feature.lower()
    assert day != 9 or found.text.count(",") < 30


@pytest.mark.parametrize(
    ("day", "fault"),
    [(11, "counts white"), (11, "swaps outputs"), (11, "never turns left"), (13, "counts every 2")],
)
def test_the_robots_fault_is_not_laid_on_the_computer(day, fault):
    assert diagnosis(day, fault) is None


@pytest.mark.parametrize("day", ROBOT_DAYS)
def test_a_rewritten_case_has_the_same_answers(day):
    text, parse = next(iter(record(day).cases())).text, days.module(day).parse
    program = parse_program(text)
    plain = rewritten(program, [], None)
    assert days.solver(day, 1)(parse(plain)) == days.solver(day, 1)(parse(text))
    demanding = rewritten(program, list(computer.demands_of(program)), None)
    assert list(days.answers(day, parse(demanding))) == list(days.answers(day, parse(text)))


def test_a_droid_never_moves_the_base_as_a_real_one_never_does():
    program = parse_program(record(15).full_size(Random(0)))
    assert op.ADJUST_BASE not in {it.opcode for it in Code(program).instructions.values()}


def test_a_network_that_hangs_on_swapped_packets_is_told_of_their_order():
    def network(text, *_):
        if text == NONSENSE:
            return Run("", "ValueError", "crashed")
        cards = [Computer(text, "newest first") for _ in range(50)]
        queues = {address: [address] for address in range(50)}
        for address in [*range(50)] * 3:
            outputs = cards[address].run(*queues.pop(address, [-1]))
            for to, x, y in zip(*[iter(outputs)] * 3, strict=True):
                if to == 255:
                    return Run(f"Part 1: {y}")
                queues.setdefault(to, []).extend((x, y))
        return Run("", ending="timed out")

    [report] = examine(23, network, parts=[1])
    assert report.failure.cause == "computer" and "wrong order" in report.failure.hint


@pytest.mark.parametrize("day", [5, 9])
def test_a_faulty_input_is_not_laid_on_the_instruction_after_it(day):
    assert diagnosis(day, "stores an input as it does a sum") is None


@pytest.mark.parametrize("fault", ["lands 1 late", "lands 3 late"])
def test_a_faulty_jump_is_not_laid_on_day_5s_change_to_its_own_code_alone(fault):
    def thermal_test(text, *_):
        with suppress(LookupError, ValueError, TimeoutError):
            return Run(f"Part 2: {Computer(text, fault).run(5)[-1]}")
        return Run("", "KeyError", "crashed")

    [report] = examine(5, thermal_test, parts=[2])
    assert "two new things: a jump" in report.failure.hint and "1105" in report.failure.hint


def test_a_computer_for_part_1_alone_is_shown_no_jump_while_part_2s_fault_is_sought():
    def thermal_test(text, *_):
        with suppress(LookupError, ValueError, TimeoutError):
            Computer(text, "has no jumps").run(1)
            return Run(f"Part 2: {Computer(text, (1008, 2)).run(5)[-1]}")
        return Run("", "KeyError", "crashed")

    [report] = examine(5, thermal_test, parts=[2])
    assert "not the instruction 1008" in report.failure.hint
