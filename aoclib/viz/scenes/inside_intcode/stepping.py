"""The debugger as a control."""

import re
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from aoclib import viz
from aoclib.errors import InputError
from aoclib.intcode.debugger import Console, Debugger
from aoclib.intcode.mapping.text import PRINTABLE
from aoclib.viz.scenes.inside_intcode.shelf import Programs, Shelf

PATIENCE = 250_000  # instructions, since a page should answer within seconds
TEXT_DAYS = 17, 21, 25
MOST_NUMBERS, MOST_CHARACTERS = 30, 3000  # to show after one move
GLANCE = 8  # outputs, by which a pasted program is taken to print text or numbers


class Session:
    """A debugger on whichever program is chosen, and the last things that it said."""

    def __init__(self, shelf: Shelf) -> None:
        self.shelf, self.choice, self.whose = shelf, shelf.choice(), ""
        self.console: Console | None = None
        self.said: deque[str] = deque(maxlen=3)

    def view(self, **_: str) -> list[str]:
        if self.choice != (choice := self.shelf.choice()):
            self.choice = choice
            self.restart()
        if not self.console:
            day, program, self.whose = self.shelf.take()
            in_ascii = day in TEXT_DAYS if day else _prints_text(program)
            self.console = Console(Debugger(program), in_ascii=in_ascii)
            self.console.debugger.patience = PATIENCE
        do = self.console.do
        return [f"{self.whose}\n{do('list ip 5')}", f"{do('info')}\n{do('stack')}", *self.said]

    def send(self, line: str) -> None:
        if not (self.console and line.strip()):
            return
        self.console.most_outputs = MOST_CHARACTERS if self.console.in_ascii else MOST_NUMBERS
        reply = self.console.do(line)
        if self.console.has_quit:
            self.restart()
            reply = "That run is over, and the program is back at its start."
        self.said.appendleft(f"(debug) {line}\n{reply}")

    def restart(self) -> None:
        self.console = None
        self.said.clear()


def _prints_text(program: Sequence[int]) -> bool:
    """Whether its first outputs, before any input, are printable and like words or a picture."""
    trial = Debugger(program)
    trial.patience, outputs = PATIENCE // 5, trial.machine.outputs
    with suppress(InputError):  # The reader will meet the fault when they step to it.
        trial.resume(lambda: len(outputs) == GLANCE)
    text = "".join(PRINTABLE.get(value, "\0") for value in outputs)
    return "\0" not in text and bool(re.search(r"[A-Za-z]{3}|[#.]{3}|.\n|\n\n", text))


def debugger(day: int, held: Programs | None = None) -> viz.Controls:
    """It opens on that day's program. `held` has the programs of the notebook's cells, by day."""
    shelf = Shelf(day, held)
    session = Session(shelf)
    moves = ("Back", "Step", "Next", "Continue", "Help")
    buttons = {move: partial(session.send, move.lower()) for move in moves}
    return viz.Controls(
        session.view,
        "Press Step, or type a command. The latest reply comes first.",
        buttons={**buttons, "Restart": session.restart},
        program=shelf.menu,
        pasted=shelf.box,
        command=viz.Command(session.send, example="until -1"),
    )
