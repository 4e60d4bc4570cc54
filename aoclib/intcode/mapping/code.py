"""Tell a program's code from its data.

Nothing marks the difference, so the surest evidence goes first, and no cell is claimed twice:
what jumps, calls and jump tables reach from address 0, then text, then runs of instructions whose
address the program holds, and last any other run that is unlikely to be chance.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from aoclib import limits
from aoclib.intcode.instructions import ADD, POSITION, RELATIVE
from aoclib.intcode.mapping.instruction import Instruction, instruction_at
from aoclib.intcode.mapping.text import Text, find_text

LONGEST_CALL = 8  # instructions from storing the return address to the jump
TELLING = 1000  # Data is mostly smaller, so an opcode of four digits is seldom chance.


class Run(NamedTuple):
    """The instructions from some address to the next jump or halt."""

    length: int = 0
    with_modes: int = 0
    is_telling: bool = False


class Code:
    def __init__(self, program: Sequence[int]) -> None:
        self.program = program
        self.instructions: dict[int, Instruction] = {}
        self.texts: dict[int, Text] = {}
        self.owners: dict[int, int] = {}  # for each cell of either, where it starts
        self.written: dict[int, Instruction] = {}  # cells that are named for a result, and by what
        self.calls: dict[int, int] = {}  # from the jump to where it comes back
        self.call_starts: set[int] = set()  # the instructions that store those return addresses
        self.return_slots: dict[int, int] = {}  # for each call, the n of the [rb+n] that holds it
        self.constants: set[int] = set()  # that the code stores, apart from return addresses
        self.indirect: set[int] = set()  # instructions that lead to an address that is worked out
        self.tables: dict[int, set[int]] = {}  # for some of those, the choices
        self._table_cells: set[int] = set()
        self._room = limits.Budget("tokens", "Too much of the program reads as code to map it.")
        self._follow(0)
        self._follow_tables()
        for text in list(find_text(program, self.owners)):
            self.texts[text.address] = text
            self._claim(text)
        self._guess()

    def target(self, instruction: Instruction) -> int | None:
        """Where it may jump to, if it says so itself."""
        is_live = instruction.is_jump and self.verb(instruction) != "nothing"
        return instruction.operands[1].fixed(self.written) if is_live else None

    def verb(self, instruction: Instruction) -> str:
        return instruction.plain(self.written)[0]

    def goes_on(self, instruction: Instruction) -> bool:
        return self.verb(instruction) not in ("jump", "halt")

    def is_return(self, instruction: Instruction) -> bool:
        is_plain_jump = instruction.is_jump and instruction.address not in self.calls
        return (
            is_plain_jump
            and instruction.operands[1].mode == RELATIVE
            and instruction.operands[1].parameter in {0, *self.return_slots.values()}
        )

    def exits(self, instruction: Instruction) -> list[int]:
        """The known addresses that can follow it, with a call taken as one step."""
        place = self.calls.get(instruction.address, self.target(instruction))
        return self._and_onwards(place, instruction)

    def data(self) -> set[int]:
        """The numbers that are neither code nor text."""
        return {number for at, number in enumerate(self.program) if at not in self.owners}

    def _and_onwards(self, place: int | None, instruction: Instruction) -> list[int]:
        onwards = [instruction.end] if self.goes_on(instruction) else []
        return onwards if place is None else [place, *onwards]

    def _claim(self, thing: Instruction | Text) -> None:
        self.owners.update(dict.fromkeys(range(thing.address, thing.end), thing.address))

    def _unclaimed(self, address: int) -> Instruction | None:
        is_free = address not in self.owners and address not in self._table_cells
        found = instruction_at(self.program, address) if is_free else None
        return found if found and self.owners.keys().isdisjoint(range(address, found.end)) else None

    def _is_code(self, address: int) -> bool:
        return address in self.instructions or bool(self._unclaimed(address))

    def _follow(self, start: int) -> None:
        """Claim all that can be reached from `start`, going straight on before taking any jump."""
        waiting = [start]
        while waiting:
            if not (instruction := self._unclaimed(waiting.pop())):
                continue
            self._room.charge(instruction.end - instruction.address)
            self.instructions[instruction.address] = instruction
            self._claim(instruction)
            if (constant := instruction.constant) is not None:
                if jump := self._call_after(instruction):
                    self.calls[jump.address] = constant
                    self.call_starts.add(instruction.address)
                    slot = instruction.operands[2]
                    if slot.mode == RELATIVE and self.return_slots.get(jump.address) != 0:
                        self.return_slots[jump.address] = slot.parameter
                    waiting.append(constant)
                else:
                    self.constants.add(constant)
            if (cell := instruction.writes) is not None:
                self.written[cell] = instruction
                if rewritten := self.instructions.get(self.owners.get(cell, -1)):
                    waiting += self._leads(rewritten)
            waiting += self._leads(instruction)

    def _leads(self, instruction: Instruction) -> list[int]:
        target, end = self.target(instruction), instruction.end
        if instruction.is_jump:
            if target is None and self.verb(instruction) != "nothing":
                self.indirect.add(instruction.address)
        elif self.goes_on(instruction) and end in self.written and not self._is_code(end):
            self.indirect.add(instruction.address)  # The next opcode is made as the program runs.
            return [end + 4]  # Most instructions are that long.
        return self._and_onwards(target, instruction)

    def _call_after(self, store: Instruction) -> Instruction | None:
        """The jump that makes a call, if `store` puts away its return address."""
        is_usual = store.operands[2].is_return_slot
        following: Instruction | None = store
        for _ in range(LONGEST_CALL if store.operands[2].mode == RELATIVE else 1):
            following = following and instruction_at(self.program, following.end)
            if following and following.is_jump:
                callee = instruction_at(self.program, following.operands[1].fixed() or -1)
                opens_frame = callee and callee.frame > 0 and self.verb(following) == "jump"
                is_call = store.constant == following.end or (is_usual and opens_frame)
                return following if is_call else None
        return None

    def _follow_tables(self) -> None:
        for jump in sorted(self.indirect):
            for cell in self._table(self.instructions[jump]):
                entry = self.program[cell]
                is_taken = cell in self.owners or cell in self._table_cells
                if is_taken or entry == 0 or not self._is_code(entry):
                    break
                self._table_cells.add(cell)
                self.tables.setdefault(jump, set()).add(entry)
                self._follow(entry)

    def _table(self, jump: Instruction) -> range:
        """The cells that it may read its target from, if it is given a constant plus an index."""
        if jump.is_jump and jump.operands[1].mode == POSITION:
            setter = self.written.get(jump.operands[1].cell)
            if setter and setter.opcode == ADD:
                first = max(operand.fixed(self.written) or 0 for operand in setter.operands)
                return range(first, len(self.program) if first else 0)
        return range(0)

    def _guess(self) -> None:
        """Find the code that is reached only through a pointer, or not at all."""
        runs, held = self._runs(), self.data() | self.constants
        jumps_anywhere = any(
            not self.is_return(self.instructions[at])
            for at in self.indirect.difference(self.calls, self.tables)
        )
        calls_anywhere = not self.indirect.isdisjoint(self.calls)

        def doubt(at: int) -> tuple[bool, int, int]:
            # Data just before real code can read as more of it, so the later pointer is the surer.
            return at not in held, -runs[at].with_modes, -at if at in held else at

        for start in sorted(runs, key=doubt):
            if not (run := runs.get(start)):
                continue
            if start in held:
                is_named = calls_anywhere and start in self.constants
                is_likely = run.is_telling or jumps_anywhere or is_named
            else:
                is_likely = run.is_telling or (jumps_anywhere and run.length > 1)
            is_target = jumps_anywhere and start in held
            if is_likely and self._is_sound(list(self._take(start, runs)), is_target):
                self._follow(start)

    def _runs(self) -> dict[int, Run]:
        runs: dict[int, Run] = {}
        for at in reversed(range(len(self.program))):
            if (found := self._unclaimed(at)) and _is_plausible(found):
                self._room.charge()
                is_last = not self.goes_on(found) or found.end in self.instructions
                if rest := Run() if is_last else runs.get(found.end):
                    runs[at] = Run(
                        rest.length + 1,
                        rest.with_modes + (self.program[at] >= 100),
                        rest.is_telling or self.program[at] >= TELLING,
                    )
        return runs

    def _take(self, at: int, runs: dict[int, Run]) -> Iterator[Instruction]:
        """What is still free of the run from `at`. No part of a run is tried twice."""
        while runs.pop(at, None) and (instruction := self._unclaimed(at)):
            yield instruction
            at = instruction.end if self.goes_on(instruction) else -1

    def _is_sound(self, run: list[Instruction], is_target: bool) -> bool:
        """A run ends by itself, or leads into known code. So may data, which has few modes."""
        if not run or not self.goes_on(run[-1]):
            return bool(run)
        has_modes = self.program[run[0].address] >= 100
        return run[-1].end in self.instructions and (has_modes or is_target)


def _is_plausible(instruction: Instruction) -> bool:
    addresses = (each.parameter for each in instruction.operands if each.mode == POSITION)
    return instruction.is_tidy and min(addresses, default=0) >= 0
