"""Day 5's scenes: one instruction taken apart, and the path that a run takes through memory."""

from collections.abc import Sequence

from aoclib import viz
from aoclib.days import day05
from aoclib.errors import InputError
from aoclib.intcode import Interpreter, Program
from aoclib.intcode.instructions import IMMEDIATE, POSITION, RELATIVE, WRITERS, decode
from aoclib.viz import FLOOR, GREEN, INK, MUTED, ORANGE, PINK, SKY, YELLOW, Line, Mark, Text
from aoclib.viz.scenes.memory import memory_cell, short

NAMES = (
    "add",
    "multiply",
    "input",
    "output",
    "jump if true",
    "jump if false",
    "less than",
    "equals",
)
OPERATIONS = dict(enumerate(NAMES, 1)) | {99: "halt"}
PARAMETER_COLOURS = (SKY, PINK, GREEN)
MOST_STEPS = 2_000


def _decoded(program: Sequence[int]) -> tuple[int, Sequence[int]]:
    """The opcode and modes of the first instruction, if day 5's computer can carry it out."""
    try:
        opcode, modes = decode(program[0])
    except ValueError as error:
        raise InputError(f"{short(program[0])} is no instruction: it has {error}.") from None
    if opcode not in OPERATIONS or RELATIVE in modes:
        raise InputError("Opcode 9 and mode 2 have to wait until day 9.")
    if program[0] >= 100 * 10 ** len(modes):
        raise InputError(f"{short(program[0])} has more modes than its opcode has parameters.")
    if len(program) <= len(modes):
        raise InputError(f"Opcode {opcode} needs more parameters than these.")
    Interpreter(program).run(0, steps=1)  # which refuses a negative address
    return opcode, modes


def dissection(program: Sequence[int], *, cover: bool = False) -> viz.Picture:
    """How the digits of the first instruction govern its parameters."""
    machine = Interpreter(program)
    opcode, modes = _decoded(program)
    scene = viz.Animation(
        alt="The digits of an instruction, with an arrow from each mode digit to its parameter. "
        "The arrows cross, because the modes are read from right to left.",
        bounds=(-1.1, -0.9, 7.1, 3.9),
        cover=cover,
    )
    scene.draw(*_digits(machine[0], len(modes)), *memory_cell((0, 2.5), 0, machine[0], ORANGE))
    scene.draw(Text((0, 3.2), OPERATIONS[opcode], ORANGE, 18))
    meanings = []
    for place, (mode, colour) in enumerate(zip(modes, PARAMETER_COLOURS, strict=False), 1):
        number, x = machine[place], 2 * place
        if opcode in WRITERS and place == len(modes):
            meaning = f"write to {short(number)}"
        elif mode == IMMEDIATE:
            meaning = f"just {short(number)}"
        else:
            meaning = f"{short(number)} holds {short(machine[number])}"
        meanings.append(meaning)
        scene.draw(
            Line([(_digit_x(3 - place), 0.4), (x + 0.2, 2.1)], colour, 4, arrow=True),
            *memory_cell((x, 2.5), place, number, colour),
            Text((x, 3.2), "position" if mode == POSITION else "immediate", colour, 18),
            Text((x, 3.6), meaning, INK, 18),
        )
    scene.frame("; ".join([OPERATIONS[opcode].capitalize(), *meanings]) + ".")
    return scene.still()


def dissector(program: Sequence[int]) -> viz.Controls:
    return viz.Controls(
        lambda numbers: dissection(day05.parse(numbers)),
        "Change the first number and press Enter. Try 2, 102, 1101, 104 and 11101.",
        numbers=viz.TextBox(",".join(map(str, program)), "Memory"),
    )


def paths(program: Program) -> viz.Picture:
    """The address of each instruction in turn, for each of the two inputs."""
    figure, axes = viz.subplots(height=3.8)
    counts = []
    for system, colour in ((day05.AIR_CONDITIONER, ORANGE), (day05.RADIATOR, SKY)):
        machine = Interpreter(program)
        machine.inputs.append(system)
        addresses: list[int] = []
        while not machine.halted and len(addresses) < MOST_STEPS:
            addresses.append(machine.ip)
            if machine.run(steps=1):
                axes.plot(len(addresses), addresses[-1], "D", color=YELLOW, markersize=6, zorder=3)
        axes.plot(range(1, len(addresses) + 1), addresses, ".-", color=colour, linewidth=1)
        counts.append(f"Input {system} runs {len(addresses)} instructions.")
    axes.set(xlabel="Instructions run", ylabel="Address of the instruction")
    axes.grid(color=FLOOR)
    return viz.chart(
        figure,
        alt="The instruction pointer over time. With input 1 it climbs steadily through the start "
        "of the program. With input 5 it leaps over that stretch, and runs the rest.",
        caption=" ".join(counts),
        legend={
            "input 1": Line([], ORANGE),
            "input 5": Line([], SKY),
            "an output": Text((0, 0), "◆", YELLOW),
        },
    )


def _digit_x(index: int) -> float:
    return 1.6 + 0.7 * index


def _digits(instruction: int, parameters: int) -> list[Mark]:
    """The last five digits, each in the colour of what it governs."""
    colours = [*reversed(PARAMETER_COLOURS), ORANGE, ORANGE]
    colours[: 3 - parameters] = [MUTED] * (3 - parameters)
    return [
        Text((_digit_x(1), -0.65), "modes", MUTED, 18),
        Text((_digit_x(3) + 0.35, -0.65), "opcode", ORANGE, 18),
        *(
            Text((_digit_x(index), 0), digit, colour, 60)
            for index, (digit, colour) in enumerate(
                zip(f"{instruction:05}"[-5:], colours, strict=True)
            )
        ),
    ]
