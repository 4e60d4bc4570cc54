"""Scenes for the appendix on the map and the debugger."""

import math
from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import pairwise

import aoclib
from aoclib import viz
from aoclib.intcode import parse_program
from aoclib.intcode.debugger import Console, Debugger
from aoclib.intcode.disassembler import Listing
from aoclib.intcode.instructions import INPUT, OUTPUT
from aoclib.intcode.mapping import Function, Map
from aoclib.reading.text import tidy
from aoclib.viz import FLOOR, INK, ORANGE, SKY, Box, Line, Mark, Text
from aoclib.viz.film import TALLEST, WIDEST

# A diagram is one column of boxes, which suits a phone whatever the shape of the graph.
WIDTH, LINE, GAP, LETTER = 420, 19, 13, 15
CALL_GRAPH = "the call graph"
INTCODE_DAYS, TEXT_DAYS = (2, 5, *range(7, 26, 2)), (17, 21, 25)

Boxes = Mapping[int, Sequence[str]]
Links = Iterable[tuple[int, int]]


def atlas(chart: Map, entry: int | None = None) -> viz.Controls:
    """The call graph, or the flow of the function at `entry`, with a menu of the rest."""
    functions = {function.name: function for function in chart.functions.values()}

    def view(show: str) -> list[viz.Picture]:
        return flow(chart, functions[show]) if show in functions else call_graph(chart)

    first = CALL_GRAPH if entry is None else chart.functions[entry].name
    menu = viz.Choice(first, [CALL_GRAPH, *functions])
    return viz.Controls(view, "Choose a function to see its blocks.", show=menu)


def call_graph(chart: Map) -> list[viz.Picture]:
    """Calls through pointers are marked in words, since their arrows would hide the rest."""
    callees = {
        entry: {callee for b in function.blocks if not b.is_indirect for callee in b.calls}
        for entry, function in chart.functions.items()
    }
    boxes = {entry: [_title(chart, chart.functions[entry])] for entry in _callers_first(callees)}
    links = [(caller, callee) for caller in callees for callee in sorted(callees[caller])]
    legend: dict[str, Mark] = {"calls": Line([], SKY)}
    if any(entry in callees[entry] for entry in callees):
        legend["recursion"] = Line([], ORANGE)
    if chart.pointed_at:
        legend["may be called through a pointer"] = Text((0, 0), "*")
    alt = f"The call graph of {len(boxes)} functions, with callers above their callees."
    return _column(boxes, links, (35, 250), alt, legend)


def flow(chart: Map, function: Function) -> list[viz.Picture]:
    listing = Listing(chart)
    boxes = {
        block.start: [f"{each.address}: {listing.meaning(each)}" for each in block.instructions]
        for block in function.blocks
    }
    links = [(block.start, to) for block in function.blocks for to in block.next if to in boxes]
    legend = {"goes forwards": Line([], SKY), "goes back": Line([], ORANGE)}
    alt = f"The {len(boxes)} blocks of {function.name}, with arrows to the blocks that can follow."
    return _column(boxes, links, (35, 365), alt, legend)


def _title(chart: Map, function: Function) -> str:
    opcodes = {each.opcode for block in function.blocks for each in block.instructions}
    habits = {
        "input": INPUT in opcodes,
        "output": OUTPUT in opcodes,
        "calls a *": any(block.is_indirect and block.calls for block in function.blocks),
    }
    name = function.name + "*" * (function.entry in chart.pointed_at)
    return f"{name} ({', '.join(filter(habits.get, habits))})".removesuffix(" ()")


def _callers_first(callees: Mapping[int, set[int]]) -> list[int]:
    """A depth-first search finishes a function after all that it calls, so reverse that order."""
    finished: list[int] = []
    seen, stack = set(), [(entry, False) for entry in callees]  # so main is finished last
    while stack:
        entry, is_done = stack.pop()
        if is_done:
            finished.append(entry)
        elif entry not in seen:
            seen.add(entry)
            stack += [(entry, True), *((callee, False) for callee in sorted(callees[entry]))]
    return finished[::-1]


def _column(
    boxes: Boxes, links: Links, sides: tuple[int, int], alt: str, legend: viz.Legend
) -> list[viz.Picture]:
    """Boxes of text joined by arrows, in as many pictures as their height needs."""
    left, right = sides
    tops, bottoms, cuts = {}, {}, [0.0]
    words, y = [], 4.0
    fits = sum(LINE * len(lines) + 6 + GAP for lines in boxes.values()) < TALLEST - y
    for key, lines in boxes.items():
        tops[key] = y
        for line in lines:
            if not fits and y + 2 * LINE + GAP - cuts[-1] > TALLEST * WIDTH / WIDEST:
                cuts.append(y + 3 if y > tops[key] else y - 2)
            words.append((y + LINE / 2 + 3, line))
            y += LINE
        bottoms[key], y = y + 6, y + 6 + GAP
    marks: list[Mark] = [Box((left, tops[key]), (right, bottoms[key]), FLOOR) for key in boxes]
    for source, target in links:
        start, end = bottoms[source], tops[target]
        if end - start == GAP:
            marks.append(Line([(left + 30, start), (left + 30, end)], SKY, arrow=True))
        elif end > start:
            marks.append(Line(_arc(right, WIDTH - 4, start - 6, end + 8), SKY, 1.5, arrow=True))
        else:
            marks.append(Line(_arc(left, 4, start - 4, end + 4), ORANGE, 1.5, arrow=True))
    pages: list[viz.Picture] = []
    for top, bottom in pairwise([*cuts, y]):
        scale = min(WIDEST / WIDTH, TALLEST / (bottom - top))
        page = viz.Animation(alt=alt, legend=legend, bounds=(0, top, WIDTH, bottom))
        shown = ((at, line) for at, line in words if top < at < bottom)
        text = (
            Text((left + 6, at), line, INK, LETTER * scale, "left", False) for at, line in shown
        )
        page.draw(*marks, *text)
        pages.append(page.still())
    return pages


def _arc(side: float, limit: float, start: float, end: float) -> list[viz.Place]:
    """Half an ellipse. A longer one bulges further towards `limit`, so that arcs nest."""
    middle, reach = (start + end) / 2, (end - start) / 2
    bulge = (limit - side) * (0.2 + 0.8 * abs(reach) / (abs(reach) + 80))
    angles = (math.pi * step / 24 for step in range(25))
    return [(side + bulge * math.sin(a), middle - reach * math.cos(a)) for a in angles]


class Session:
    """A debugger on whichever program is chosen, and the last things that it said."""

    def __init__(self) -> None:
        self.chosen: tuple[str, str] | None = None
        self.console: Console | None = None
        self.said: deque[str] = deque(maxlen=3)

    def view(self, program: str, pasted: str) -> list[str]:
        if not self.console or self.chosen != (program, pasted):
            self.restart()
            self.console = _console(int(program.removeprefix("Day ")), pasted)
            self.chosen = program, pasted
        do = self.console.do
        return [do("list ip 5"), f"{do('info')}\n{do('stack')}", *self.said]

    def send(self, line: str) -> None:
        if self.console and line.strip():
            self.said.appendleft(f"(debug) {line}\n{self.console.do(line)}")

    def restart(self) -> None:
        self.console = None
        self.said.clear()


def _console(day: int, pasted: str) -> Console:
    debugger = Debugger(parse_program(tidy(pasted.strip() or aoclib.load(day))))
    debugger.patience = 250_000  # A page should answer within seconds.
    console = Console(debugger, in_ascii=day in TEXT_DAYS and not pasted.strip())
    console.most_outputs = 3000 if console.in_ascii else 30
    return console


def debugger(day: int) -> viz.Controls:
    session = Session()
    moves = ("Back", "Step", "Next", "Continue", "Help")
    buttons = {move: partial(session.send, move.lower()) for move in moves}
    return viz.Controls(
        session.view,
        "Press Step, or type a command. The latest reply comes first.",
        buttons={**buttons, "Restart": session.restart},
        program=viz.Choice(f"Day {day}", [f"Day {day}" for day in INTCODE_DAYS]),
        pasted=viz.TextBox("", "Or paste a program", lines=2),
        command=viz.Command(session.send, example="until -1"),
    )
