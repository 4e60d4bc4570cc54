"""An Intcode program hides the world that it was built from, so each case leaves a note of it."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from aoclib.coach.cases import Case


class World(NamedTuple):
    drawing: str
    part1: Sequence[str] = ()  # the working
    part2: Sequence[str] = ()
    smaller: Callable[[], Iterable[str | Case]] = tuple


_built: dict[str, World] = {}  # Cases are seeded, so another test adds nothing new.


def noted(text: str, world: World) -> str:
    """`text`, which the functions below now know to stand for `world`."""
    _built[text.strip()] = world
    return text


def _world(text: str) -> World:
    return _built.get(text.strip()) or World(text.strip())


def drawing(text: str) -> str:
    return _world(text).drawing


def working(text: str, part: int) -> Sequence[str]:
    return _world(text).part1 if part == 1 else _world(text).part2


def smaller(text: str) -> Iterable[str | Case]:
    return _world(text).smaller()
