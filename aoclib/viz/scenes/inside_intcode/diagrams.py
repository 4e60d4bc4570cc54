"""A call graph, or a function's blocks, as one column of boxes: it suits a phone at any shape."""

import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from aoclib import viz
from aoclib.intcode.disassembler import Listing
from aoclib.intcode.instructions import INPUT, OUTPUT
from aoclib.intcode.mapping import Function, Map
from aoclib.viz import FLOOR, INK, ORANGE, SKY, Box, Line, Mark, Text
from aoclib.viz.film import TALLEST, WIDEST

WIDTH, LINE, GAP, LETTER, PADDING = 420, 19, 13, 15, 6
MOST_LINES = (TALLEST - 2 * GAP) // LINE  # in a box that fits in one picture

Boxes = Mapping[int, Sequence[str]]
Links = Iterable[tuple[int, int]]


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
    """A block that is too long for any picture becomes several boxes, one leading to the next."""
    listing = Listing(chart)
    entries = {block.start for block in function.blocks}
    boxes: dict[int, list[str]] = {}
    links: list[tuple[int, int]] = []
    for block in function.blocks:
        lines = [f"{each.address}: {listing.meaning(each)}" for each in block.instructions]
        firsts = {block.instructions[at].address: at for at in range(0, len(lines), MOST_LINES)}
        boxes |= {address: lines[at : at + MOST_LINES] for address, at in firsts.items()}
        links += [*pairwise(firsts), *((max(firsts), to) for to in block.next if to in entries)]
    legend = {"goes forwards": Line([], SKY), "goes back": Line([], ORANGE)}
    alt = f"The {len(entries)} blocks of {function.name}, with arrows to those that can follow."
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
    """Boxes of text joined by arrows, cut between boxes into as many pictures as they need."""
    left, right = sides
    tops, bottoms, cuts = {}, {}, [0.0]
    words: list[tuple[float, str]] = []
    y = 4.0
    for key, lines in boxes.items():
        tops[key], bottoms[key] = y, y + LINE * len(lines) + PADDING
        if bottoms[key] + GAP - cuts[-1] > TALLEST:
            cuts.append(y - 2)
        words += [(y + (LINE + PADDING) / 2 + LINE * row, line) for row, line in enumerate(lines)]
        y = bottoms[key] + GAP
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
        page = viz.Animation(
            alt=alt, legend=legend if bottom == y else {}, bounds=(0, top, WIDTH, bottom)
        )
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
