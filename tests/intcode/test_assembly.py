"""The assembler, and the disassembler that undoes it."""

import random

import pytest

import aoclib
from aoclib import InputError, limits
from aoclib.intcode import Interpreter, parse_program
from aoclib.intcode.assembler import assemble
from aoclib.intcode.disassembler import disassemble
from aoclib.reading.text import tidy
from tests.support import REAL_INPUTS, needs_real_inputs, real_cases

INTCODE_DAYS = (2, 5, *range(7, 26, 2))
COUNTDOWN = """
START = 3
loop:   out [count]     ; a comment, with "a quote
        add [count], -1, [count]
        jnz [count], loop
        halt
count:  data START
"""


def statements(listing):
    lines = (" ".join(line.rpartition(";")[0].split()) for line in listing.splitlines())
    return [line for line in lines if line]


@pytest.mark.parametrize(
    ("source", "numbers"),
    [
        ("mul [4], 3, [rb-2]", (21002, 4, 3, -2)),
        ("in [rb]\nOUT [ rb + 1 ]\r\narb -1\nhalt", (203, 0, 204, 1, 109, -1, 99)),
        ("a: b:\n jump b+2\n copy 5, [a]", (1106, 0, 2, 1101, 5, 0, 0)),
        ('data "a,;\\"\\n", end-1\nzeros 2\nend:', (97, 44, 59, 34, 10, 7, 0, 0)),
        ("N = 2\nROW = N, -N, x\nx: data ROW, ROW\nzeros N-1", (2, -2, 0, 2, -2, 0, 0)),
    ],
)
def test_what_each_form_assembles_to(source, numbers):
    assert assemble(source) == numbers


def test_keywords_replace_constants():
    assert Interpreter(assemble(COUNTDOWN)).run() == [3, 2, 1]
    assert Interpreter(assemble(COUNTDOWN, START=2)).run() == [2, 1]
    assert assemble("A = 0\nB = 0\ndata A, B", A=[1, -2], B="a") == (1, -2, 97)
    with pytest.raises(InputError, match="no constant named STOP"):
        assemble(COUNTDOWN, STOP=2)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("sub 1, 2, [3]", "not an instruction"),
        ("add 1, 2", "takes 3 operands, not 2"),
        ("add 1, 2, 3", "in brackets"),
        ("copy 1, 2", "in brackets"),
        ("jump nowhere", "neither a label"),
        ("out [1", "expected a value"),
        ("out 2*3", "expected a value"),
        ("data 1,,2", "expected a value"),
        ("out ٣", "expected a value"),
        ('data "open', "no closing quote"),
        ('data "\\q"', "expected text"),
        ("start: halt", "defined twice"),
        ("rb: halt", "relative base"),
        ("zeros -1", "not negative"),
        ("zeros start", "no label"),
        ("zeros 1000000000000", "too long"),
        ("data " + "9" * 5000, "too large"),
        ("halt # done", "semicolon"),
        ("out rb+1", "rb goes first"),
        ("out [1+rb]", "rb goes first"),
        ("here: N = 1", "cannot have a label"),
        (f"data {2**4095} + {2**4095}", "too large"),
        ("out ROW", "not a single value"),
    ],
    ids=lambda text: text[:20],
)
def test_a_fault_is_reported_by_line(line, cause):
    with pytest.raises(InputError, match=f"^Line 3: .*{cause}"):
        assemble(f"start: halt\nROW = 1, 2\n{line}")


def test_constants_cannot_use_up_memory():
    source = "A = 1, 2, 3, 4\nB = A\nC = A\nhalt"
    with limits.allow(cells=10), pytest.raises(InputError, match=r"^Line 3: The constants"):
        assemble(source)


def test_a_constant_that_sums_labels_is_added_up_once():
    labels = [f"a{i}" for i in range(3000)]
    source = "".join(f"{label}: data 0\n" for label in labels) + f"A = {'+'.join(labels)}\n"
    # Spelled out at every use, these would be sixty million terms.
    program = assemble(source + "B = A + A - a1\n" + "data B\n" * 20_000)
    assert set(program[3000:]) == {2 * sum(range(3000)) - 1}


def test_constants_that_use_labels_cannot_grow_without_end():
    doubling = "".join(f"A{i + 1} = A{i} + A{i} + x\n" for i in range(5000))
    with pytest.raises(InputError, match=r"^Line \d+: this value is too large"):
        assemble(f"A0 = x + 1\n{doubling}halt\nx: data A5000")


def test_instructions_and_wide_numbers_count_against_the_limits():
    with (
        limits.allow(cells=5),
        pytest.raises(InputError, match=r"^Line 3: The program is too long"),
    ):
        assemble("out 1\n" * 3)
    with limits.allow(file_bytes=1000), pytest.raises(InputError, match="too large for one file"):
        assemble(f"A = {2**4000}\ndata A, A, A")


def test_an_empty_source_is_refused():
    with pytest.raises(InputError, match="no instructions"):
        assemble("; nothing\n")


def test_a_listing_tells_code_from_data_and_names_addresses():
    source = """
            copy back, [rb]
            jump routine
    back:   halt
            data 1, "Hello, world"
            zeros 9
    routine: add 3, 4, [show+1]
    show:   out [0]
            jump [rb]
    """
    assert statements(disassemble(assemble(source))) == [
        "copy code7, [rb+0]",
        "jump fn30",
        "code7: halt",
        "data 1",
        'data "Hello, world"',
        "zeros 9",
        "fn30: add 3, 4, [code34+1]",
        "code34: out [0]",
        "jump [rb+0]",
    ]


def test_any_numbers_assemble_back():
    rng = random.Random(0)
    instructions = [modes + opcode for opcode in range(10) for modes in (0, 100, 1100, 21200)]
    pool = [*instructions, *range(-3, 40), 99, 199, 11101, 10**30, 34, 59, 92]
    for _ in range(400):
        program = []
        for _ in range(rng.randint(1, 30)):
            program += [rng.choice(pool)] * rng.choice([1, 1, 1, 7])
        program += [*map(ord, 'it is "so"; \\ is it not\n')] * rng.randrange(2)
        assert assemble(disassemble(program)) == tuple(program)


@pytest.mark.parametrize("day", INTCODE_DAYS, ids="day{:02}".format)
def test_the_books_programs_assemble_back(day):
    program = parse_program(tidy(aoclib.load(day)))
    assert assemble(disassemble(program)) == program


@needs_real_inputs
def test_every_real_program_assembles_back():
    files = [case["file"] for case in real_cases() if case["day"] in INTCODE_DAYS]
    assert files
    for file in files:
        program = parse_program(tidy((REAL_INPUTS / file).read_bytes()))
        assert assemble(disassemble(program)) == program, file
