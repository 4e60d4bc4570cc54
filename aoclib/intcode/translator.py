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

NARROW_BITS = WIDE_BITS // 2  # No run is long enough to add constants from here up to WIDE_BITS.

Value = int | str  # a constant, or a Python expression


class Translator:
    """Builds `trace(machine, m, size, base, steps)`, which returns the next `ip, base, steps`.

    `m` is the machine's memory, `size` its length, and `steps` how many instructions it may run.
    To hand the instruction at `ip` to the interpreter it returns `~ip`, where no trace starts.
    """

    def __init__(
        self, program: Sequence[int], written: Container[int], base: int, wide: bool
    ) -> None:
        self.program = program
        self.written = written  # cells that may no longer hold what the program began with
        self.wide = wide  # whether even a copy may be of a number that has to be paid for
        self.most_bits = WIDE_BITS if wide else NARROW_BITS
        self.known: dict[Value, Value] = {}  # what is at an address, where no look is needed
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
            guard += f" and {len(self.program) - lowest} <= base < {plus('size', -highest)}"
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
            self.give_up_if(f"{self.fetch(self.ip)} != {instruction}")
        else:
            self.frozen.add(self.ip)
        opcode, modes = decode(instruction)
        if opcode == INPUT:
            self.lines.append(
                f"if not machine.inputs: machine.waiting = True; return {self.state_before()}"
            )
            self.give_up_if(f"machine.inputs[0].bit_length() > {self.most_bits}")
            self.store(1, modes[0], "machine.inputs.popleft()")
            return
        a = self.load(1, modes[0])
        if opcode == OUTPUT:
            self.lines.append(f"machine.outputs.append({a})")
        elif opcode == ADJUST_BASE and isinstance(a, int):
            self.shift += a
        elif opcode == ADJUST_BASE:
            self.lines.append(f"base += {a}")
            self.known.clear()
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
        if not self.wide and opcode == ADD and isinstance(b, int):
            return plus(a, b)
        if not self.wide and opcode == MULTIPLY and b in (1, -1):
            return a if b == 1 else -a if isinstance(a, int) else f"-{a}"
        name, sign = f"v{len(self.lines)}", "+" if opcode == ADD else "*"

        self.give_up_if(f"({name} := {a} {sign} {b}).bit_length() > {self.most_bits}")
        return name

    def jump(self, if_true: bool, test: Value, target: Value, went_to: int) -> None:
        """Carry on where the recorded run went, and leave if this run goes elsewhere."""
        taken, not_taken = (f"{test}", f"not {test}") if if_true else (f"not {test}", f"{test}")
        if isinstance(test, int) and (test != 0) != if_true:
            return
        target = self.named(target)
        leave = f" return {self.state(target, self.done + 1)}"
        if isinstance(target, str) or target < 0:
            ways = f" if {target} < 0: return {self.state_before()}", leave
            leave = "".join(f"\n           {way}" for way in ways)
        if went_to == self.ip + 3:
            self.lines.append(f"if {taken}:{leave}")
            return
        if isinstance(test, str):
            self.lines.append(f"if {not_taken}: return {self.state(self.ip + 3, self.done + 1)}")
        if isinstance(target, str):
            self.lines.append(f"if {target} != {went_to}:{leave}")

    def parameter(self, number: int) -> Value:
        """A parameter as it stands in the program: built in, unless the program rewrites it."""
        cell = self.ip + number
        if cell in self.written:
            return self.fetch(cell)
        self.frozen.add(cell)
        return self.program[cell]

    def load(self, number: int, mode: int) -> Value:
        parameter = self.parameter(number)
        if mode == IMMEDIATE:
            return parameter
        if (address := self.sure_address(parameter, mode)) is None:
            return f"m[{self.checked_address(parameter, mode)}]"
        return self.fetch(address)

    def fetch(self, address: Value) -> Value:
        """What is at a sure address. If this trace put it there, there is no need to look."""
        return self.known.get(address, f"m[{address}]")

    def store(self, number: int, mode: int, value: Value) -> None:
        # A sure address is never frozen: it is on the stack, or was written during the recording.
        parameter = self.parameter(number)
        address = self.sure_address(parameter, mode)
        if address is None:
            address = self.checked_address(parameter, mode)
            self.give_up_if(f"{address} in frozen")
            self.lines.append(f"written.add({address})")
            self.lines.append(f"m[{address}] = {value}")
            self.known.clear()  # It may have been any of them.
        elif self.fetch(address) != value:
            self.known[address] = self.named(value, f"m[{address}] = ")

    def named(self, value: Value, also: str = "") -> Value:
        """Work `value` out here, once, and return what to call it from now on."""
        is_simple = isinstance(value, int) or value.isidentifier()
        name = value if is_simple else f"v{len(self.lines)}"
        if also or not is_simple:
            self.lines.append(f"{also}{value}" if is_simple else f"{also}{name} = {value}")
        return name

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

    def checked_address(self, parameter: Value, mode: int) -> Value:
        offset = f"{plus('base', self.shift)} + {parameter}"
        address = self.named(parameter if mode == POSITION else offset)
        self.give_up_if(f"not 0 <= {address} < size")
        return address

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
