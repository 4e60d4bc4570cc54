"""The map holds all that runs, and no text or data."""

import json
import random
import re

import pytest

import aoclib
from aoclib import InputError, limits
from aoclib.intcode import Interpreter, parse_program
from aoclib.intcode.assembler import assemble
from aoclib.intcode.compiler import compile_source
from aoclib.intcode.disassembler import disassemble
from aoclib.intcode.graph import as_dot, as_json
from aoclib.intcode.mapping import Map
from aoclib.reading.text import tidy
from tests.support import REAL_INPUTS, command, needs_real_inputs, real_cases

CALLBACK = """
        arb stack
        copy shout, [rb+1]
        copy back, [rb]
        jump apply
back:   halt
        data 1, 0, 0, 1
apply:  arb 2
        copy again, [rb]
        jnz 1, [rb-1]
again:  arb -2
        jnz 1, [rb]
shout:  mul 7, 1, [rb+1]
        out [rb+1]
        jump [rb]
stack:
"""
TABLE = """
        in [n]
        add [n], table, [go+2]
go:     jump [0]
table:  data one, two
one:    out 1
        halt
        data 1, 2, 3, 4
two:    out 2
        halt
n:      data 0
"""
COMPUTED = """
        in [n]
        mul [n], 3, [n]
        add [n], first, [n]
        jump [n]
first:  out 50
        halt
        out 51
        halt
n:      data 0
"""
REWRITTEN_TEST = """
        in [test+1]
test:   jnz 1, end
        out 5
end:    halt
"""


def lines(*typed):
    return [ord(character) for line in typed for character in line + "\n"]


SESSIONS = {
    7: [[phase, *range(10)] for phase in range(10)],
    9: [[1], [2]],
    11: [[0] * 300, [1] * 300],
    13: [[0] * 50, [1] * 20, [-1] * 20],
    15: [[1, 2, 3, 4, 4, 1, 3, 2] * 5],
    17: [[]],
    19: [[0, 0], [9, 30], [30, 9], [-1, 0]],
    21: [lines("NOT A J", "WALK"), lines("OR Z J"), lines("NO")],
    23: [[address, -1, 7, 7, -1] for address in range(50)],
    25: [lines("inv", "north", "take x", "east", "drop x", "south", "west", "what")],
}


def assert_the_map_foresees(program, inputs, steps=12_000):
    """Every instruction that runs is in a block, and every way out of one is on the map."""
    chart = program if isinstance(program, Map) else Map(program)
    blocks = {
        instruction.address: block
        for function in chart.functions.values()
        for block in function.blocks
        for instruction in block.instructions
    }
    machine = Interpreter(chart.code.program)
    if machine[0] == 1:
        machine[0] = 2  # which starts the games of days 13 and 17
    machine.inputs += inputs
    while machine.executed < steps and not (machine.halted or machine.waiting):
        block = blocks[at := machine.ip]
        machine._step()
        if at == block.instructions[-1].address and machine.ip != at and at not in chart.returns:
            assert machine.ip in block.next + block.calls


def test_a_function_that_is_passed_as_an_argument_is_found():
    functions = json.loads(as_json(Map(assemble(CALLBACK))))["functions"]
    assert [(each["entry"], each["calls"]) for each in functions] == [
        (0, [18]),
        (18, [32]),
        (32, []),
    ]
    assert functions[0]["blocks"] == [
        {"start": 0, "end": 13, "next": [13]},
        {"start": 13, "end": 14, "next": []},
    ]


def test_a_jump_table_gives_exactly_its_entries():
    (main,) = Map(assemble(TABLE)).functions.values()
    assert [(block.start, block.next) for block in main.blocks] == [
        (0, [11, 18]),
        (11, []),
        (18, []),
    ]


@pytest.mark.parametrize("source", [CALLBACK, TABLE, COMPUTED, REWRITTEN_TEST], ids=range(4))
@pytest.mark.parametrize("choice", [0, 1])
def test_code_that_no_plain_jump_reaches_is_on_the_map(source, choice):
    assert_the_map_foresees(assemble(source), [choice])


def test_the_listing_sees_through_disguises():
    listing = disassemble(assemble(CALLBACK))
    remarks = re.findall(r"; \d+ (.+)", listing)
    assert remarks == ["call fn18", "call [rb-1]", "return", "copy 7, [rb+1]", "return"]
    assert "; function fn18, called by main\n" in listing
    assert "; function fn32, called by pointer\n" in listing
    assert "copy fn32, [rb+1]" in listing


def test_a_zero_that_is_overwritten_is_no_disguise():
    listing = disassemble(assemble("in [sum+2]\nsum: add [9], 0, [9]\nhalt"))
    assert "copy" not in listing
    assert "add [9], ?, [9]" in listing


@pytest.mark.parametrize(
    "text",
    ["Go:\n on", "We accept nothing except excellent coffee; please check each piece.\n" * 2],
)
def test_text_is_whole_though_it_reads_as_code(text):
    program = assemble(CALLBACK + f'data 3\ndata {len(text)}, {json.dumps(text)}, 5, "north"')
    listing = disassemble(program)
    assert f"data {len(text)}, {json.dumps(text)}" in listing
    assert 'data 5, "north"' in listing
    assert len(Map(program).code.instructions) == 13


def test_encoded_text_stays_numbers():
    words = ["candle", "anchor", "long rope", "Galley", "compass", "brass key"]
    cells = [
        number
        for word in words
        for number in (len(word), *(ord(c) - len(word) - i for i, c in enumerate(word)))
    ]
    assert '"' not in disassemble([99, *cells])


def test_a_compiled_program_has_the_functions_of_its_source():
    source = "def f(n: int) -> int:\n return n and g(n - 1)\ndef g(n: int) -> int:\n return f(n)\n"
    main, f, g = Map(compile_source(source + "x = f(3)")).functions.values()
    assert (main.calls, f.calls, g.calls) == ([f.entry], [g.entry], [f.entry])


@pytest.mark.parametrize("day", SESSIONS)
def test_the_books_programs_keep_to_their_maps(day):
    chart = Map(parse_program(tidy(aoclib.load(day))))
    for inputs in SESSIONS[day]:
        assert_the_map_foresees(chart, inputs)


@needs_real_inputs
@pytest.mark.parametrize("day", SESSIONS)
def test_real_programs_keep_to_their_maps(day):
    files = [case["file"] for case in real_cases() if case["day"] == day]
    assert files
    for file in files:
        chart = Map(parse_program(tidy((REAL_INPUTS / file).read_bytes())))
        for inputs in SESSIONS[day]:
            assert_the_map_foresees(chart, inputs, 600 if day == 23 else 12_000)
        assert len(chart.code.texts) == {17: 9, 21: 8}.get(day, 0), file


def test_any_numbers_give_a_well_formed_graph():
    rng = random.Random(0)
    pool = [1, 3, 4, 99, 109, 1005, 1101, 1105, 1106, 105, 2105, 21101, 0, 0, 1, 1, *range(-1, 40)]
    for _ in range(1000):
        chart = Map(rng.choices(pool[: rng.choice([24, 60])], k=rng.randint(1, 50)))
        functions = json.loads(as_json(chart))["functions"]
        blocks = [block for function in functions for block in function["blocks"]]
        cells = [cell for block in blocks for cell in range(block["start"], block["end"])]
        assert len(cells) == len(set(cells))
        assert {to for block in blocks for to in block["next"]} <= {b["start"] for b in blocks}
        assert {to for f in functions for to in f["calls"]} <= {f["entry"] for f in functions}
        assert as_dot(chart).endswith("}")


def test_a_graph_that_is_too_large_is_refused():
    program = assemble("jump [rb+1]\n" * 200)
    with limits.allow(states=1000), pytest.raises(InputError, match="too many jumps"):
        Map(program)
    with limits.allow(tokens=500), pytest.raises(InputError, match="Too much"):
        Map(program)


def test_a_program_too_large_to_map_is_still_listed():
    with limits.allow(tokens=1):
        lines = disassemble([104, 7, 199, -3, 99, 1, 2]).splitlines()
    assert "tokens=1" in lines[0]
    assert lines[1:] == ["out  7 ; 0", "data 199, -3 ; 2", "halt ; 4", "data 1, 2 ; 5"]
    rng = random.Random(0)
    for _ in range(200):
        program = (104, 1, *rng.choices([0, 0, 0, 1, 4, 99, 199, 204, 11101, -1], k=30))
        with limits.allow(tokens=1):
            listing = disassemble(program)
        assert assemble(listing) == program


def test_the_command_prints_dot_or_json():
    program = assemble(CALLBACK)
    text = ",".join(map(str, program)).encode()
    dot = command("intcode", "graph", "-", stdin=text).stdout
    assert dot.startswith("digraph")
    assert "b18 -> b32 [color=blue, style=dashed];" in dot
    assert (
        command("intcode", "graph", "-", "--json", stdin=text).stdout
        == as_json(Map(program)) + "\n"
    )
