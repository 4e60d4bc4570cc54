"""Turn a source file in `programs/` into the text of a puzzle input."""

from importlib.resources import files
from typing import Any

from aoclib.intcode.assembler import assemble
from aoclib.intcode.compiler import compile_source

PROGRAMS = files("aoclib.samples.programs")


def program_source(name: str) -> str:
    """The text of `programs/NAME.asm` or `programs/NAME.py`."""
    suffix = "asm" if _is_assembly(name) else "py"
    return PROGRAMS.joinpath(f"{name}.{suffix}").read_text(encoding="utf-8")


def build(name: str, /, **constants: Any) -> str:
    """That program as a line of numbers, with `constants` in place of the values in its source."""
    translate = assemble if _is_assembly(name) else compile_source
    return ",".join(map(str, translate(program_source(name), **constants))) + "\n"


def _is_assembly(name: str) -> bool:
    return PROGRAMS.joinpath(f"{name}.asm").is_file()
