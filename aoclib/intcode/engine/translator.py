"""Write a path through an Intcode program as one Python function, a *trace*.

A trace never fails and never grows memory. At anything unusual it returns, with the machine as it
was a little before, and the plain interpreter takes over. So both give the same errors.
Only integers are ever formatted into the source.
"""

from collections.abc import Container, Sequence

from aoclib.intcode.engine.statements import Body, Exit, Value, leave, plus
from aoclib.intcode.instructions import (
    ADJUST_BASE,
    IMMEDIATE,
    INPUT,
    JUMP_IF_TRUE,
    OUTPUT,
    POSITION,
    decode,
)


class Translator:
    """Builds `trace(machine, m, size, base, steps)`, which returns the next `ip, base, steps`.

    `m` is the machine's memory, `size` its length, and `steps` how many instructions it may run.
    To hand the instruction at `ip` to the interpreter it returns `~ip`, where no trace starts.
    A `pinned` trace is for the recorded base alone, and has its stack addresses built in.
    """

    def __init__(
        self,
        program: Sequence[int],
        written: Container[int],
        base: int,
        wide: bool = False,
        pinned: bool = False,
    ) -> None:
        self.program = program
        self.written = written  # cells that may no longer hold what the program began with
        self.body = Body(wide)
        self.known: dict[Value, Value] = {}  # what is at an address, where no look is needed
        self.frozen: set[int] = set()  # cells whose values are built into this trace
        self.ip = self.done = 0  # the instruction in hand, and how many came before it
        # The base moves by known amounts, so the trace leaves `base` alone and shifts its offsets.
        self.recorded_base: int | None = base  # None once it has moved by an unknown amount
        self.base: Value = base if pinned else "base"
        self.shift = 0
        self.stack_offsets: list[int] = []

    def source(self, path: Sequence[int], instructions: Sequence[int]) -> str:
        """Python for `instructions`, which were run at `path[:-1]` and led to `path[-1]`."""
        start, end, length = path[0], path[-1], len(instructions)
        for done, instruction in enumerate(instructions):
            self.ip, self.done = path[done], done
            self.translate(instruction, went_to=path[done + 1])
        self.ip, self.done = end, length
        head = f"if steps >= {length}"
        if end == start:
            head = f"while steps >= {length}"
            self.body.write(f"steps -= {length}")
            if self.shift:
                self.body.write(f"base += {self.shift}")
        else:
            if end < len(self.program) and end not in self.written and self.program[end] == INPUT:
                # Waiting here saves a hop to a trace that would only do that. It needs a step.
                head = f"if steps > {length}"
                self.frozen.add(end)
                self.wait_for_input()
            self.body.write(leave(end, self.shift, length))
        return (
            "def trace(machine, m, size, base, steps):\n"
            f"    {head}{self.stack_guard()}:\n"
            f"        {self.body.text()}\n"
            f"    return {~start}, base, steps\n"
        )

    def stack_guard(self) -> str:
        """One check on the way in, which vouches for every use of the stack."""
        if not self.stack_offsets:
            return ""
        lowest, highest = min(self.stack_offsets), max(self.stack_offsets)
        if isinstance(self.base, int):
            return f" and base == {self.base} and size > {self.base + highest}"
        return f" and {len(self.program) - lowest} <= base < {plus('size', -highest)}"

    def translate(self, instruction: int, went_to: int) -> None:
        if self.ip in self.written:
            self.give_up_if(f"{self.fetch(self.ip)} != {instruction}")
        else:
            self.frozen.add(self.ip)
        opcode, modes = decode(instruction)
        if opcode == INPUT:
            self.wait_for_input()
            self.give_up_if(f"machine.inputs[0].bit_length() > {self.body.most_bits}")
            self.store(1, modes[0], "machine.inputs.popleft()")
            if self.body.held:
                self.body.release()  # Once an input is taken, there is no going back.
            return
        a = self.load(1, modes[0])
        if len(modes) == 3:
            self.store(3, modes[2], self.body.calculate(opcode, a, self.load(2, modes[1])))
        elif opcode == OUTPUT:
            self.body.write(f"machine.outputs.append({a})")
        elif opcode != ADJUST_BASE:
            self.jump(opcode == JUMP_IF_TRUE, a, self.load(2, modes[1]), went_to)
        elif isinstance(a, int):
            self.shift += a
        else:
            self.body.write(f"base += {a}")
            self.known.clear()
            self.recorded_base = None

    def jump(self, if_true: bool, test: Value, target: Value, went_to: int) -> None:
        """Carry on where the recorded run went, and leave if this run goes elsewhere."""
        following = self.ip + 3
        if target == following or (isinstance(test, int) and (test != 0) != if_true):
            return
        jumped = went_to != following
        if isinstance(test, str) and isinstance(target, int) and target >= 0:
            otherwise = following if jumped else target, self.shift, self.done + 1
            settled = self.body.require_truth(test, jumped == if_true, otherwise)
            if settled is not None:
                self.known[settled] = int(jumped == if_true)
        elif isinstance(test, str) and not jumped:
            self.leave_if(f"{'' if if_true else 'not '}{test}", target)
        else:
            if isinstance(test, str):
                self.leave_if(f"{'not ' if if_true else ''}{test}", following)
            if (target := self.body.named(target)) != went_to:
                self.leave_if(f"{target} != {went_to}", target)

    def leave_if(self, condition: str, target: Value) -> None:
        """Jump to `target`, unless it is negative: that is for the interpreter to report."""
        target = self.body.named(target)
        self.body.write(
            f"if {condition}:\n"
            f"            if {target} < 0: {leave(*self.before())}\n"
            f"            {leave(target, self.shift, self.done + 1)}"
        )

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
            self.give_up_if(f"{address} not in data and not claim({address})")
            self.body.hold(address, value, self.before())
            self.body.release()
            self.known.clear()  # It may have been any of them.
        elif self.fetch(address) != value:
            self.known[address] = self.body.hold(address, value, self.before())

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
        return plus(self.base, offset)

    def checked_address(self, parameter: Value, mode: int) -> Value:
        address = parameter if mode == POSITION else f"{plus('base', self.shift)} + {parameter}"
        return self.body.require_address(address, self.before())

    def wait_for_input(self) -> None:
        self.body.write(f"if not machine.inputs: machine.waiting = True; {leave(*self.before())}")

    def give_up_if(self, condition: str) -> None:
        self.body.write(f"if {condition}: {leave(*self.before())}")

    def before(self) -> Exit:
        return ~self.ip, self.shift, self.done
