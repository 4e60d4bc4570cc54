"""The instruction set: ten opcodes and three ways to find a parameter."""

from functools import lru_cache

ADD, MULTIPLY, INPUT, OUTPUT, JUMP_IF_TRUE, JUMP_IF_FALSE, LESS_THAN, EQUALS = range(1, 9)
ADJUST_BASE, HALT = 9, 99

POSITION, IMMEDIATE, RELATIVE = range(3)

PARAMETER_COUNTS = {
    ADD: 3,
    MULTIPLY: 3,
    INPUT: 1,
    OUTPUT: 1,
    JUMP_IF_TRUE: 2,
    JUMP_IF_FALSE: 2,
    LESS_THAN: 3,
    EQUALS: 3,
    ADJUST_BASE: 1,
    HALT: 0,
}
WRITERS = (ADD, MULTIPLY, INPUT, LESS_THAN, EQUALS)  # their last parameter is where they write


@lru_cache(maxsize=1024)
def decode(instruction: int) -> tuple[int, tuple[int, ...]]:
    """The opcode and the mode of each parameter: 1002 is `(MULTIPLY, (0, 1, 0))`."""
    digits, opcode = divmod(instruction, 100)
    if instruction < 0 or opcode not in PARAMETER_COUNTS:
        raise ValueError(f"unknown opcode {instruction if instruction < 0 else opcode}")
    modes = tuple(digits // 10**place % 10 for place in range(PARAMETER_COUNTS[opcode]))
    if any(mode > RELATIVE for mode in modes):
        raise ValueError(f"unknown parameter mode {max(modes)}")
    if opcode in WRITERS and modes[-1] == IMMEDIATE:
        raise ValueError("a write in immediate mode")
    return opcode, modes
