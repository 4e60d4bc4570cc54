"""Lay an animation out in pixels, in the one form that player.js and poster.py both draw."""

import math
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, pairwise
from typing import Any, NamedTuple, TypedDict

from aoclib.grid import Point
from aoclib.viz.colours import INK, PAPER, Colour, ink_on
from aoclib.viz.marks import Box, Dot, Line, Mark, Place, Text, places

Bounds = tuple[float, float, float, float]  # left, top, right, bottom
Shape = list[Any]  # a mark in pixels: its kind, its colour, then what that kind needs

WIDEST, TALLEST = 600, 560
LARGEST_CELL = 48
SMALLEST_GAPPED_CELL = 9
SMALLEST_LABEL = 13
CHARACTER_WIDTH = 0.62  # as a share of the text's size; a little generous


class Changes(NamedTuple):
    """How a frame differs from the one before."""

    caption: str
    cells: dict[Point, Colour]
    labels: dict[Point, str | None]
    drawn: dict[Hashable, Sequence[Mark]]  # marks that stay, by name
    passing: Sequence[Mark]  # marks of this frame alone


class Frame(NamedTuple):
    """`Changes` in pixels."""

    caption: str
    cells: list[int]  # in pairs: how far on from the last changed cell, and a palette index
    labels: list[tuple[int, list[Shape]]]
    drawn: list[tuple[int, list[Shape]]]
    passing: list[Shape]


class Film(TypedDict):
    size: tuple[int, int]
    columns: int
    rows: int
    area: tuple[float, float, float, float]  # of the cells: left, top, width, height
    gap: float  # between cells
    palette: list[Colour]  # the first is the paper
    frames: list[Frame]


class View:
    """The part of the plane that is shown, and its size on the page."""

    def __init__(self, bounds: Bounds, margin: float, has_cells: bool) -> None:
        left, top, right, bottom = bounds
        across, down = (right - left) or 1, (bottom - top) or 1
        self.scale = min((WIDEST - 2 * margin) / across, (TALLEST - 2 * margin) / down)
        if has_cells and self.scale > 3:  # Whole pixels keep all the cells the same size.
            self.scale = min(math.floor(self.scale), LARGEST_CELL)
        self.left, self.top = left - margin / self.scale, top - margin / self.scale
        self.size = (
            max(round(across * self.scale + 2 * margin), 1),
            max(round(down * self.scale + 2 * margin), 1),
        )

    def pixel(self, place: Place) -> list[float]:
        x, y = place
        return [_short((x - self.left) * self.scale), _short((y - self.top) * self.scale)]

    def shapes(self, marks: Iterable[Mark]) -> list[Shape]:
        return [shape for mark in marks for shape in self._shapes(mark)]

    def label(self, point: Point, text: str, ground: Colour) -> Text:
        """Text that fits in its cell if it can be read there, and otherwise spills over."""
        size = self.scale * min(0.62, 0.9 / (CHARACTER_WIDTH * len(text)))
        if size < SMALLEST_LABEL - 3:
            return Text(point, text, INK, SMALLEST_LABEL)
        return Text(point, text, ink_on(ground), _short(min(size, 22)), halo=False)

    def _shapes(self, mark: Mark) -> Iterator[Shape]:
        pixels = [self.pixel(place) for place in places(mark)]
        flat = [value for pixel in pixels for value in pixel]
        if isinstance(mark, Text):
            halo = mark.halo and ink_on(mark.colour) == PAPER
            yield ["text", mark.colour, mark.size, *flat, mark.text, mark.align, halo]
        elif isinstance(mark, Dot):
            yield ["dot", mark.colour, mark.width, *flat, _short(mark.radius)]
        elif isinstance(mark, Box):
            (left, right), (top, bottom) = sorted(flat[::2]), sorted(flat[1::2])
            yield ["box", mark.colour, mark.width, left, top, right, bottom]
        elif len(pixels) > 1:
            yield ["line", mark.colour, mark.width, *flat]
            if mark.arrow:
                yield ["line", mark.colour, mark.width, *_arrowhead(mark, *pixels[-2:])]


def lay_out(changes: Sequence[Changes], bounds: Bounds | None, gaps: bool) -> Film:
    """The film of these frames, in a view that fits them all unless `bounds` says otherwise."""
    points = {point for frame in changes for point in frame.cells}
    left, top, right, bottom = map(int, _box(points))
    columns, rows = (right - left + 1, bottom - top + 1) if points else (0, 0)
    corners = [(left - 0.5, top - 0.5), (right + 0.5, bottom + 0.5)] if points else []
    view = View(bounds, 0, bool(points)) if bounds else _fit(changes, corners)

    palette = {PAPER: 0}
    names: dict[Hashable, int] = {}
    ground: dict[Point, Colour] = {}
    texts: dict[Point, str | None] = {}
    frames = []
    for frame in changes:
        cells, last = [], 0
        for index, colour in sorted(
            ((y - top) * columns + x - left, colour) for (x, y), colour in frame.cells.items()
        ):
            cells += [index - last, palette.setdefault(colour, len(palette))]
            last = index
        ground |= frame.cells
        texts |= frame.labels
        labels: dict[Hashable, Sequence[Mark]] = {}
        # A label's ink depends on its cell, so it is written again when the cell is painted.
        for point in sorted(frame.labels.keys() | (texts.keys() & frame.cells.keys())):
            text = texts[point]
            labels[point] = [view.label(point, text, ground.get(point, PAPER))] if text else []
        written, drawn = (_numbered(groups, names, view) for groups in (labels, frame.drawn))
        frames.append(Frame(frame.caption, cells, written, drawn, view.shapes(frame.passing)))

    x, y = view.pixel((left - 0.5, top - 0.5))
    return Film(
        size=view.size,
        columns=columns,
        rows=rows,
        area=(x, y, _short(columns * view.scale), _short(rows * view.scale)),
        gap=(2 if view.scale >= 24 else 1) if gaps and view.scale >= SMALLEST_GAPPED_CELL else 0,
        palette=list(palette),
        frames=frames,
    )


def stills(film: Film, indexes: Iterable[int]) -> Iterator[Film]:
    """Some frames, in rising order, each as a film of its own with nothing before it."""
    cells: dict[int, int] = {}
    labels: dict[int, list[Shape]] = {}
    drawn: dict[int, list[Shape]] = {}
    for before, index in pairwise([-1, *indexes]):
        for frame in film["frames"][before + 1 : index + 1]:
            cells.update(zip(accumulate(frame.cells[::2]), frame.cells[1::2], strict=True))
            labels.update(frame.labels)
            drawn.update(frame.drawn)
        steps = pairwise([0, *sorted(cells)])
        flat = [number for last, cell in steps for number in (cell - last, cells[cell])]
        whole = frame._replace(cells=flat, labels=list(labels.items()), drawn=list(drawn.items()))
        yield {**film, "frames": [whole]}


def _numbered(
    groups: Mapping[Hashable, Sequence[Mark]], names: dict[Hashable, int], view: View
) -> list[tuple[int, list[Shape]]]:
    return [(names.setdefault(name, len(names)), view.shapes(groups[name])) for name in groups]


def _fit(changes: Sequence[Changes], corners: Sequence[Place]) -> View:
    """The view that holds every cell, label and mark."""
    marks = [mark for frame in changes for mark in frame.passing]
    marks += [mark for frame in changes for group in frame.drawn.values() for mark in group]
    spots = [place for mark in marks for place in places(mark)]
    spots += [point for frame in changes for point in frame.labels]
    left, top, right, bottom = _box([*corners, *spots])
    held: list[Place] = [(left, top), (right, bottom)]
    margin = 8 if spots else 0
    view = View(_box(held), margin, bool(corners))
    # Text and dots are sized in pixels, so the room they need depends on the scale it decides.
    sized = {mark for mark in marks if isinstance(mark, Text | Dot)}
    for _ in range(3):
        reach = [place for mark in sized for place in _reach(mark, view.scale)]
        view = View(_box(held + reach), margin, bool(corners))
    return view


def _reach(mark: Text | Dot, scale: float) -> tuple[Place, Place]:
    """Two opposite corners of the room that a mark takes up."""
    x, y = mark.at
    if isinstance(mark, Dot):
        width = height = 2 * mark.radius / scale
    else:
        width = min(CHARACTER_WIDTH * mark.size * len(mark.text), WIDEST / 2) / scale
        height = mark.size / scale
        x += {"left": 0.5, "center": 0, "right": -0.5}[mark.align] * width
    return (x - width / 2, y - height / 2), (x + width / 2, y + height / 2)


def _box(spots: Iterable[Place]) -> Bounds:
    xs, ys = zip(*(list(spots) or [(0, 0)]), strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _arrowhead(line: Line, start: list[float], tip: list[float]) -> list[float]:
    """Barb, tip, barb."""
    back = math.atan2(start[1] - tip[1], start[0] - tip[0])
    length = 5 + 2 * line.width
    one, other = (
        [_short(tip[0] + length * math.cos(angle)), _short(tip[1] + length * math.sin(angle))]
        for angle in (back - 0.5, back + 0.5)
    )
    return [*one, *tip, *other]


def _short(value: float) -> float:
    """`value` to a quarter of a pixel, so that it packs well and is the same on every machine."""
    quarters = round(value * 4)
    return quarters / 4 if quarters % 4 else quarters // 4
