"""Read the self-test reports of days 5 and 9, which readers paste in place of an answer."""

import re

from aoclib.coach.answers import without_label
from aoclib.intcode import Program
from aoclib.intcode.instructions import decode

OPCODE_NAMES = {
    1: "add",
    2: "multiply",
    3: "input",
    4: "output",
    5: "jump-if-true",
    6: "jump-if-false",
    7: "less than",
    8: "equals",
    9: "adjust the relative base",
    99: "halt",
}
MODE_NAMES = ("position", "immediate", "relative")


def described(instruction: int) -> str:
    """An instruction in words: 203 is "opcode 3 (input) in relative mode"."""
    opcode, modes = decode(instruction)
    *others, last = [MODE_NAMES[mode] for mode in modes] or [""]
    how = f" in {', '.join(others)} and {last} modes" if others else last and f" in {last} mode"
    return f"opcode {opcode} ({OPCODE_NAMES[opcode]}){how}"


def pasted_outputs(part: int, typed: object, program: Program) -> list[int]:
    """The outputs in `typed`, if it is a list of them and not one number with separators."""
    number = r"-?[0-9]+"
    lines = [without_label(line, part) for line in str(typed).splitlines()]
    text = " ".join(lines).strip("\"'` ")
    words = re.findall(number, text)
    if (
        len(words) < 2
        or max(map(len, words)) > 4000
        or not re.fullmatch(r"[-0-9,;\s[\](){}]+", text)
    ):
        return []
    outputs = list(map(int, words))
    in_thousands = re.fullmatch(r"\W?-?[1-9]\d{0,2}([, ]\d{3})+\W?|[1-9]\d?(,\d\d)+,\d{3}", text)
    return (
        []
        if in_thousands and not all(is_instruction_of(program, each) for each in outputs)
        else outputs
    )


def is_instruction_of(program: Program, instruction: int) -> bool:
    try:
        decode(instruction)
    except ValueError:
        return False
    return instruction < 30_000 and instruction in program
