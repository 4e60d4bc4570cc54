"""The compiler, against CPython running the very same source."""

import itertools
import os
import random
import subprocess
import sys
from textwrap import dedent

import pytest

from aoclib import InputError, limits
from aoclib.intcode import IntcodeError, Interpreter
from aoclib.intcode.assembler import assemble
from aoclib.intcode.compiler import compile_source, compile_to_assembly
from aoclib.intcode.disassembler import disassemble
from aoclib.intcode.runtime import run_on_cpython
from tests.intcode.random_programs import Writer
from tests.support import ROOT

IMPORTS = "from aoclib.intcode.runtime import first_opcode, halt, read, write, write_text\n"


def program(body):
    """The body's first line is line 2."""
    return IMPORTS + dedent(body).lstrip("\n")


def outputs(body, inputs=(), **constants):
    """What the program outputs, once CPython and Intcode are seen to agree on it."""
    source = program(body)
    compiled = Interpreter(compile_source(source, **constants)).run(*inputs)
    assert compiled == run_on_cpython(source, inputs, **constants)
    return compiled


@pytest.mark.parametrize("seed", range(60))
def test_random_programs_behave_as_on_cpython(seed):
    rng = random.Random(seed)
    source, inputs = Writer(rng).program(), [rng.randint(-9, 9) for _ in range(300)]
    compiled = compile_source(source)
    assert Interpreter(compiled).run(*inputs) == run_on_cpython(source, inputs)
    assert assemble(disassemble(compiled)) == compiled


def test_division_has_pythons_signs():
    sizes = [*range(10), 63, 64, 65, 10**18, 2**200 + 1]
    numbers = sizes + [-size for size in sizes]
    pairs = [(a, b) for a, b in itertools.product(numbers, numbers) if b]
    body = "while True:\n  q, r = divmod(read(), read())\n  write(q)\n  write(r)"
    found = outputs(body, [number for pair in pairs for number in pair])
    assert found == [number for pair in pairs for number in divmod(*pair)]


def test_division_by_zero_is_a_fault():
    with pytest.raises(IntcodeError, match="negative address"):
        Interpreter(compile_source(program("write(1 // read())"))).run(0)


def test_recursion_deep_and_mutual():
    body = """
        def even(n: int) -> bool:
            return n == 0 or odd(n - 1)
        def odd(n: int) -> bool:
            return n != 0 and even(n - 1)
        def ackermann(m: int, n: int) -> int:
            if m == 0:
                return n + 1
            return ackermann(m - 1, ackermann(m, n - 1) if n else 1)
        write(even(301))
        write(ackermann(2, 3))
    """
    assert outputs(body) == [0, 9]


def test_lists_are_shared_as_in_python():
    body = """
        same = [[0] * 2] * 2
        apart = [[0] * 2 for _ in range(2)]
        def mark(rows: list[list[int]]) -> None:
            rows[0][1] = 7
            write(rows[-1][-1])
        mark(same)
        mark(apart)
    """
    assert outputs(body) == [7, 0]


@pytest.mark.parametrize("index", ["-i", "-1 - i", "-i + 1", "-(i + 1)", "-i // 2", "-same(i)"])
def test_an_index_with_a_minus_counts_from_the_end(index):
    body = f"""
        ROW = [10, 20, 30, 40]
        def same(n: int) -> int:
            return n
        def visit(items: list[int], i: int) -> None:
            items[{index}] += same(1)
            write(items[{index}])
        for i in range(-2, 4):
            visit(ROW, i)
            ROW[{index}] = ROW[{index}] * 2
            write(ord("abcd"[{index}]))
        for item in ROW:
            write(item)
    """
    assert len(outputs(body)) == 16


def test_membership_of_a_written_out_list():
    assert outputs("for x in range(3):\n  write(x in [0, 2])") == [1, 0, 1]


def test_strings():
    body = r"""
        WORDS = ["", "a;b", 'say "é", \\ 🎄\n']
        def longest() -> str:
            best = ""
            for word in WORDS:
                if len(word) > len(best):
                    best = word
            return best
        write_text(longest())
        for letter in WORDS[1]:
            write_text(chr(ord(letter) - 32) if letter in ("a", "b") else letter)
        write_text(WORDS[0])
    """
    assert "".join(map(chr, outputs(body))) == 'say "é", \\ 🎄\nA;B'


def test_a_loop_variable_keeps_its_last_value():
    body = """
        def last(n: int) -> int:
            i = -5
            for i in range(n):
                n -= 1
            return i
        write(last(0))
        write(last(4))
    """
    assert outputs(body) == [-5, 3]


def test_names_that_the_assembler_also_uses():
    body = """
        from typing import NoReturn
        rb = 1
        data = [5]
        def add(zeros: int) -> NoReturn:
            write(zeros + rb)
            halt()
        rb += 1
        add(data[0])
        write(0)
    """
    assert outputs(body) == [7]


def test_keywords_replace_constants():
    body = """
        N = 1
        TWICE = 2 * N
        CELLS = [0]
        NAMES: list[str] = []
        write(TWICE + CELLS[-1] + len(CELLS))
        for name in NAMES:
            write_text(name)
    """
    assert outputs(body) == [3]
    assert outputs(body, N=-5, CELLS=(1, 2, 30), NAMES=["a", "bc"]) == [23, 97, 98, 99]
    with pytest.raises(InputError, match="no constant named M"):
        compile_source(program(body), M=1)
    with pytest.raises(InputError, match=r"Line 5: .* must be list\[str\]"):
        compile_source(program(body), NAMES=[1])


@pytest.mark.parametrize("opcode", [1, 2])
def test_a_program_can_tell_that_address_0_was_patched(opcode):
    source = program("write(first_opcode())")
    first, *rest = compile_source(source)
    assert first == 1
    assert (
        Interpreter([opcode, *rest]).run() == run_on_cpython(source, address_0=opcode) == [opcode]
    )


def test_a_source_file_runs_as_a_script(tmp_path):
    script = tmp_path / "double.py"
    script.write_text(program("while True:\n  write(2 * read())"))
    done = subprocess.run(
        [sys.executable, script],
        input="4\n-1",
        capture_output=True,
        text=True,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
    )
    assert (done.returncode, done.stdout) == (0, "8\n-2\n")


def test_the_code_is_tight():
    body = """
        SIZE = 2 * 50
        items = [1] * SIZE
        def total() -> int:
            result = 0
            for i in range(SIZE):
                result += items[i]
            return result
        write(total())
    """
    machine = Interpreter(compile_source(program(body)))
    assert machine.run() == [100]
    assert machine.executed <= 5 * 100 + 12
    assert "; result += items[i]\n" in compile_to_assembly(program(body))


REFUSED = {
    "write(1": (2, "not Python"),
    "break": (2, "not Python"),
    "import os": (2, "only `from"),
    "from aoclib.intcode.runtime import read as get": (2, "only `from"),
    "x = 1.5": (2, "outside the subset"),
    "x = 1 / 2": (2, "operators"),
    "x = read() ** 2": (2, "operators"),
    "x = read() & 1": (2, "operators"),
    "x = 2 ** -1": (2, "negative power"),
    "x = 9 ** 9 ** 9": (2, "bits"),
    "write(0x" + "f" * 5000 + ")": (2, "bits"),
    "x = [0] * 10 ** 12": (2, "memory"),
    "x = [[0] * 10 ** 5 for _ in range(10 ** 9)]": (2, "memory"),
    "x = 1 // 0": (2, "by zero"),
    "write(read() % 0)": (2, "by zero"),
    "print(1)": (2, "Use write or write_text"),
    "x = int(input())": (2, "Use read"),
    "write(fib(3))": (2, "no function named fib"),
    "write(round(3))": (2, "outside the subset"),
    "x = 1\n\0": (3, "zero byte"),
    "x = [i for i in range(9) if i]": (2, "from constants, as in"),
    "write(y)": (2, "y is not a variable"),
    "x = read()\nx = 'a'": (3, "expected int here, found str"),
    "x = [1, 'a']": (2, r"list\[int\] throughout"),
    "x = [1]\nif x:\n  pass": (3, r"found list\[int\]"),
    "x = [1]\nwrite(x == x)": (3, "expected int"),
    "x = [1]\nx += x": (3, "expected int"),
    "x = [1]\nwrite(x[1])": (3, "out of range"),
    "x = [1]\nwrite(x[0:1])": (3, "outside the subset"),
    "x = [1]\nx.append(2)": (3, "outside the subset"),
    "x = [1]\nwrite(1 in x)": (3, "outside the subset"),
    "x = 'ab'\nwrite(x == 'ab')": (3, "expected a character"),
    "x = 'ab'\nx[0] = 'c'": (3, "cannot be changed"),
    "x = 'ab'\nwrite(x[0] + 1)": (3, "found a character"),
    "write(1)\nx = [1]": (3, "a list is made at the top level.* runs from line 2"),
    "def f() -> None:\n  x = [1]": (3, "a list is made at the top level.* not in a function"),
    "def f(x) -> None:\n  pass": (2, "give the parameter a type"),
    "def f(x: float) -> None:\n  pass": (2, "the types are"),
    "def f(x: int = 1) -> None:\n  pass": (2, "no defaults"),
    "def f():\n  pass": (2, "what the function returns"),
    "def f() -> int:\n  if read():\n    return 1": (2, "can reach its end"),
    "def f() -> int:\n  return": (3, "declared as `-> int`"),
    "def f() -> None:\n  pass\nwrite(f())": (4, "returns no value"),
    "def f() -> None:\n  pass\nf(1)": (4, "takes 0 argument"),
    "def f() -> None:\n  pass\nf = 1": (2, "also a variable"),
    "def f() -> None:\n  pass\ndef f() -> None:\n  pass": (4, "defined twice"),
    "def f() -> None:\n  def g() -> None:\n    pass": (3, "outside the subset"),
    "x = 1\ndef f() -> None:\n  x += 1": (4, "x is not a variable.* add `global x`"),
    "max = 1": (2, "built in"),
    "é = 1": (2, "ASCII"),
    "write(value=1)": (2, "by position"),
    "for i in range(0, 9, read()):\n  pass": (2, "step"),
    "for i in 5:\n  pass": (2, "`for` takes"),
    "while read():\n  pass\nelse:\n  pass": (2, "`else`"),
    "a, b = 1, 2, read()": (2, "one value for each name"),
    "write(read()" + " + 1" * 700 + ")": (2, "nested too deeply"),
}


@pytest.mark.parametrize("body", REFUSED, ids=lambda body: body[:40])
def test_what_cannot_be_compiled_is_refused_by_line(body):
    line, cause = REFUSED[body]
    with pytest.raises(InputError, match=rf"^Line {line}: .*{cause}"):
        compile_source(IMPORTS + body)


@pytest.mark.parametrize("deep", ["1 + " * 100_000, "-" * 100_000], ids=["sum", "signs"])
def test_source_too_deep_for_python_itself_is_refused_with_a_cure(deep):
    with pytest.raises(InputError, match=r"nested too deeply.*Split up"):
        compile_source(f"x = {deep}1")


def test_the_runtime_must_be_imported():
    with pytest.raises(
        InputError, match=r"Line 1: add `from aoclib\.intcode\.runtime import write"
    ):
        compile_source("write(1)")


def test_damaged_source_compiles_or_is_refused():
    rng = random.Random(0)
    words = Writer(random.Random(1)).program().split(" ")
    refusals = []
    for _ in range(60):
        damaged = words.copy()
        damaged[rng.randrange(len(words))] = rng.choice(words)
        try:
            compile_source(" ".join(damaged))
        except InputError as error:
            refusals.append(str(error))
    assert refusals
    assert all(refusal.startswith("Line ") for refusal in refusals)


def test_a_huge_source_is_refused_for_its_length_before_it_is_parsed():
    with limits.allow(tokens=100):
        assert compile_source("x=0\n" + "x=x+1\n" * 19)
        with pytest.raises(InputError, match=r"too long: it has 101 words.*tokens=100"):
            compile_source("(" + "x=x+1\n" * 20)
        with pytest.raises(InputError, match="too many words of assembly"):
            compile_source("x=1\nx+=1\n" + "x=x%x%x\n" * 10)


def test_a_listing_grows_in_step_with_its_source():
    assert len(compile_to_assembly("x=0\n" + "x=x+1;" * 1000)) < 200_000
    with pytest.raises(InputError, match="too large for one file"):
        compile_to_assembly("x = [2**4000] * 10000\nx[0] = 1")
    with pytest.raises(InputError, match="Shorten it"):
        compile_to_assembly(f"def {'f' * 1000}() -> None: pass")
