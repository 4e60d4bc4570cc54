"""What a program for the Intcode compiler imports, as it behaves on CPython.

Run as a script, such a program reads one number a line and prints one number a line.
"""

import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from contextvars import ContextVar
from typing import NamedTuple, NoReturn

from aoclib.intcode.compiler.source import Planted, parse_source


class _Ports(NamedTuple):
    inputs: Iterable[int]  # an iterator, so that each value is read once
    output: Callable[[int], None]
    first_opcode: int


_ports: ContextVar[_Ports] = ContextVar("ports")


def _connected() -> _Ports:
    return _ports.get(None) or _Ports(map(int, sys.stdin), print, 1)


def read() -> int:
    """The next input. Where a machine would wait for ever, the program ends."""
    for value in _connected().inputs:
        return value
    halt()


def write(value: int) -> None:
    """Output one number."""
    _connected().output(int(value))


def write_text(text: str) -> None:
    """Output the code of each character."""
    for character in text:
        write(ord(character))


def halt() -> NoReturn:
    """End the program."""
    raise SystemExit


def first_opcode() -> int:
    """What address 0 holds: 1 (add), unless it was changed to 2 (multiply) before the run."""
    return _connected().first_opcode


def run_on_cpython(
    source: str, inputs: Iterable[int] = (), /, *, address_0: int = 1, **constants: Planted
) -> list[int]:
    """The outputs of `source`, run as ordinary Python: give it only code that you trust."""
    outputs: list[int] = []
    code = compile(parse_source(source, constants), "<program>", "exec")
    token = _ports.set(_Ports(iter(inputs), outputs.append, address_0))
    try:
        with suppress(SystemExit):
            exec(code, {"__name__": "__main__"})
    finally:
        _ports.reset(token)
    return outputs
