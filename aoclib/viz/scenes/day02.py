"""Day 2's scenes: memory, one instruction at a time, and the result for every noun and verb."""

from collections.abc import Mapping, Sequence

from aoclib import viz
from aoclib.days import day02
from aoclib.days.day02 import WORDS
from aoclib.errors import InputError
from aoclib.intcode import Interpreter
from aoclib.intcode.instructions import ADD, HALT, MULTIPLY
from aoclib.viz import FLOOR, INK, ORANGE, PINK, Box
from aoclib.viz.scenes.memory import INSTRUCTION, READ, WRITTEN, memory_cell, ring, short

COLUMNS, MOST_CELLS = 4, 32
SIGNS = {ADD: "+", MULTIPLY: "×"}


def running(program: Sequence[int]) -> viz.Animation:
    """A short program from its first instruction to its halt."""
    film, machine = _empty_film(cover=True), Interpreter(program)
    for _ in range(MOST_CELLS // COLUMNS):
        _add_frame(film, machine, len(program))
        if machine[machine.ip] == HALT:
            break
        machine.run(steps=1)
    return film


def before_step(program: Sequence[int], steps: int) -> viz.Picture:
    """Memory after `steps` instructions, marked with what the next one will do."""
    film, machine = _empty_film(), Interpreter(program)
    for _ in range(steps):
        if machine[machine.ip] in SIGNS:
            machine.run(steps=1)
    _add_frame(film, machine, len(program))
    return film.still()


def _empty_film(*, cover: bool = False) -> viz.Animation:
    return viz.Animation(
        alt="The cells of memory in rows of four, with the next instruction, the two cells that "
        "it reads and the one that it writes picked out.",
        legend={
            "next instruction": INSTRUCTION,
            "read": READ,
            "to be written": Box((0, 0), (1, 1), WRITTEN, 2),
        },
        fps=0.5,
        poster=0,
        cover=cover,
    )


def _add_frame(film: viz.Animation, machine: Interpreter, cells: int) -> None:
    ip = machine.ip
    opcode, a, b, target = (machine[ip + offset] for offset in range(4))
    if opcode in SIGNS:
        fills = dict.fromkeys(range(ip, ip + 4), INSTRUCTION) | {a: READ, b: READ}
        sum_text = f"{short(machine[a])} {SIGNS[opcode]} {short(machine[b])}"
        after = machine.copy()
        after.run(steps=1)
        caption = f"ip = {ip}: {sum_text} = {short(after[target])}, to go in address {target}"
    elif opcode == HALT:
        fills, caption = {ip: INSTRUCTION}, f"ip = {ip}: halt. Address 0 holds {short(machine[0])}."
    else:
        raise InputError(f"Address {ip} holds {short(opcode)}, and the opcodes are 1, 2 and 99.")
    marks: list[viz.Mark] = []
    for address in range(min(cells, MOST_CELLS)):
        at = (2 * (address % COLUMNS), 1.15 * (address // COLUMNS))
        marks += memory_cell(at, address, machine[address], fills.get(address, FLOOR))
        if address == target and opcode in SIGNS:
            marks.append(ring(at, WRITTEN))
    film.frame(caption, *marks)


def stepper(program: Sequence[int], steps: int = 0) -> viz.Controls:
    def view(numbers: str, steps: int) -> viz.Picture:
        return before_step(day02.parse(numbers), steps)

    return viz.Controls(
        view,
        f"Drag the slider to run the program, or type your own (up to {MOST_CELLS} numbers).",
        numbers=viz.TextBox(",".join(map(str, program)), "Program"),
        steps=viz.Slider(steps, 0, MOST_CELLS // COLUMNS, "Instructions run"),
    )


def plane(results: Mapping[tuple[int, int], int], pair: tuple[int, int]) -> viz.Picture:
    """The result for each noun and verb, with a cut each way through `pair`."""
    from matplotlib.ticker import EngFormatter

    noun, verb = pair
    figure, unused = viz.subplots(height=4)
    unused.remove()
    axes = figure.subplot_mosaic([["plane", "noun"], ["plane", "verb"]], width_ratios=[3, 2])
    rows = [[float(results[x, y]) for x in WORDS] for y in WORDS]
    image = axes["plane"].imshow(rows, origin="lower", aspect="auto")
    figure.colorbar(image, location="top", format=EngFormatter(sep=""), label="Result")
    axes["plane"].axhline(verb, color=ORANGE)
    axes["plane"].axvline(noun, color=PINK)
    axes["plane"].set(xlabel="Noun", ylabel="Verb")
    axes["noun"].plot(WORDS, rows[verb], color=ORANGE)
    axes["noun"].set(xlabel="Noun", title="Result")
    axes["noun"].yaxis.set_major_formatter(EngFormatter(sep=""))
    axes["verb"].plot(WORDS, [results[noun, y] - results[pair] for y in WORDS], color=PINK)
    axes["verb"].set(xlabel="Verb", title="Result − target")
    for name, point in {"plane": pair, "noun": (noun, rows[verb][noun]), "verb": (verb, 0)}.items():
        axes[name].plot(
            *point, "o", color=INK, markeredgecolor=viz.PAPER, markersize=9, clip_on=False
        )
    return viz.chart(
        figure,
        alt="A heat map of the result for every noun and verb shows upright stripes. Beside it, a "
        "cut along the nouns and a cut along the verbs are both straight lines.",
        legend={
            "the pair that hits the target": viz.Dot((0, 0), INK),
            "its verb, any noun": viz.Line([], ORANGE),
            "its noun, any verb": viz.Line([], PINK),
        },
    )
