"""Write a path through an Intcode program as one Python function, a *trace*.

A trace never fails and never grows memory. At anything unusual it returns, with the machine just
before that instruction, and the plain interpreter takes over. So both give the same errors.
Only integers are ever formatted into the source.
"""

from collections.abc import Container, Sequence

from aoclib.intcode.instructions import (
    ADD,
    ADJUST_BASE,
    IMMEDIATE,
    INPUT,
    JUMP_IF_TRUE,
    LESS_THAN,
    MULTIPLY,
    OUTPUT,
    POSITION,
    decode,
)
from aoclib.intcode.interpreter import WIDE_BITS

Value = int | str  # a constant, or a Python expression


class Translator:
    """Builds `trace(machine, m, size, base, steps)`, which returns the next `ip, base, steps`.

    `m` is the machine's memory, `size` its length, and `steps` how many instructions it may run.
    To hand the instruction at `ip` to the interpreter it returns `~ip`, where no trace starts.
    """

    def __init__(self, program: Sequence[int], written: Container[int], base: int) -> None:
        self.program = program
        self.written = written  # cells that may no longer hold what the program began with
        self.frozen: set[int] = set()  # cells whose values are built into this trace
        self.lines: list[str] = []
        self.ip = self.done = 0  # the instruction in hand, and how many came before it
        # The base moves by known amounts, so the trace leaves `base` alone and shifts its offsets.
        self.recorded_base: int | None = base  # None once it has moved by an unknown amount
        self.shift = 0
        self.stack_offsets: list[int] = []

    def source(self, path: Sequence[int], instructions: Sequence[int]) -> str:
        """Python for `instructions`, which were run at `path[:-1]` and led to `path[-1]`."""
        length = len(instructions)
        for done, instruction in enumerate(instructions):
            self.ip, self.done = path[done], done
            self.translate(instruction, went_to=path[done + 1])
        guard = f"steps >= {length}"
        if self.stack_offsets:  # One check on the way in vouches for every use of the stack.
            lowest, highest = min(self.stack_offsets), max(self.stack_offsets)
            guard += f" and base >= {len(self.program) - lowest} and {plus('base', highest)} < size"
        if path[-1] == path[0]:
            self.lines.append(f"steps -= {length}")
            if self.shift:
                self.lines.append(f"base += {self.shift}")
        else:
            self.lines.append(f"return {self.state(path[-1], length)}")
        body = "\n        ".join(self.lines)
        return (
            "def trace(machine, m, size, base, steps):\n"
            f"    while {guard}:\n"
            f"        {body}\n"
            f"    return {~path[0]}, base, steps\n"
        )

    def translate(self, instruction: int, went_to: int) -> None:
        if self.ip in self.written:
            self.give_up_if(f"m[{self.ip}] != {instruction}")
        else:
            self.frozen.add(self.ip)
        opcode, modes = decode(instruction)
        if opcode == INPUT:
            self.lines.append(
                f"if not machine.inputs: machine.waiting = True; return {self.state_before()}"
            )
            self.store(1, modes[0], "machine.inputs.popleft()")
            return
        a = self.load(1, modes[0])
        if opcode == OUTPUT:
            self.lines.append(f"machine.outputs.append({a})")
        elif opcode == ADJUST_BASE and isinstance(a, int):
            self.shift += a
        elif opcode == ADJUST_BASE:
            self.lines.append(f"base += {a}")
            self.recorded_base = None
        elif len(modes) == 2:
            self.jump(opcode == JUMP_IF_TRUE, a, self.load(2, modes[1]), went_to)
        else:
            self.store(3, modes[2], self.calculate(opcode, a, self.load(2, modes[1])))

    def calculate(self, opcode: int, a: Value, b: Value) -> Value:
        if opcode not in (ADD, MULTIPLY):
            return f"1 if {a} {'<' if opcode == LESS_THAN else '=='} {b} else 0"
        if isinstance(a, int) and (isinstance(b, str) or a == (0 if opcode == ADD else 1)):
            a, b = b, a
        # Intcode has no instruction to copy or negate, so these are most of its arithmetic.
        if opcode == ADD and isinstance(b, int) and b.bit_length() <= WIDE_BITS:
            return plus(a, b)
        if opcode == MULTIPLY and b in (1, -1):
            return a if b == 1 else f"-{a}"
        sign = "+" if opcode == ADD else "*"
        self.give_up_if(f"(value := {a} {sign} {b}).bit_length() > {WIDE_BITS}")
        return "value"

    def jump(self, if_true: bool, test: Value, target: Value, went_to: int) -> None:
        """Carry on where the recorded run went, and leave if this run goes elsewhere."""
        taken, not_taken = (f"{test}", f"not {test}") if if_true else (f"not {test}", f"{test}")
        leave = self.state(target, self.done + 1)
        if isinstance(target, str) or target < 0:
            leave = f"({leave}) if {target} >= 0 else ({self.state_before()})"
        if went_to == self.ip + 3:
            self.lines.append(f"if {taken}: return {leave}")
            return
        if isinstance(test, str):
            self.lines.append(f"if {not_taken}: return {self.state(self.ip + 3, self.done + 1)}")
        if isinstance(target, str):
            self.lines.append(f"if {target} != {went_to}: return {leave}")

    def parameter(self, number: int) -> Value:
        """A parameter as it stands in the program: built in, unless the program rewrites it."""
        cell = self.ip + number
        if cell in self.written:
            return f"m[{cell}]"
        self.frozen.add(cell)
        return self.program[cell]

    def load(self, number: int, mode: int) -> Value:
        parameter = self.parameter(number)
        if mode == IMMEDIATE:
            return parameter
        if (address := self.sure_address(parameter, mode)) is None:
            address = self.checked_address(parameter, mode, f"at{number}")
        return f"m[{address}]"

    def store(self, number: int, mode: int, value: Value) -> None:
        # A sure address is never frozen: it is on the stack, or was written during the recording.
        parameter = self.parameter(number)
        if (address := self.sure_address(parameter, mode)) is None:
            address = self.checked_address(parameter, mode, "to")
            self.give_up_if("to in frozen")
            self.lines.append("written.add(to)")
        self.lines.append(f"m[{address}] = {value}")

    def sure_address(self, parameter: Value, mode: int) -> Value | None:
        """An address that needs no check: fixed inside the program, or on a stack beyond it."""
        if isinstance(parameter, str):
            return None
        if mode == POSITION:
            return parameter if 0 <= parameter < len(self.program) else None
        offset = self.shift + parameter
        if self.recorded_base is None or self.recorded_base + offset < len(self.program):
            return None
        self.stack_offsets.append(offset)
        return plus("base", offset)

    def checked_address(self, parameter: Value, mode: int, variable: str) -> str:
        address = parameter if mode == POSITION else f"{plus('base', self.shift)} + {parameter}"
        self.give_up_if(f"not 0 <= ({variable} := {address}) < size")
        return variable

    def give_up_if(self, condition: str) -> None:
        self.lines.append(f"if {condition}: return {self.state_before()}")

    def state_before(self) -> str:
        return self.state(~self.ip, self.done)

    def state(self, ip: Value, done: int) -> str:
        return f"{ip}, {plus('base', self.shift)}, {plus('steps', -done)}"


def plus(value: Value, amount: int) -> Value:
    if isinstance(value, int):
        return value + amount
    return f"{value} {'-' if amount < 0 else '+'} {abs(amount)}" if amount else value
