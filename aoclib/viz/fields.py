"""What a reader can change in a control, as plain data. Jupyter and the site each draw it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from aoclib.grid import Point
from aoclib.viz.colours import FLOOR, Colour, ink_on

Rows = tuple[str, ...]
Tap = Callable[[Rows, Point], Sequence[str]]


class Field:
    value: Any
    label: str

    def take(self, value: Any) -> None:
        """Hold the value that the reader has chosen."""
        self.value = value

    def describe(self) -> dict[str, Any]:
        """All that is needed to draw it, fit for JSON."""
        data = {name: value for name, value in vars(self).items() if not callable(value)}
        return {"kind": type(self).__name__.lower(), **data}


@dataclass
class Slider(Field):
    value: int
    low: int
    high: int
    label: str = ""

    def __post_init__(self) -> None:
        self.take(self.value)

    def take(self, value: Any) -> None:
        self.value = max(self.low, min(int(value), self.high))


@dataclass
class Choice(Field):
    value: str
    options: Sequence[str]
    label: str = ""

    def __post_init__(self) -> None:
        self.options = list(self.options)


@dataclass
class TextBox(Field):
    value: str
    label: str = ""
    lines: int = 1


@dataclass
class Command(Field):
    """A line that is sent by Enter, and then cleared. The view is not given it."""

    send: Callable[[str], object]
    label: str = ""
    example: str = ""

    def take(self, value: Any) -> None:
        self.send(value)


@dataclass
class Tiles(Field):
    """A small map made of buttons. `tap(rows, point)` gives the rows after a click."""

    value: Sequence[str]
    tap: Tap
    colours: Mapping[str, Colour]
    label: str = ""
    names: Mapping[str, str] = field(default_factory=dict)  # of the marks, for screen readers

    def __post_init__(self) -> None:
        self.take(self.value)

    def take(self, value: Any) -> None:
        self.value = tuple(value)

    def describe(self) -> dict[str, Any]:
        tiles = [[self._tile(mark) for mark in row] for row in self.value]
        return {"kind": "tiles", "label": self.label, "value": list(self.value), "tiles": tiles}

    def _tile(self, mark: str) -> dict[str, str]:
        colour = self.colours.get(mark, FLOOR)
        text = mark if mark.isalnum() or mark == "@" else ""
        name = self.names.get(mark, mark)
        return {"colour": colour, "ink": ink_on(colour), "text": text, "name": name}


def cycle(marks: str) -> Tap:
    """A tap that turns a tile into the next of `marks`, and leaves any other tile alone."""
    following = dict(zip(marks, marks[1:] + marks[0], strict=True))

    def tap(rows: Rows, point: Point) -> Rows:
        x, y = point
        row = rows[y][:x] + following.get(rows[y][x], rows[y][x]) + rows[y][x + 1 :]
        return (*rows[:y], row, *rows[y + 1 :])

    return tap


@dataclass
class Clock:
    """Once started, calls `tick` every few `seconds`, until that returns False."""

    tick: Callable[[], object]
    seconds: float = 0.2
    running: bool = False
