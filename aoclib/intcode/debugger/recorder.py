"""A machine that can run backwards.

Apart from `ip`, an instruction changes one thing: a cell, the base, the outputs or the calls in
progress. So three values are enough to undo it: where it stood, the cell, and what that replaced.
"""

from array import array
from collections.abc import Sequence
from typing import Any, NamedTuple, Self

from aoclib.errors import InputError
from aoclib.intcode.instructions import ADJUST_BASE, INPUT, JUMP_IF_FALSE, JUMP_IF_TRUE, OUTPUT
from aoclib.intcode.watched import Watched

NO_CELL = BY_HAND = -1
MOST_REMEMBERED = 3_000_000  # instructions, of about 50 bytes each. Then the older half goes.
BITS_PER_RECORD = 256  # A wide number takes the room of several.


class Call(NamedTuple):
    """A call in progress, and through `outer` those that it is inside."""

    entry: int
    back: int  # the return address
    base: int
    depth: int
    outer: "Call | None"


class Write(NamedTuple):
    ip: int  # or BY_HAND
    old: int
    steps_ago: int


class Recorder(Watched):
    """`undo` takes back an instruction, along with any cells that were set by hand after it."""

    def __init__(self, program: Sequence[int]) -> None:
        super().__init__(program)
        self.call: Call | None = None
        self.wrote = NO_CELL  # by the latest instruction to be done or undone
        self.replaced = 0
        self.forget()

    def forget(self) -> None:
        """Start the record here."""
        self.first = self.executed  # the earliest moment that can be gone back to
        self._ips, self._cells = array("q"), array("q")
        self._olds: list[Any] = []
        self._size = 0

    def copy(self) -> Self:
        twin = super().copy()
        twin.forget()
        return twin

    def step(self) -> None:
        ip, base = self.ip, self.base
        self.wrote, self.waiting = NO_CELL, False
        super().step()
        if self.wrote != NO_CELL:
            self._note(ip, self.wrote, self.replaced)
        elif self.memory[ip] % 100 == ADJUST_BASE:
            self._note(ip, NO_CELL, base)
        elif not self.waiting:
            self._note(ip, NO_CELL, self.call)
            if self.memory[ip] % 100 in (JUMP_IF_TRUE, JUMP_IF_FALSE):
                self._track_calls(ip + 3)
            elif self.memory[ip] % 100 == OUTPUT and len(self.outputs) > self.limits.outputs:
                raise self._past_limit("outputs", "gives endless output")

    def store(self, address: int, value: int) -> None:
        try:
            old = self[address]
            super().store(address, value)
        except InputError:
            if self[self.ip] % 100 == INPUT:
                self.inputs.appendleft(value)  # A fault leaves everything as it was.
            raise
        self.wrote, self.replaced = address, old

    def __setitem__(self, address: int, value: int) -> None:
        old = self[address]
        super().store(address, value)
        self._note(BY_HAND, address, old)

    def undo(self) -> bool:
        """Go back one instruction, if the record reaches so far."""
        if self.executed == self.first:
            return False
        memory, ip = self.memory, BY_HAND
        while ip == BY_HAND:
            ip, cell, old = self._ips.pop(), self._cells.pop(), self._olds.pop()
            self._size -= _room(old)
            if cell != NO_CELL:
                new, memory[cell] = memory[cell], old
        opcode = memory[ip] % 100
        if opcode == INPUT:
            self.inputs.appendleft(new)
        elif opcode == OUTPUT:
            del self.outputs[-1:]
        elif opcode == ADJUST_BASE:
            self.base = old
        elif cell == NO_CELL:
            self.call = old
        self.ip, self.wrote, self.halted, self.waiting = ip, cell, False, False
        self.executed -= 1
        return True

    def last_write(self, address: int) -> Write | None:
        """The latest change to a cell that is still on record."""
        steps = 0
        records = zip(reversed(self._ips), reversed(self._cells), reversed(self._olds), strict=True)
        for ip, cell, old in records:
            steps += ip != BY_HAND
            if cell == address >= 0:
                return Write(ip, old, steps)
        return None

    def _track_calls(self, onwards: int) -> None:
        """A jump is a call if the address after it is in [rb+0], and a return if it goes there."""
        call = self.call
        if call and (self.ip, self.base) == (call.back, call.base):
            self.call = call.outer
        elif self.ip != onwards and self.base >= 0 and self[self.base] == onwards:
            self.call = Call(self.ip, onwards, self.base, call.depth + 1 if call else 1, call)

    def _note(self, ip: int, cell: int, old: object) -> None:
        self._ips.append(ip)
        self._cells.append(cell)
        self._olds.append(old)
        self._size += _room(old)
        if self._size > MOST_REMEMBERED:
            half = len(self._ips) // 2
            self.first += half - self._ips[:half].count(BY_HAND)
            del self._ips[:half], self._cells[:half], self._olds[:half]
            self._size = sum(map(_room, self._olds))


def _room(old: object) -> int:
    return 1 + old.bit_length() // BITS_PER_RECORD if type(old) is int else 1
