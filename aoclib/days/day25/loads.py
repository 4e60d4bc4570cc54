"""Finding the load that day 25's floor wants. A load is an integer, with a bit for each item.

Loads are weighed in Gray code order, and each verdict rules out every load that must be wrong in
the same way.
"""

from collections.abc import Callable, Iterator

from aoclib import limits
from aoclib.days.day25.replies import PASSWORD, VERDICT, listen
from aoclib.days.day25.ship import SAFE, Droid
from aoclib.intcode import protocol_error

TOO_LIGHT, TOO_HEAVY, RIGHT = "too light", "too heavy", "right"


def gray_code(bits: int) -> list[int]:
    """Every number of `bits` bits, in an order in which neighbours differ in just one."""
    limits.require("states", 2**bits, f"{bits} safe items make too many loads.")
    return [number ^ number >> 1 for number in range(2**bits)]


@limits.capped("steps", "The loads take too long to sort through.", lambda done: len(done[2]))
def weighings(count: int, weigh: Callable[[int], str]) -> Iterator[tuple[int, str, list[int]]]:
    """Each load weighed, its verdict, and the loads then left. Bit i of a load is item i."""
    load = everything = 2**count - 1
    loads = [everything ^ dropped for dropped in gray_code(count)]
    while loads:
        # The next in Gray order if that is one change away, or else whichever needs fewest.
        changes = [(load ^ other).bit_count() for other in loads]
        load = loads[changes.index(min(changes))]
        verdict = weigh(load)
        if verdict == TOO_HEAVY:
            loads = [other for other in loads if load & ~other]  # it must lose something
        elif verdict == TOO_LIGHT:
            loads = [other for other in loads if other & ~load]  # it must gain something
        else:
            loads = []
        yield load, verdict, loads


class Scales:
    """Weighs any load for a droid that stands next to the floor with all the safe items."""

    def __init__(self, droid: Droid) -> None:
        assert droid.floor
        self.machine, self.door = droid.machine.copy(), droid.floor[1]
        self.items = droid.found(SAFE)
        self.held: int = 2 ** len(self.items) - 1
        self.password: int | None = None

    def weigh(self, load: int) -> str:
        for bit, item in enumerate(self.items):
            if (load ^ self.held) >> bit & 1:
                self.machine.talk(f"take {item}" if load >> bit & 1 else f"drop {item}")
        self.held = load
        reply = listen(self.machine.copy(), self.door, VERDICT)
        if verdict := VERDICT.search(reply):
            # The voice speaks of the other droids: if they are heavier, ours is too light.
            return TOO_LIGHT if verdict[1] == "heavier" else TOO_HEAVY
        if not (password := PASSWORD.search(reply)):
            raise protocol_error(25, "the floor gives neither a verdict nor a password")
        self.password = int(password[1])
        return RIGHT
