"""The fast machine against the plain interpreter: outputs, memory, counts and errors."""

import random

import pytest

from aoclib import InputError, limits
from aoclib.intcode import Interpreter, Machine
from aoclib.intcode.assembler import assemble
from aoclib.intcode.engine import spots
from aoclib.intcode.engine.traces import traces_of
from aoclib.intcode.instructions import PARAMETER_COUNTS, WRITERS

WIDE = [2**127, -(2**128), 2**255, -(2**300)]


def random_program(rng):
    """A loop of mostly sound instructions, with some that write into the loop itself."""
    opcodes = rng.choices([1, 2, 3, 4, 5, 6, 7, 8, 9], [6, 3, 1, 2, 2, 2, 2, 2, 1], k=12)
    starts = [2]
    for opcode in opcodes:
        starts.append(starts[-1] + 1 + PARAMETER_COUNTS[opcode])
    data = starts[-1] + 3
    size = data + 8
    recklessness = rng.choice([0, 0.1, 0.3])

    def parameter(mode, is_target):
        if mode == 2:
            return rng.randint(-3, 3)
        if mode == 1 and is_target:
            return rng.choice(starts)
        if mode == 1:
            return rng.choice([0, 0, 1, 1, -1, 2, 4, -2, 100, rng.choice(starts), rng.choice(WIDE)])
        if rng.random() < recklessness:
            return rng.choice([rng.randrange(data), rng.randrange(-1, size + 200)])
        return rng.randrange(data, size)

    program = [109, rng.choice([size + 3, size + 3, size + 120, size, data + 3, 20])]
    for opcode in opcodes:
        modes = rng.choices([0, 1, 2], k=PARAMETER_COUNTS[opcode])
        if opcode in WRITERS:
            modes[-1] = rng.choice([0, 2])
        if opcode in (5, 6):
            modes[1] = rng.choice([1, 1, 1, 0, 2])
        program.append(opcode + sum(mode * 10 ** (2 + at) for at, mode in enumerate(modes)))
        program += [parameter(mode, opcode in (5, 6) and at == 1) for at, mode in enumerate(modes)]
        if opcode == 9 and modes == [1]:
            program[-1] = rng.randint(-2, 2)
    return [*program, 1105, 1, 2, *rng.choices([0, 1, -1, *starts], k=8)]


def habitual_program(rng):
    """A loop of the idioms that traces shorten, on numbers that creep up on the widths allowed."""
    lines, cells = ["arb stack"], ["[a]", "[b]", "[t]", "[rb+0]", "[rb+1]"]
    constants = [0, 1, -1, 2, 3, 2**31, 2**33, -(2**70), 2**127, 2**128 - 1]

    def value():
        return rng.choice(cells if rng.random() < 0.6 else constants)

    for n in range(6):
        t, onward = rng.choice(cells), f"l{rng.randrange(6)}"
        chain = [f"{rng.choice(['add', 'mul'])} {x}, {value()}, {t}" for x in [value(), *[t] * 5]]
        test = f"{rng.choice(['lt', 'eq'])} {value()}, {value()}, {t}"
        pointer = f"add {value()}, {rng.choice([0, 'a', 'stack'])}, [p{n}+{rng.choice([1, 3])}]"
        idioms = [
            chain[: rng.randint(1, 6)],
            [*chain[: rng.randint(0, 2)], test, f"{rng.choice(['jz', 'jnz'])} {t}, {onward}"],
            [pointer, f"p{n}: add [a], {value()}, [b]"],
            [f"arb {rng.choice([1, -1, 2])}", f"out {t}"],
            [f"jnz 1, p{n}", f"p{n}: in [a]"],
        ]
        lines += [f"l{n}:", *rng.choices(idioms, [3, 3, 2, 1, 2])[0]]
    lines += ["jnz 1, l0", "a: data 1", "b: data 2", "t: data 0", "stack:"]
    return list(assemble("\n".join(lines)))


def history(engine, program, seed):
    """Everything that can be seen of a family of machines, driven at random."""
    rng, seen = random.Random(seed), []
    family = [engine(program)]
    for _ in range(12):
        member = rng.choice(family)
        if rng.random() < 0.3:
            family.append(member.copy() if rng.random() < 0.5 else engine(program))
        if rng.random() < 0.1:
            member[rng.randrange(len(program))] = rng.choice([0, 1, 2, 99, 1101])
        try:
            inputs = rng.choices([*range(-1, len(program)), 2**290], k=rng.choice([0, 1, 30]))
            seen.append(member.run(*inputs, steps=rng.choice([1, 7, 60, 300])))
        except InputError as error:
            seen.append(str(error))
        state = (member.ip, member.base, member.executed, member.halted, member.waiting)
        seen.append((state, member.budget.left, member.memory[:], list(member.inputs)))
    return seen


@pytest.mark.parametrize("hot", [1, 2, 5])
@pytest.mark.parametrize("generate", [random_program, habitual_program])
def test_random_self_modifying_programs(generate, hot, monkeypatch):
    monkeypatch.setattr(spots, "HOT", hot)
    translated = 0
    with limits.allow(instructions=1200, cells=600, number_bits=700, outputs=50):
        for seed in range(hot * 1000, hot * 1000 + 500):
            program = generate(random.Random(seed))
            assert history(Machine, program, seed) == history(Interpreter, program, seed), seed
            translated += traces_of(tuple(program)).translated > 0
    assert translated > 250


@pytest.mark.parametrize(
    "growth",
    [
        "add [x], [x], [x]",
        "mul [x], 3, [x]",
        "mul [x], [x], [x]",
        "lt 0, [x], [t]; add [t], 1, [t]; mul [x], [t], [x]",
        "copy [two], [p+1]; p: out [0]; mul [x], [p+1], [x]",
    ],
)
def test_every_way_for_a_number_to_run_away_is_stopped_at_the_same_instruction(growth):
    lines = ["loop:", *growth.split(";"), "jump loop", "x: data 2", "two: data 2", "t: data 0"]
    program = assemble("\n".join(lines))
    ends = []
    for computer in Machine(program), Interpreter(program):
        with pytest.raises(InputError, match="number_bits"):
            computer.run(steps=50_000)
        ends.append((computer.executed, computer.budget.left, computer.memory))
    assert ends[0] == ends[1]


@pytest.mark.parametrize("test", ["jnz [x], -2", "eq [x], 1, [x]\n jnz [x], -2"])
def test_a_translated_jump_to_a_negative_address_is_reported(test):
    looping = Machine(assemble(f"loop: in [x]\n {test}\n jump loop\n x: data 0"))
    with pytest.raises(InputError, match="jumps to the negative address -2"):
        looping.run(*[0] * 50, 1)


def test_a_trace_that_ends_before_an_input_sees_it_replaced():
    source = "loop: add [x], 1, [x]\n ask: in [y]\n jump loop\n x: data 0\n y: data 7"
    counter = Machine(assemble(source))
    counter.traces.add([0, 4], [1001], base=0)
    counter[4] = 4  # now `out [y]`
    assert counter.run(steps=2) == [7]


def test_a_trace_that_does_not_fit_a_shallower_stack_is_made_again():
    # The first trace from `f` runs on into a caller that has a deep stack.
    source = """
            arb stack+5
    deep:   copy back, [rb+0]
            jump f
    back:   copy [rb-5], [rb+1]
            add [n], -1, [n]
            jnz [n], deep
            arb -5
    top:    copy top, [rb+0]
            jump f
    f:      jump [rb+0]
    n:      data 50
    stack:
    """
    calling = Machine(assemble(source))
    calling.run(steps=20_000)
    assert calling.interpreted < 200


def test_a_loop_that_waits_on_every_second_visit_is_translated():
    echo = Machine([3, 7, 4, 7, 1105, 1, 0, 0, 9])
    for value in range(100):
        assert echo.run(value) == [value]
    assert echo.interpreted < 20


def test_a_copy_that_rewrites_shared_code_does_not_disturb_the_original():
    echo_plus_one = [3, 11, 1001, 11, 1, 11, 4, 11, 1105, 1, 0, 0]
    original = Machine(echo_plus_one)
    assert original.run(*range(100)) == list(range(1, 101))
    assert original.traces.at
    twin = original.copy()
    twin[4] = 5
    assert twin.run(*range(100)) == list(range(5, 105))
    assert original.run(*range(100)) == list(range(1, 101))


def test_a_loop_is_translated_up_to_the_programs_last_cell():
    looping = Machine([104, 3, 1105, 1, 0])
    looping.run(steps=1000)
    assert looping.traces.translated == 2


def test_a_stack_that_sinks_into_translated_code():
    # Fills memory with 12s from the top down, until the target of the jump at 11 becomes a 12.
    program = [109, 90, 1105, 1, 5, 21101, 0, 12, -1, 109, -1, 1105, 99, 5, 0]
    fast, plain = Machine(program), Interpreter(program)
    assert fast.run() == plain.run()
    assert (fast.executed, fast.memory, fast.halted) == (plain.executed, plain.memory, True)


def test_a_trace_that_rewrites_code_before_that_code_is_hot():
    # Stores a 7 at each address that it is given. After a 0 it prints cell 12 for ever.
    program = [3, 5, 1101, 0, 7, 0, 1005, 5, 0, 109, 0, 104, 1, 1105, 1, 11, 0, 0, 0]
    assert set(Machine(program).run(*[18] * 100, 12, 0, steps=1000)) == {7}


@pytest.mark.parametrize("engine", [Interpreter, Machine])
@pytest.mark.parametrize("intruder", ["print('hello')", 1.5, None])
def test_only_integers_get_into_a_machine(engine, intruder):
    with pytest.raises(TypeError):
        engine([104, intruder, 99])
    with pytest.raises(TypeError):
        engine([3, 0, 99]).run(intruder)
    with pytest.raises(TypeError):
        engine([99])[0] = intruder


@pytest.mark.parametrize("engine", [Interpreter, Machine])
@pytest.mark.parametrize("arrives", ["in the program", "as input", "by a write"])
def test_filling_memory_with_wide_numbers_is_paid_for(engine, arrives):
    # Reads a count and a number, and stores that number plus 1 in so many new cells. For ever.
    program = [109, 30, 3, 22, 3, 23, 21001, 23, 1, 0, 109, 1, 1001, 22, -1, 22, 1005, 22, 6]
    program += [1105, 1, 2, 0, 0]
    wide = 2**4000
    if arrives != "as input":
        program[4:6] = 3, 22
    program[23] = wide if arrives == "in the program" else 0
    with limits.allow(instructions=20_000):
        computer = engine(program)
    computer.run(50, 50)
    if arrives == "by a write":
        computer[23] = wide
    with pytest.raises(InputError, match="instructions"):
        computer.run(10**6, wide if arrives == "as input" else 10**6)
    assert 0 < 60 * computer.memory.count(wide + 1) < 20_000 - computer.budget.left
