"""Rewrite a program so that even a faulty computer gives the same outputs for the same inputs.

The result has only opcodes 1, 2, 3, 4, 7 and 8 in position mode, and the jump 1005. It keeps the
original's memory as data, at the label `m`, and its relative base in a cell. It also forgives a
computer that pauses badly, or that damages a jump by taking it. Each `Demand` takes back one of
these kindnesses, so the first that a program cannot bear names its fault.
"""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from aoclib.coach.cases.probes import BASE
from aoclib.intcode import instructions as op
from aoclib.intcode.assembler import assemble
from aoclib.intcode.mapping.code import Code
from aoclib.intcode.mapping.instruction import MNEMONICS, Instruction, Operand

STACK = 200  # cells, which is more than any case needs
NO_INPUT = -777_777


class Demand(NamedTuple):
    """Pieces of assembly. One that finds something wrong halts, which spoils the answer.

    Each `@` becomes a name that is not used elsewhere.
    """

    fault: str  # what is known of a computer that fails it, as whole sentences
    at_start: str = ""
    data: str = ""
    on_restart: str = ""  # if it is run again from address 0, with its memory as it was
    on_no_input: str = ""  # if an input instruction was passed over
    on_newline_first: str = ""  # if the first input of all is the end of a line
    after_pause: str = ""
    reads: str = ""  # in place of `in [io]`
    writes: str = ""  # in place of `out [io]`


def rewritten(program: Sequence[int], demands: Sequence[Demand], last_word: int | None) -> str:
    """If text arrives newline first, the result outputs `last_word` at once, if there is one."""
    return ",".join(map(str, assemble(Rewriter(program, demands, last_word).source())))


class Rewriter:
    def __init__(
        self, program: Sequence[int], demands: Sequence[Demand], last_word: int | None
    ) -> None:
        self.program, self.code = program, Code(program)
        self.demands, self.last_word = demands, last_word
        self.lines: list[str] = []
        self.data = [self.demanded("data"), "base: data m", "origin: data m"]
        self.numbers = count()

    def demanded(self, piece: str, label: str = "") -> str:
        """That piece of every demand, or, at the `label` of an input or output, of the last."""
        pieces = [
            getattr(demand, piece).replace("@", label or f".{number}")
            for number, demand in enumerate(self.demands)
            if getattr(demand, piece)
        ]
        return "\n".join(pieces[-1:] if label else pieces)

    def source(self) -> str:
        self.emit("add", "[zero]", "[zero]", "[zero]")  # Days 13 and 17 change this opcode.
        self.skip_unless("[started]", self.demanded("on_restart"))
        self.jump("[one]", "start", target_cell="resume")
        self.lines += ["start: add [one], [zero], [started]", "add [0], [zero], [m]"]
        self.lines += [f"arb {BASE}"] * ("rb+" in repr(self.demands))
        self.lines.append(self.demanded("at_start"))
        for address, instruction in sorted(self.code.instructions.items()):
            self.lines.append(f"at{address}:")
            self.translate(instruction)
        # Where an opcode stood, there stands the address of its translation, for jumps by pointer.
        image = (
            f"at{address}" if address in self.code.instructions else str(number)
            for address, number in enumerate(self.program)
        )
        cells = {"zero": 0, "one": 1, "jump": 1005, "nothing": NO_INPUT, "newline": 10, "u": 0}
        cells |= {"started": 0, "unread": 1, "last_word": self.last_word or 0, "io": 0, "t": 0}
        self.data += [f"{name}: data {value}" for name, value in cells.items()]
        self.data += [f"m: data {', '.join(image)}", f"zeros {STACK}", "end:"]
        return "\n".join(self.lines + self.data)

    def translate(self, instruction: Instruction) -> None:
        opcode, operands = instruction.opcode, instruction.operands
        if opcode == op.INPUT:
            self.read()
            self.emit("add", "[io]", "[zero]", *operands)
        elif opcode == op.OUTPUT:
            self.emit("add", *operands, "[zero]", "[io]")
            self.resume_at(after := self.label())
            self.lines += [self.demanded("writes", after) or "out [io]", f"{after}:"]
            self.lines.append(self.demanded("after_pause", after))
        elif opcode == op.ADJUST_BASE:
            self.emit("add", *operands, "[base]", "[base]")
        elif opcode == op.LESS_THAN:  # This is right even if equal values count as less.
            self.emit("eq", *operands[:2], "[t]")
            self.emit("lt", *operands[:2], "[u]")
            self.emit("eq", "[t]", "[zero]", "[t]")
            self.emit("mul", "[t]", "[u]", operands[2])
        elif instruction.is_jump:
            self.branch(instruction)
        else:
            self.emit(MNEMONICS[opcode], *operands)

    def branch(self, instruction: Instruction) -> None:
        test, target = instruction.operands
        self.emit("eq", test, "[zero]", "[t]")
        if instruction.opcode == op.JUMP_IF_TRUE:
            self.emit("eq", "[t]", "[zero]", "[t]")
        if (known := target.fixed(self.code.written)) in self.code.instructions:
            self.jump("[t]", f"at{known}")
        else:
            here = self.label()
            self.emit("add", target, "[origin]", f"[{here}+1]")
            self.lines.append(f"{here}: add [0], [zero], [{here}.target]")
            self.jump("[t]", "0", target_cell=f"{here}.target")

    def read(self) -> None:
        self.resume_at(again := self.label())
        self.lines += [
            f"{again}: add [nothing], [zero], [io]",
            self.demanded("reads", again) or "in [io]",
        ]
        self.lines.append(self.demanded("after_pause", again))
        self.emit("eq", "[io]", "[nothing]", "[u]")
        self.skip_unless("[u]", self.demanded("on_no_input"))
        self.jump("[u]", again)
        if self.last_word is not None:
            self.emit("eq", "[io]", "[newline]", "[t]")
            self.emit("mul", "[t]", "[unread]", "[t]")
            self.skip_unless("[t]", self.demanded("on_newline_first") or "out [last_word] \n halt")
            self.emit("add", "[zero]", "[zero]", "[unread]")

    def resume_at(self, label: str) -> None:
        self.lines.append(f"add [{label}.address], [zero], [resume]")
        self.data.append(f"{label}.address: data {label}")

    def skip_unless(self, test: str, code: str) -> None:
        if code:
            self.emit("eq", test, "[zero]", "[t]")
            self.jump("[t]", past := self.label())
            self.lines += [code, f"{past}:"]

    def jump(self, test: str, target: str, target_cell: str = "") -> None:
        here = self.label()
        self.lines += [f"add [jump], [zero], [{here}]", f"{here}: data 1005, {test[1:-1]}"]
        self.lines.append(f"{target_cell or self.label()}: data {target}")

    def emit(self, mnemonic: str, *operands: Operand | str) -> None:
        """An instruction in position mode, after others that work out its addresses."""
        here, spelled = self.label(), []
        for place, operand in enumerate(operands, 1):
            if isinstance(operand, str):
                spelled.append(operand)
            elif operand.mode == op.IMMEDIATE:
                spelled.append(f"[m+{operand.cell}]")
            elif operand.mode == op.POSITION and operand.cell not in self.code.written:
                spelled.append(f"[m+{operand.parameter}]")
            else:
                start = "base" if operand.mode == op.RELATIVE else "origin"
                self.lines.append(f"add [m+{operand.cell}], [{start}], [{here}+{place}]")
                spelled.append("[0]")
        self.lines.append(f"{here}: {mnemonic} {', '.join(spelled)}")

    def label(self) -> str:
        return f"line{next(self.numbers)}"
