"""Which program a control holds: a day's, or one that the reader has pasted."""

from collections.abc import Mapping, Sequence
from contextlib import redirect_stdout
from io import StringIO
from typing import NamedTuple

from aoclib import viz
from aoclib.days import INTCODE_DAYS
from aoclib.errors import InputError
from aoclib.intcode import parse_program
from aoclib.reading.text import tidy

PASTED = "The pasted program"

Programs = Mapping[int, Sequence[int]]  # by day


class Chosen(NamedTuple):
    day: int | None  # None for a pasted program
    program: Sequence[int]
    whose: str  # a sentence for the reader


class Shelf:
    """A menu and a box to paste in. The menu always names the program that is in use.

    `held` has the programs that the notebook's cells use, which come before any file.
    """

    def __init__(self, day: int, held: Programs | None) -> None:
        self.days = {f"Day {each}": each for each in sorted(INTCODE_DAYS)}
        self.menu = viz.Choice(f"Day {day}", [*self.days, PASTED])
        self.box = viz.TextBox("", "Or paste a program", lines=2)
        self.held, self.first, self.last_pasted = held or {}, self.menu.value, ""

    def choice(self) -> tuple[str, str]:
        """A value that changes whenever another program is wanted. A new paste chooses itself."""
        pasted = self.box.value.strip()
        if pasted != self.last_pasted and (pasted or self.menu.value == PASTED):
            self.menu.value = PASTED if pasted else self.first
        self.last_pasted = pasted
        return self.menu.value, pasted if self.menu.value == PASTED else ""

    def take(self) -> Chosen:
        name, pasted = self.choice()
        if name == PASTED:
            if not pasted:
                raise InputError("Paste a program into the box, or choose a day.")
            return Chosen(None, parse_program(tidy(pasted)), f"{PASTED}.")
        if (day := self.days[name]) in self.held:
            return Chosen(day, self.held[day], f"{name}, as in the cells above.")
        with redirect_stdout(StringIO()) as said:  # It finds what a cell would, and says whose.
            text = viz.load(day)
        return Chosen(day, parse_program(text), f"{name}. {said.getvalue().strip()}")
