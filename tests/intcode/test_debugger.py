"""The debugger runs as the interpreter does, and goes back to exactly where it was."""

import random
from contextlib import suppress

import pytest

from aoclib import InputError, limits
from aoclib.intcode import IntcodeError, Interpreter
from aoclib.intcode.assembler import assemble
from aoclib.intcode.debugger import Console, Debugger, recorder
from aoclib.intcode.debugger.console import HELP
from tests.support import command

DOUBLER = assemble("""
        arb 100             ; 0
loop:   in [rb+1]           ; 2
        copy back, [rb]     ; 4
        jump double         ; 8
back:   out [total]         ; 11
        jnz [total], loop   ; 13
        halt                ; 16
double: arb 2               ; 17
        mul [rb-1], 2, [total]  ; 19
        arb -2              ; 23
        jump [rb]           ; 25
total:  data 0              ; 28
""")
COUNTER = assemble("loop: add [n], 1, [n]\njump loop\nn: data 0")


def state(machine):
    cells = {at: value for at, value in enumerate(machine.memory) if value}
    queues = list(machine.inputs), list(machine.outputs)
    return machine.ip, machine.base, machine.executed, machine.halted, cells, queues


def talk(*lines, program=DOUBLER, inputs=(3, 0)):
    """The reply to the last of some commands."""
    console = Console(Debugger(program, inputs))
    return [console.do(line) for line in lines][-1]


def test_any_walk_back_and_forth_meets_the_interpreters_states():
    rng = random.Random(0)
    pool = [1, 2, 3, 4, 7, 8, 9, 99, 109, 203, 204, 1005, 1101, 1106, 2105, 21101, *range(20)]
    walked = 0
    for _ in range(1500):
        program, inputs = rng.choices(pool, k=30), [5, -2, 8]
        plain = Interpreter(program)
        plain.inputs += inputs
        states = [state(plain)]
        with suppress(InputError):
            while len(states) < 30 and not plain.halted:
                plain._step()
                if plain.waiting:
                    break
                states.append(state(plain))
        debugger, now = Debugger(program, inputs), 0
        for then in rng.choices(range(len(states)), k=6):
            debugger.step(then - now) if then > now else debugger.back(now - then)
            assert state(debugger.machine) == states[then]
            walked, now = walked + abs(then - now), then
    assert walked > 5000


def test_a_fault_changes_nothing():
    debugger = Debugger([104, 1, 3, -1], [7])
    with pytest.raises(IntcodeError):
        debugger.step(5)
    assert (debugger.machine.ip, list(debugger.machine.inputs)) == (2, [7])
    debugger.back(5)
    assert state(debugger.machine) == state(Debugger([104, 1, 3, -1], [7]).machine)


def test_a_copy_of_the_machine_has_its_own_record():
    debugger = Debugger(DOUBLER, [3, 0])
    debugger.step(3)
    assert debugger.machine.copy().run() == [6, 0]
    debugger.back(3)
    assert state(debugger.machine) == state(Debugger(DOUBLER, [3, 0]).machine)


def test_a_long_run_forgets_its_oldest_steps(monkeypatch):
    monkeypatch.setattr(recorder, "MOST_REMEMBERED", 100)
    console = Console(Debugger(COUNTER))
    console.do("step 1000")
    assert console.do("back 1000").startswith("This is the start of the record.")
    assert 900 <= console.machine.executed <= 950
    assert console.machine[7] == (console.machine.executed + 1) // 2


def test_an_endless_loop_is_paused_or_refused():
    with limits.allow(instructions=500, outputs=10):
        debugger, talker = Debugger(COUNTER), Debugger([104, 1, 1105, 1, 0])
    debugger.patience = 100
    assert debugger.resume().startswith("Paused after 100 ")
    with pytest.raises(InputError, match="instructions=500"):
        debugger.step(10**30)
    with pytest.raises(InputError, match="endless output"):
        talker.resume()


@pytest.mark.parametrize(
    ("lines", "reply"),
    [
        ("step 3", "=> 8: jz 0, 17 ; call"),
        ("step 5", "=> 19: mul [rb-1]=3, 2, [28]=0"),
        ("step 3;next", "=> 11: out [28]=6"),
        ("step 5;finish", "=> 11: out [28]=6"),
        ("finish", "It is not in a call."),
        ("step 5;stack", "fn17, at 19\nmain, at 8"),
        ("step 9;stack", "main, at 13"),
        ("step 9;back 2;bt", "fn17, at 25\nmain, at 8"),
        ("until 6", "Output: 6\n=> 13: jnz [28]=6, 2"),
        ("c", "Output: 6, 0\nHalted at 16, after 20 instructions."),
        ("c;back", "=> 16: halt"),
        ("step;back 9", "This is the start.\n=> 0: arb 100"),
        ("break fn17;c;c", "Output: 6\nStopped at the breakpoint at 17.\n=> 17: arb 2"),
        ("break 17;step 3;next", "Stopped at the breakpoint at 17.\n=> 17: arb 2"),
        ("c;b 17;reverse;m rb+1", "[101]=0"),
        (
            "b 17;watch 28;delete 17;c",
            "Stopped at a write to [28].\n[28] went from 0 to 6.\n=> 23: arb -2",
        ),
        ("b 17;watch 28;delete", "Breakpoints: none\nWatches: none"),
        ("c;last cell28", "[28] went from 6 to 0, by the instruction at 19, 6 steps ago."),
        ("c;rewind [28]", "=> 19: mul [rb-1]=0, 2, [28]=6"),
        ("b 17;b MAIN;watch 28;delete 5", "Breakpoints: 0, 17\nWatches: [28]"),
        ("set 0 99;c", "Halted at 0, after 1 instruction."),
        ("exit", ""),
        ("last 28", "No write to [28] is on record."),
        ("step 2;set rb+1 21;until", "Output: 42\n=> 13: jnz [28]=42, 2"),
        ("step 3;set 101 21;last 101", "[101] went from 3 to 21, by set, 0 steps ago."),
        ("step 3;set 101 21;back;memory 100 2", "[100]=0 [101]=3"),
        ("c;back 99;text hi;input -5, 6", "Input queued: 3, 0, 104, 105, 10, -5, 6"),
        ("list 25 2", "   25: jz 0, [rb+0]=109 ; jump\n   28: data 0"),
        (
            "set 0 42;step",
            "The Intcode program fails at address 0 (instruction 42): unknown opcode 42.\n"
            "=> 0: data 42",
        ),
    ],
)
def test_what_the_commands_say(lines, reply):
    assert talk(*lines.split(";")) == reply


def test_a_waiting_program_goes_on_when_it_is_given_input():
    assert talk("b 2", "c", "c", inputs=[]).endswith("It waits: use input or text.")
    assert talk("c", "input 0", "c", inputs=[]).startswith("Output: 0\nHalted")


def test_a_minus_sign_may_be_copied_from_prose():
    console = Console(Debugger([104, 5, 104, -1, 104, 7, 99]))
    assert console.do("until \N{MINUS SIGN}1") == "Output: 5, -1\n=> 4: out 7"
    console.do("text \N{MINUS SIGN},")
    assert list(console.machine.inputs) == [0x2212, ord(","), 10]


def test_it_carries_on_from_a_machine_and_leaves_that_alone():
    machine = Interpreter(DOUBLER)
    machine.run(4)
    memory, debugger = machine.memory.copy(), Debugger.from_machine(machine)
    debugger.give([21])
    debugger.resume()
    assert machine.memory == memory
    assert debugger.machine.outputs == machine.run(21) == [42]
    assert (debugger.machine.ip, debugger.machine.base) == (machine.ip, machine.base)


def test_help_lists_every_command():
    for name in (name[3:] for name in vars(Console) if name.startswith("do_")):
        assert name == "help" or f"\n  {name} " in HELP
    assert max(map(len, HELP.split("\n"))) <= 40


def test_nonsense_gets_a_reply_and_never_an_exception():
    rng = random.Random(0)
    names = [name[3:] for name in vars(Console) if name.startswith("do_") and name != "do_quit"]
    words = ["", "", "5", "-1", "rb-999", "x", "²", "9" * 30, "9" * 5000, "[", "ip+1", "2000000"]
    for _ in range(100):
        with limits.allow(instructions=100, cells=1000):
            console = Console(Debugger(DOUBLER, [3]))
        console.debugger.patience = 100
        for _ in range(10):
            assert console.do(" ".join([rng.choice([*names, "zz"]), *rng.choices(words, k=2)]))


def test_commands_can_be_piped_in(tmp_path):
    (echo := tmp_path / "echo.txt").write_text("3,9,4,9,1105,1,0,99,0,0")
    done = command(
        "intcode", "debug", echo, "--ascii", "hi", stdin=b"c\n\ntext a b\nc\nquit\nstep\n"
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert "(debug) c\nhi\n" in done.stdout
    assert "(debug) c\na b\n" in done.stdout
    assert done.stdout.endswith("(debug) quit\n")
    assert command("intcode", "debug", "-", stdin=b"99").returncode == 2
