# ---
# jupyter:
#   jupytext:
#     cell_metadata_filter: tags,-all
#     formats: ipynb,py:percent
#     notebook_metadata_filter: -jupytext.text_representation.jupytext_version
#     text_representation:
#       extension: .py
#       format_name: percent
#       format_version: '1.3'
#   kernelspec:
#     display_name: Python 3 (ipykernel)
#     language: python
#     name: python3
# ---

# %% [markdown]
# # Compiling to Intcode
#
# Puzzle inputs may not be republished, so this book makes its own. On twelve days the input is an
# Intcode program, which means that we needed a game of breakout, a text adventure and ten more
# programs, all written as lists of numbers.
#
# Nobody wants to write those by hand. This appendix describes the two tools that write them for us.
# An **assembler** gives names to opcodes and addresses, and a **compiler** turns a subset of Python
# into that assembly. You need only know the finished computer of [day 9](day09.ipynb).

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %%
from aoclib import InputError, viz
from aoclib.intcode import Machine
from aoclib.intcode.assembler import assemble
from aoclib.intcode.compiler import compile_source, compile_to_assembly
from aoclib.intcode.disassembler import disassemble
from aoclib.viz.scenes import compiling as scenes

# %% [markdown]
# ## Assembly: names for numbers
#
# The misery of raw Intcode is that one new instruction moves every address after it. In assembly we
# mark a place with a **label**, and the assembler does the counting.

# %%
countdown = """
START = 3
loop:   out  [count]
        add  [count], -1, [count]
        jnz  [count], loop
        halt
count:  data START
"""
program = assemble(countdown)
print(program)
print(Machine(program).run(), Machine(assemble(countdown, START=5)).run())

# %% [markdown]
# `count` is used before it is defined, so the assembler goes through twice. The first pass lays out
# the cells and notes where each label falls, and the second fills in the numbers. Here is the whole
# language.
#
# | You write | It means |
# | --- | --- |
# | `add` `mul` `in` `out` `jnz` `jz` `lt` `eq` `arb` | opcodes 1 to 9, with commas between operands |
# | `halt` | opcode 99 |
# | `jump x` | `jz 0, x` |
# | `copy a, b` | `add a, 0, b` |
# | `5`, `loop`, `table+2` | immediate mode: a sum or difference of numbers, labels and constants |
# | `[count]` | position mode |
# | `[rb+2]`, `[rb-1]` | relative mode |
# | `name:` | a label for the next cell; it may hold letters, digits, `_` and `.` |
# | `NAME = 1, 2, 3` | a constant, defined above its uses; a keyword of `assemble` replaces it |
# | `data 1, NAME, "Hi\n"` | one cell for each number or character |
# | `zeros 10` | that many cells of 0 |
# | `; text` | a comment |
#
# The **disassembler** goes the other way. It has to guess which numbers are code, in the way that
# [Inside an Intcode program](inside_intcode.ipynb) describes. Whatever it guesses, its listing
# assembles back to the very same numbers.

# %%
assert assemble(disassemble(program)) == program
viz.listing(disassemble(program))

# %% [markdown]
# ## Expressions: one instruction for each operator
#
# The compiler needs no parser of its own, because Python's
# [`ast`](https://docs.python.org/3/library/ast.html) module turns source into a tree.

# %%
import ast

tree = ast.parse("x * x - y", mode="eval").body
print(ast.dump(tree).replace(", ctx=Load()", ""))

# %% [markdown]
# One recursive function translates such a tree. It emits whatever instructions a node needs, and
# returns an **operand** that then holds the node's value. A number or a variable needs no
# instructions, since it is an operand already. For an operator, translate both sides, and emit one
# instruction that puts the result in a spare cell. This is the idea in miniature.
# ([`match`](https://docs.python.org/3/tutorial/controlflow.html#match-statements) picks the first
# `case` that fits the node, and names its parts.)


# %%
def translate(node, lines):
    match node:
        case ast.Constant(number):
            return str(number)
        case ast.Name(name):
            return f"[{name}]"
        case ast.BinOp(left, operator, right):
            a, b = translate(left, lines), translate(right, lines)
            mnemonic = {ast.Add: "add", ast.Mult: "mul"}[type(operator)]
            result = f"[rb+{100 + len(lines)}]"
            lines.append(f"{mnemonic} {a}, {b}, {result}")
            return result


lines = []
result = translate(ast.parse("(x + 1) * (x + 2)", mode="eval").body, lines)
print("\n".join(lines))

toy = ["in [x]", *lines, f"out {result}", "halt", "x: data 0"]
assert Machine(assemble("\n".join(toy))).run(5) == [6 * 7]

# %% [markdown]
# The real compiler does the same, with a few economies. Its programs import `read` and `write` for
# opcodes 3 and 4, and its listings show each line of Python above the translation. Constants are
# worked out in advance, and the last instruction of an assignment writes straight into the
# variable. Intcode cannot subtract, so `- y` costs a multiplication by −1.

# %%
IMPORTS = "from aoclib.intcode.runtime import read, write\n"


def listing(source):
    return viz.listing(compile_to_assembly(IMPORTS + source))


listing("""
x = read()
y = read()
y = x * (60 * 60) - y
write(y)
""")

# %% [markdown]
# Global variables have fixed addresses after the code. The spare cells are on the stack, which
# starts where the program ends, and the `arb` at the top points the relative base there.
#
# Intcode cannot divide either. For `//` and `%` the compiler adds a routine that does long division
# in base 2: it doubles the divisor until it is too large, and then takes away each of those
# multiples that fits. So the cost grows with the number of bits in the quotient.

# %%
divide = compile_source(IMPORTS + "write(read() // read())")
rows = []
for a, b in [(7, 2), (-7, 2), (1000, 3), (10**9, 3)]:
    machine = Machine(divide)
    [quotient] = machine.run(a, b)
    assert quotient == a // b
    rows.append((f"{a} // {b}", quotient, machine.executed))
viz.table(["Division", "Result", "Instructions"], rows)

# %% [markdown]
# ## Conditions: jumps, not values
#
# A condition is rarely wanted as a number. So a second function translates "jump to this label if
# the condition is false" (or true). `not` then costs nothing, as it only swaps true for false. And
# `a and b` becomes two jumps to the same label, so that `b` is skipped when `a` fails, just as in
# Python.

# %%
listing("""
n = read()
while 0 < n and n != 7:
    n -= 2
""")

# %% [markdown]
# The loop's test appears twice: once to get in, and once at the bottom to go round again. That saves
# a jump on every round.
#
# ## Lists: code that edits itself
#
# No mode says "the cell whose address I have just worked out". But code is memory, so one
# instruction can write that address into the *next instruction's parameter*. Watch `.1+1`, the cell
# just after the label `.1`. The `[0]` there is only a stand-in. (The compiler's own labels all have
# a dot in them, so they cannot clash with a Python name.)

# %%
listing("""
PRIMES = [2, 3, 5, 7]
write(PRIMES[read()])
""")

# %% [markdown]
# A list's value is the address of its first item, and its length is kept in the cell before that. So
# a list fits in one cell, and can be passed to a function or stored in another list. A string is the
# same, with character codes for items.
#
# ## Calls: a frame for each
#
# The caller puts the return address in `[rb+0]` and the arguments after it, and jumps. Those cells
# become the start of the callee's **frame**, which goes on with its variables and spare cells. The
# callee moves the base past the frame, so that its own calls cannot disturb it, and moves it back
# to return. A function that makes no calls skips both moves. Below, `factorial` has a frame of two
# cells, so after its `arb 2` the argument `n` is `[rb-1]`. The code outside any function has a
# frame too, hence the `arb 1`.

# %%
factorial = """
def factorial(n: int) -> int:
    if n == 0:
        return 1
    return n * factorial(n - 1)

write(factorial(read()))
"""
scenes.workbench(IMPORTS + factorial, "10")

# %% [markdown]
# Every function leaves its result in the one cell `.result`, which hides a trap. In `f(1) + f(2)`,
# the second call would overwrite the first one's result. Likewise in `total + f(1)`, if `f` changes
# the global `total`, Python uses the old value. One rule covers both: when a call comes between
# working out a value and using it, the value is first copied into the frame.
#
# ## The subset
#
# A program opens with its declarations: imports, functions, and assignments of constant values.
# Every list is made there, and keeps its length. The first statement of any other kind starts the
# code that runs.
#
# | Kind | What compiles |
# | --- | --- |
# | Types | `int`, `bool`, `str`, and `list[...]` of any type. A variable keeps its type. Parameters and results are annotated |
# | Making lists | `[1, 2]`, `[0] * N`, `A + B`, `[i * i for i in range(N)]` |
# | Assignment | `=`, `+=`, `-=`, `*=`, `//=`, `%=`, `a, b = b, a`, `q, r = divmod(a, b)` |
# | Control | `if`, `while`, `for` over a list, a string or a `range` with a constant step, `break`, `continue`, `pass` |
# | Functions | `def` at the top level, recursion, `return`, `global` |
# | Arithmetic | `+`, `-`, `*`, `//`, `%`, and `**` between constants |
# | Truth | comparisons and chains of them, `x in (a, b)`, `and`, `or`, `not`, `a if c else b` |
# | Items | `items[i]`, `items[-1]`, `items[-i]` |
# | Built-ins | `abs`, `min`, `max`, `len`, `ord`, `chr`, `int`, `bool` |
# | Strings | indexing, `len`, `for`, `write_text`. One character can be compared or given to `ord`, but is not itself a `str` |
#
# There is no `print` or `input`. Import what you need of these five by name, as in
# `from aoclib.intcode.runtime import read, write`.
#
# | Function | What it does |
# | --- | --- |
# | `read()` | takes one input |
# | `write(n)` | outputs a number |
# | `write_text(s)` | outputs the code of each character |
# | `halt()` | ends the program |
# | `first_opcode()` | is 1, or 2 if address 0 was patched, as days 13 and 17 ask |
#
# Anything else is refused, with its line.

# %%
for mistake in [
    "write(1 / 2)",
    "x = read()\nx = 'ten'",
    "def f() -> None:\n    items = [1, 2]",
]:
    try:
        compile_source(IMPORTS + mistake)
    except InputError as error:
        print(error)

# %% [markdown]
# What does compile behaves as it does in Python, with two exceptions. A computed index may be
# negative only if it is written with a minus in front: `items[-i]` and `items[-1 - i]` count from
# the end, but `items[i - 1]` with `i` at 0 reads the wrong cell, since no instructions are spent on
# checking it. And where Python would raise an exception, such as for an index out of range, the
# result is undefined, except that division by zero stops the machine with a fault.
#
# Using real Python has a great advantage: there is already a second implementation to compare with.
# The compiler's tests write random programs, run each one both ways, and demand the same outputs.

# %%
from aoclib.intcode.runtime import run_on_cpython

source = IMPORTS + factorial
print(run_on_cpython(source, [25]))
print(Machine(compile_source(source)).run(25))

# %% [markdown]
# ## Inside the repair droid
#
# This is the source of the book's input for [day 15](day15.ipynb), in which you explore a maze by
# sending a droid one step at a time.

# %%
from aoclib.samples.building import program_source

droid = program_source("day15")
viz.listing(droid, "python")

# %% [markdown]
# The maze in the source is a stand-in with two open squares. To make an input, the book digs a
# large one, and passes it as keywords, which replace the constants of those names. We plant a small
# one of our own.

# %%
ship = [
    "#####",
    "#D..#",
    "#.#O#",
    "#####",
]
squares = [{"#": 0, "O": 2}.get(square, 1) for square in "".join(ship)]
constants = {"SQUARES": squares, "WIDTH": 5, "START": 6}
viz.listing(compile_to_assembly(droid, **constants))

# %% [markdown]
# `STEP` has been worked out again from the new width. Now we send the droid north into a wall, and
# then east, east and south to the oxygen system.

# %%
program, commands = compile_source(droid, **constants), [1, 4, 4, 2]
replies = Machine(program).run(*commands)
assert replies == run_on_cpython(droid, commands, **constants)
replies

# %% [markdown]
# The chart shows every cell that this run touches. The line is the instruction pointer, and each of
# its teeth is one command. A cross is a write. Look for the two crosses in each tooth that fall
# inside the code: they are the program editing itself, and each is followed at once by a read from
# the data, first of `STEP` and then of `SQUARES`.

# %%
lists = [squares, [0, -5, 5, -1, 1]]
data_size = sum(1 + len(items) for items in lists)
scenes.memory_use(program, commands, data_size)

# %% [markdown]
# The other programs are beside this one, in `aoclib/samples/programs`. Those for days 2, 5, 7 and 9
# are in assembly: the first three may use only the instructions that a reader has by then, and day
# 9's must try particular ones.
#
# ## From the command line
#
# All the tools are commands too. Save this as `squares.py`.
#
# ```python
# from aoclib.intcode.runtime import read, write
#
# for i in range(read()):
#     write(i * i)
# ```
#
# Each command prints its result, and takes `-` for standard input. The second one here prints 0, 1,
# 4 and 9, and the last prints the same numbers as are in `squares.txt`.
#
# ```text
# aoclib intcode compile squares.py > squares.txt
# aoclib intcode run squares.txt 4
# aoclib intcode disassemble squares.txt > squares.asm
# aoclib intcode assemble squares.asm
# ```
#
# To talk to a program that reads and writes text, add `--ascii` to `run`.
#
# ## Exercise: Intcode in Intcode
#
# Write [day 2](day02.ipynb)'s computer in the subset. `inception` takes a program of that day, and
# returns another Intcode program, which reads a noun and a verb, runs the first, and outputs what is
# left at address 0. Let your source open with `MEMORY = [99]`, and replace that by giving
# `MEMORY=inner` to `compile_source`.


# %% tags=["exercise"]
def inception(inner): ...


def run_inside(inner, noun, verb):
    outer = inception(inner)
    return outer and Machine(outer).run(noun, verb)


examples = [
    (([1, 0, 0, 0, 99, 30, 12], 5, 6), [42]),
    (([1, 0, 0, 3, 2, 3, 3, 0, 99, 4, 5], 9, 10), [81]),
]
viz.check(run_inside, examples)

# %% tags=["hide-cell"]
# Answer
interpreter = """
MEMORY = [99]

def run(memory: list[int]) -> int:
    ip = 0
    while memory[ip] != 99:
        a, b = memory[memory[ip + 1]], memory[memory[ip + 2]]
        memory[memory[ip + 3]] = a + b if memory[ip] == 1 else a * b
        ip += 4
    return memory[0]

MEMORY[1], MEMORY[2] = read(), read()
write(run(MEMORY))
"""


def inception(inner):
    return compile_source(IMPORTS + interpreter, MEMORY=inner)


assert viz.check(run_inside, examples)
