"""The decompiled program gives the interpreter's outputs, or else there is a clear refusal."""

import io
import random
import re
import subprocess
import sys
from contextlib import redirect_stdout
from pathlib import Path

import pytest

from aoclib import InputError, days
from aoclib.intcode import Interpreter, Machine, parse_program
from aoclib.intcode.assembler import assemble
from aoclib.intcode.compiler import compile_source
from aoclib.intcode.decompiler import Decompilation, decompile
from aoclib.intcode.disassembler import disassemble
from aoclib.intcode.mapping import Map
from aoclib.reading.inputs import sample_path
from tests.intcode.random_programs import Writer
from tests.support import REAL_INPUTS, command, needs_real_inputs

DAYS = [day for day in days.INTCODE_DAYS if day >= 9]
OTHER_CALLS = assemble(Path(__file__).with_name("graph_calls.asm").read_text())


def run(source, inputs):
    """Its outputs, and the reason if it gave up."""
    argv, limit, sys.argv = sys.argv, sys.getrecursionlimit(), ["decompiled.py", *map(str, inputs)]
    try:
        with redirect_stdout(io.StringIO()) as printed, pytest.raises(SystemExit) as stop:
            exec(source, {})
    finally:
        sys.argv = argv
        sys.setrecursionlimit(limit)
    return list(map(int, printed.getvalue().split())), stop.value.code


def games(day, text, monkeypatch):
    """The solver's longest and last games in each part, each as a program and its inputs."""
    played, plain_run, plain_copy = {}, Machine.run, Machine.copy

    def noting(machine, *inputs, **options):
        first, given = played.pop(machine, None) or (machine[0], ())
        played[machine] = first, given + inputs
        return plain_run(machine, *inputs, **options)

    def copying(machine):
        twin = plain_copy(machine)
        if machine in played:
            played[twin] = played[machine]
        return twin

    found, program = [], parse_program(text)
    with monkeypatch.context() as patch:
        patch.setattr(Machine, "run", noting)
        patch.setattr(Machine, "copy", copying)
        for part in days.parts(day):
            played.clear()
            days.solver(day, part)(days.module(day).parse(text))
            every = list(played.values())
            found += [
                max(every, key=lambda game: len(game[1])),
                *every[-(50 if day in (19, 23) else 1) :],
            ]
    return [((first, *program[1:]), inputs) for first, inputs in dict.fromkeys(found)]


def plays_alike(day, text, monkeypatch):
    sources = {}
    for program, inputs in games(day, text, monkeypatch):
        if program not in sources:
            sources[program] = compile(decompile(program), "decompiled.py", "exec")
        assert run(sources[program], inputs) == (Machine(program).run(*inputs), None)
    assert sources


@pytest.mark.parametrize("day", DAYS)
def test_the_books_programs_play_whole_games_alike(day, monkeypatch):
    plays_alike(day, sample_path(day).read_text(), monkeypatch)


@needs_real_inputs
@pytest.mark.parametrize("day", DAYS)
@pytest.mark.parametrize("people", [f"set-{letter}" for letter in "abcdefgh"])
def test_real_programs_play_whole_games_alike(people, day, monkeypatch):
    text = (REAL_INPUTS / people / f"day{day:02}.txt").read_text(encoding="utf-8-sig")
    plays_alike(day, text, monkeypatch)
    if day == 17:
        assert not re.search(r"\n    halt\(\)\n    \S", decompile(parse_program(text)))
    if day == 19:
        assert len(decompile(parse_program(text)).splitlines()) <= 150


@pytest.mark.parametrize("seed", range(8))
def test_random_programs_come_back_from_the_compiler(seed):
    rng = random.Random(seed)
    program, inputs = compile_source(Writer(rng).program()), rng.choices(range(-9, 10), k=300)
    assert run(decompile(program), inputs) == (Interpreter(program).run(*inputs), None)


def test_a_damaged_program_is_followed_rightly_or_not_at_all():
    rng, followed = random.Random(0), 0
    sound = parse_program(sample_path(19).read_text())
    for _ in range(40):
        program = list(sound)
        program[rng.randrange(len(sound))] = rng.choice([rng.randint(-3, 3), rng.choice(sound)])
        machine = Interpreter(program)
        try:
            right, source = machine.run(30, 40, steps=5000), decompile(program)
        except InputError:
            continue
        if machine.halted or machine.waiting:
            outputs, reason = run(source, [30, 40])
            assert outputs == (right[: len(outputs)] if reason else right)
            followed += not reason
    assert followed > 12


def test_it_reads_as_it_was_written():
    source = """
from aoclib.intcode.runtime import read, write, write_text
TABLE = [5, 6, 7]

def total(low: int, high: int) -> int:
    found = 0
    while low < high:
        if low == 1 or low == 2:
            found += TABLE[low] * 2
        low += 1
    return found

write(total(read(), 3) - 1)
write_text("Good night\\n")
"""
    text = "\n".join(Decompilation(Map(compile_source(source))).functions.values())
    for piece in r"write\(fn\d+\(read\(\), 3\) - 1\)", r"def fn\d+\(a, b\):", "a == 1 or a == 2":
        assert re.search(piece, text), text
    for piece in "while ", r"\* memory\[\d+ \+ a]|memory\[\d+ \+ a] \*", r"return \w", "Good night":
        assert re.search(piece, text), text


def test_a_loop_with_two_ways_in_falls_back_on_its_blocks():
    program = assemble("""
            in [n]
            jz [n], second
    first:  out 1
    second: out 2
            add [n], 1, [n]
            lt [n], 3, [t]
            jnz [t], first
            halt
    n:      data 0
    t:      data 0
    """)
    assert "Left as a loop over blocks: 1." in decompile(program)
    for given in 0, 1:
        assert run(decompile(program), [given]) == (Interpreter(program).run(given), None)


@pytest.mark.parametrize(
    ("program", "reason"),
    [
        (parse_program(sample_path(5).read_text()), "rewrites the opcode"),
        (OTHER_CALLS, "calls functions in a way"),
        ([77], "no instruction"),
    ],
)
def test_what_cannot_be_decompiled_is_refused_with_the_reason(program, reason):
    with pytest.raises(InputError, match=reason):
        decompile(program)


def test_a_slot_that_is_read_before_it_is_set_holds_what_the_last_call_left():
    program = assemble("""
            arb end
    again:  in [rb+1]
            copy again, [rb+0]
            jump f
    f:      arb 5
            out [rb-1]
            copy [rb-4], [rb-1]
            arb -5
            jump [rb+0]
    end:
    """)
    assert run(decompile(program), [7, 8, 9]) == ([0, 7, 8], None)


def test_a_main_with_no_fixed_frame_may_use_its_stack_again_after_a_call():
    program = assemble("""
            arb end
    again:  in [rb+1]
            copy back, [rb+0]
            jump f
    back:   add [rb+1], 1, [rb+3]
            out [rb+3]
            arb 1
            jump again
    f:      arb 2
            mul [rb-1], 2, [rb-1]
            arb -2
            jump [rb+0]
    end:
    """)
    assert run(decompile(program), [7, 8]) == ([15, 17], None)


def test_a_write_into_the_code_through_a_pointer_stops_the_result():
    program = assemble("in [store+3] \n store: copy 99, [0] \n out 1 \n halt")
    assert Interpreter(program).run(6) == []
    outputs, reason = run(decompile(program), [6])
    assert outputs == [] and "writes to address 6" in reason


def test_the_map_follows_calls_that_keep_their_return_address_elsewhere():
    main, *others = Map(OTHER_CALLS).functions.values()
    assert main.calls == [function.entry for function in others] and len(others) == 2
    assert [block.next for function in others for block in function.blocks] == [[], []]


def test_a_plain_listing_has_no_disguises():
    listing = disassemble(assemble("mul 1, 5, [9] \n jnz 1, 7 \n halt"), plain=True)
    assert "copy 5, [9]" in listing and "jump" in listing and not re.search("mul|jnz", listing)


def test_the_command_prints_a_file_that_needs_only_the_standard_library(tmp_path):
    (file := tmp_path / "that.py").write_text(
        command("intcode", "decompile", sample_path(19)).stdout
    )
    right = Interpreter(parse_program(sample_path(19).read_text())).run(7, 9)
    for given, outputs in ((7, 9), right), ((7,), []):
        done = subprocess.run([sys.executable, "-IS", file, *map(str, given)], capture_output=True)
        assert (list(map(int, done.stdout.split())), done.stderr, done.returncode) == (
            outputs,
            b"",
            0,
        )
