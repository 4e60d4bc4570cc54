"""Scenes for the appendix on compiling: what a compiled program does to memory, and a workbench."""

from collections.abc import Sequence

from aoclib import viz
from aoclib.intcode import Machine, Program, parse_program
from aoclib.intcode.compiler import compile_source, compile_to_assembly
from aoclib.intcode.instructions import IMMEDIATE, RELATIVE
from aoclib.intcode.watched import Watched
from aoclib.viz import FLOOR, MUTED, ORANGE, PINK, SKY, Dot, Text

MOST_STEPS = 200_000
MOST_OUTPUTS_SHOWN = 50


class Accesses(Watched):
    """Notes the time and the address of everything that it runs, reads and writes."""

    def __init__(self, program: Program) -> None:
        super().__init__(program)
        self.ran: list[tuple[int, int]] = []
        self.reads: list[tuple[int, int]] = []
        self.writes: list[tuple[int, int]] = []

    def step(self) -> None:
        self.ran.append((self.executed, self.ip))
        super().step()

    def read(self, cell: int, mode: int) -> int:
        if mode != IMMEDIATE:
            self.reads.append((self.executed, self[cell] + (self.base if mode == RELATIVE else 0)))
        return super().read(cell, mode)

    def store(self, address: int, value: int) -> None:
        self.writes.append((self.executed, address))
        super().store(address, value)


def memory_use(program: Program, inputs: Sequence[int], data_size: int) -> viz.Picture:
    """A run of `program`, whose last `data_size` cells are data."""
    machine = Accesses(program)
    machine.run(*inputs, steps=MOST_STEPS)
    figure, axes = viz.subplots(height=4.4)
    end = len(program)
    top = max(address for _, address in machine.writes) + 3
    axes.axhspan(end - data_size - 0.5, end - 0.5, color=FLOOR)
    for name, low, high in (
        ("code", 0, end - data_size),
        ("data", end - data_size, end),
        ("stack", end, top),
    ):
        axes.text(
            1.01,
            (low + high) / 2,
            name,
            color=MUTED,
            va="center",
            transform=axes.get_yaxis_transform(),
        )
    axes.plot(*zip(*machine.ran, strict=True), ".-", color=ORANGE, linewidth=0.8)
    axes.plot(*zip(*machine.reads, strict=True), "o", color=SKY, markersize=4)
    axes.plot(*zip(*machine.writes, strict=True), "x", color=PINK, markeredgewidth=2)
    axes.set(xlabel="Instructions run", ylabel="Address", ylim=(-2, top))
    return viz.chart(
        figure,
        alt="Addresses over time. The instruction pointer makes one sawtooth for each command. "
        "Most reads and writes are on the stack, but each tooth has two writes into the code, and "
        "after each of those a read from the data.",
        legend={
            "instruction": Dot((0, 0), ORANGE),
            "read": Dot((0, 0), SKY),
            "write": Text((0, 0), "×", PINK),
        },
    )


def workbench(source: str, inputs: str) -> viz.Controls:
    def view(source: str, inputs: str) -> list[str]:
        machine = Machine(compile_source(source))
        outputs = machine.run(*parse_program(inputs) if inputs.strip() else (), steps=MOST_STEPS)
        state = "halted" if machine.halted else "waiting" if machine.waiting else "still running"
        more = " and more" if len(outputs) > MOST_OUTPUTS_SHOWN else ""
        return [
            f"Outputs {outputs[:MOST_OUTPUTS_SHOWN]}{more}; {state} after "
            f"{machine.executed:,} instructions.",
            compile_to_assembly(source),
        ]

    return viz.Controls(
        view,
        "Edit the source or its inputs, and watch the assembly change.",
        source=viz.TextBox(source.strip(), lines=9),
        inputs=viz.TextBox(inputs),
    )
