"""`aoclib intcode run|debug|disassemble|decompile|graph|assemble|compile`."""

import sys
from argparse import Namespace
from contextlib import suppress

from aoclib import limits
from aoclib.cli.source import read_file
from aoclib.errors import InputError
from aoclib.intcode import Machine, Program, ascii_text, parse_program
from aoclib.reading.parsing import integer
from aoclib.reading.text import decode, tidy

FLUSH_EVERY = 20_000  # instructions, so that a slow program's outputs appear as it runs
PROMPT = "(debug) "


def run_file(args: Namespace) -> int:
    program = read_program(args.file)
    budget = dict(args.limit).get("instructions", sys.maxsize)
    with limits.allow(instructions=budget):
        machine = Machine(program)
    inputs = first_inputs(args)
    while not machine.halted:
        try:
            show(machine.run(*inputs, steps=FLUSH_EVERY), args.ascii)
        except InputError:
            show(machine.outputs, args.ascii)  # What it printed before the fault helps to find it.
            raise
        inputs = more_input(machine, args.ascii) if machine.waiting else []
    return 0


def read_program(name: str) -> Program:
    return parse_program(tidy(read_file(name)))


def first_inputs(args: Namespace) -> list[int]:
    if args.ascii:
        return [code for value in args.values for code in typed(value + "\n")]
    return [whole_number(value, args) for value in args.values]


def show(outputs: list[int], in_ascii: bool) -> None:
    sys.stdout.write(ascii_text(outputs) if in_ascii else "".join(f"{n}\n" for n in outputs))
    sys.stdout.flush()


def more_input(machine: Machine, in_ascii: bool) -> list[int]:
    if in_ascii and sys.stdin and (line := sys.stdin.buffer.readline()):
        return typed(line.decode(errors="replace").rstrip("\r\n") + "\n")
    cure = "type another line" if in_ascii else "give more values after FILE, or use --ascii"
    raise InputError(f"The program waits for input {machine.where()}, and has none: {cure}.")


def typed(text: str) -> list[int]:
    return list(map(ord, text))


def whole_number(value: str, args: Namespace) -> int:
    if not value.removeprefix("-").isdecimal():
        args.wrong_call(f"{value!r} is not a whole number: use --ascii to send text")
    return integer(value)


# The toolchain is imported only by the command that uses it, so that `run` starts at once.


def debug_file(args: Namespace) -> int:
    from aoclib.intcode.debugger import Console, Debugger

    if args.file == "-":
        args.wrong_call("standard input is for the commands: give the program as a file")
    console = Console(Debugger(read_program(args.file), first_inputs(args)), in_ascii=args.ascii)
    print(f"Type help for the commands.\n{console.position()}")
    while not console.has_quit and (line := next_command()) is not None:
        if reply := console.do(line):
            print(reply, flush=True)
    return 0


def next_command() -> str | None:
    """A piped command is printed after its prompt, so that it reads as if it had been typed."""
    if sys.stdin and sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401  (It gives `input` the arrow keys, except on Windows.)
        with suppress(EOFError):
            return input(PROMPT)
    elif sys.stdin and (raw := sys.stdin.buffer.readline(limits.current().file_bytes)):
        line = raw.decode("utf-8-sig", errors="replace").rstrip("\r\n")
        print(PROMPT + line)
        return line
    return None


def graph_file(args: Namespace) -> int:
    from aoclib.intcode.graph import as_dot, as_json
    from aoclib.intcode.mapping import Map

    print((as_json if args.json else as_dot)(Map(read_program(args.file))))
    return 0


def disassemble_file(args: Namespace) -> int:
    from aoclib.intcode.disassembler import disassemble

    print(disassemble(read_program(args.file), plain=args.plain).rstrip("\n"))
    return 0


def decompile_file(args: Namespace) -> int:
    from aoclib.intcode.decompiler import decompile

    print(decompile(read_program(args.file)), end="")
    return 0


def assemble_file(args: Namespace) -> int:
    from aoclib.intcode.assembler import assemble

    return print_program(assemble(source_text(args.file)))


def compile_file(args: Namespace) -> int:
    from aoclib.intcode.compiler import compile_source

    return print_program(compile_source(source_text(args.file)))


def source_text(name: str) -> str:
    """Source code is decoded like an input, but not tidied: its strings must stay as they are."""
    raw = read_file(name)
    if len(raw) > limits.current().file_bytes:
        raise limits.exceeded("file_bytes", "The source file is too large.")
    return decode(raw).replace("\r\n", "\n").replace("\r", "\n")


def print_program(program: Program) -> int:
    print(",".join(map(str, program)))
    return 0
