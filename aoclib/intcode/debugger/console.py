"""The debugger's typed commands, the same in a terminal and on a page."""

import re
from collections.abc import Callable
from inspect import signature
from itertools import islice

from aoclib.errors import InputError, excerpt
from aoclib.intcode.debugger.moves import Debugger
from aoclib.intcode.debugger.recorder import BY_HAND, Write
from aoclib.intcode.mapping.functions import function_name
from aoclib.intcode.mapping.instruction import instruction_at
from aoclib.intcode.program import ascii_text
from aoclib.reading.parsing import integer

HELP = """\
Forwards
  step [N]      run N instructions (s)
  next          step over a call (n)
  finish        run to the call's end
  until [V]     run until it outputs V
  continue      run on (c)
Backwards
  back [N]      undo N instructions
  reverse       run backwards
  rewind A      to the last write to A
Stops (step, back, rewind ignore them)
  break A       before address A (b)
  watch A       at a write to cell A
  delete [A]    remove A's, or all
Look
  list [A] [N]  N instructions from A
  memory A [N]  N cells from A (m)
  last A        the last write to A
  stack         calls in progress (bt)
  info          ip, base, input, stops
Change
  set A V ...   put values from cell A
  input V ...   queue numbers
  text LINE     queue a line as ASCII
  ascii         show text, or numbers
  quit          leave (q)

A is an address: 12, rb-2, ip, or a
listing's name such as cell12 or fn12.
=> marks the next instruction, and
[12]=7 says that cell 12 now holds 7.
Going back returns inputs to the queue,
and undoes each `set` that it passes."""

SHORT = {"s": "step", "n": "next", "c": "continue", "b": "break", "m": "memory", "bt": "stack"}
SHORT |= {"q": "quit", "h": "help", "?": "help", "exit": "quit"}
ADDRESS = re.compile(r"(?:(rb|ip)|(?:cell|code|text|fn)?([0-9]+))([+-][0-9]+)?")
AS_TYPED = str.maketrans(",\N{MINUS SIGN}\N{EN DASH}", " --")  # for numbers copied from prose
MOST_SHOWN = 1000  # cells, instructions or calls


class Console:
    """`do(line)` carries out one command, and returns what there is to say."""

    def __init__(self, debugger: Debugger, *, in_ascii: bool = False) -> None:
        self.debugger, self.machine, self.in_ascii = debugger, debugger.machine, in_ascii
        self.most_outputs = 10_000  # to show after one move
        self.has_quit = False

    def do(self, line: str) -> str:
        typed, rest = [*line.split(maxsplit=1), "", ""][:2]
        name = SHORT.get(typed.lower(), typed.lower())
        words = [rest] if name == "text" else rest.translate(AS_TYPED).split()
        if not (command := getattr(self, f"do_{name}", None)):
            return f"{excerpt(typed)} is not a command. Type help." if typed else ""
        try:
            signature(command).bind(*words)
        except TypeError:
            return "Write it so:\n" + "\n".join(re.findall(rf"(?m)^  {name}\b.*", HELP) or [name])
        try:
            return str(command(*words))
        except InputError as error:
            return error.cause

    def position(self) -> str:
        """The next instruction, and why it cannot run if it cannot."""
        machine = self.machine
        if machine.halted:
            return f"Halted at {machine.ip}, after {_counted(machine.executed, 'instruction')}."
        waits = "\nIt waits: use input or text." if machine.waiting and not machine.inputs else ""
        return f"=> {self.debugger.line()}{waits}"

    def do_step(self, count: str = "1") -> str:
        return self._move(lambda: self.debugger.step(_count(count)))

    def do_next(self) -> str:
        return self._move(self.debugger.step_over)

    def do_finish(self) -> str:
        return self._move(self.debugger.finish) if self.debugger.depth else "It is not in a call."

    def do_until(self, value: str = "") -> str:
        return self._move(lambda: self.debugger.run_to_output(_number(value) if value else None))

    def do_continue(self) -> str:
        return self._move(self.debugger.resume)

    def do_back(self, count: str = "1") -> str:
        return self._move_back(lambda: self.debugger.back(_count(count)))

    def do_reverse(self) -> str:
        return self._move_back(self.debugger.reverse)

    def do_rewind(self, address: str) -> str:
        write = self._last_write(self._address(address))
        return self._move_back(lambda: self.debugger.back(write.steps_ago + (write.ip == BY_HAND)))

    def do_break(self, address: str) -> str:
        self.debugger.breakpoints.add(cell := self._address(address))
        return f"Breakpoint at {self.debugger.line(cell)}"

    def do_watch(self, address: str) -> str:
        self.debugger.watches.add(cell := self._address(address))
        return f"Watching [{cell}]={self.machine[cell]}"

    def do_delete(self, address: str = "") -> str:
        for stops in self.debugger.breakpoints, self.debugger.watches:
            stops -= {self._address(address)} if address else set(stops)
        return self._stops()

    def do_list(self, address: str = "ip", count: str = "8") -> str:
        at, lines = self._address(address), []
        for _ in range(_count(count, MOST_SHOWN)):
            mark = "=>" if at == self.machine.ip else " *" * (at in self.debugger.breakpoints)
            lines.append(f"{mark:2} {self.debugger.line(at)}")
            instruction = instruction_at(self.machine.memory, at)
            at = instruction.end if instruction else at + 1
        return "\n".join(lines)

    def do_memory(self, address: str, count: str = "1") -> str:
        start = self._address(address)
        cells = range(start, start + _count(count, MOST_SHOWN))
        return " ".join(f"[{cell}]={self.machine[cell]}" for cell in cells)

    def do_last(self, address: str) -> str:
        write = self._last_write(cell := self._address(address))
        writer = "set" if write.ip == BY_HAND else f"the instruction at {write.ip}"
        ago = f"{_counted(write.steps_ago, 'step')} ago"
        return f"[{cell}] went from {write.old} to {self.machine[cell]}, by {writer}, {ago}."

    def do_stack(self) -> str:
        at, lines = self.machine.ip, []
        for call in islice(self.debugger.stack(), MOST_SHOWN):
            lines.append(f"{function_name(call.entry)}, at {at}")
            at = call.back - 3
        hidden = self.debugger.depth - len(lines)
        return "\n".join([*lines, f"and {hidden:,} more" if hidden else f"main, at {at}"])

    def do_info(self) -> str:
        machine = self.machine
        age = _counted(machine.executed, "instruction")
        return f"ip={machine.ip} base={machine.base}, after {age}\n{self._queue()}\n{self._stops()}"

    def do_set(self, address: str, value: str, *more: str) -> str:
        start, values = self._address(address), [_number(each) for each in (value, *more)]
        for cell, number in enumerate(values, start):
            self.machine[cell] = number
        return self.do_memory(str(start), str(len(values)))

    def do_input(self, value: str, *more: str) -> str:
        self.debugger.give([_number(each) for each in (value, *more)])
        return self._queue()

    def do_text(self, line: str) -> str:
        self.debugger.give(line + "\n")
        return self._queue()

    def do_ascii(self) -> str:
        self.in_ascii = not self.in_ascii
        return f"Output is now shown as {'text' if self.in_ascii else 'numbers'}."

    def do_help(self, *_: str) -> str:
        return HELP

    def do_quit(self) -> str:
        self.has_quit = True
        return ""

    def _move(self, move: Callable[[], str | None]) -> str:
        """Make a move, and tell what it output, why it stopped, and where."""
        machine = self.machine
        before, watched = len(machine.outputs), {at: machine[at] for at in self.debugger.watches}
        try:
            reason = move()
        except InputError as error:
            reason = error.cause
        changes = [
            f"[{at}] went from {old} to {machine[at]}."
            for at, old in sorted(watched.items())
            if old != machine[at]
        ]
        lines = [self._output(machine.outputs[before:]), reason, *changes, self.position()]
        return "\n".join(filter(None, lines))

    def _move_back(self, move: Callable[[], str | None]) -> str:
        report = self._move(move)
        if self.machine.executed > self.machine.first:
            return report
        return f"This is the start{' of the record' * bool(self.machine.first)}.\n{report}"

    def _output(self, values: list[int]) -> str:
        hidden, values = len(values) - self.most_outputs, values[-self.most_outputs :]
        cut = f"({hidden:,} outputs not shown)\n" if hidden > 0 else ""
        if self.in_ascii:
            return cut + ascii_text(values).removesuffix("\n")
        return f"{cut}Output: {', '.join(map(str, values))}" if values else ""

    def _last_write(self, cell: int) -> Write:
        if not (write := self.debugger.last_write(cell)):
            raise InputError(f"No write to [{cell}] is on record.")
        return write

    def _queue(self) -> str:
        inputs = self.machine.inputs
        shown = ", ".join(map(str, islice(inputs, 8))) or "none"
        return f"Input queued: {shown}" + f" and {len(inputs) - 8:,} more" * (len(inputs) > 8)

    def _stops(self) -> str:
        breakpoints = ", ".join(map(str, sorted(self.debugger.breakpoints)))
        watches = ", ".join(f"[{cell}]" for cell in sorted(self.debugger.watches))
        return f"Breakpoints: {breakpoints or 'none'}\nWatches: {watches or 'none'}"

    def _address(self, word: str) -> int:
        if match := ADDRESS.fullmatch(word.lower().strip("[]").replace("main", "fn0")):
            register, number, offset = match.groups()
            registers = {"rb": self.machine.base, "ip": self.machine.ip}
            start = registers[register] if register else integer(number)
            if (address := start + _number(offset or "0")) >= 0:
                return address
        raise InputError(f"{excerpt(word)} is not an address. Write one like 12, cell12 or rb-2.")


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def _number(word: str) -> int:
    if not re.fullmatch(r"[+-]?[0-9]+", word):
        raise InputError(f"{excerpt(word)} is not a whole number.")
    return integer(word.removeprefix("+"))


def _count(word: str, most: int | None = None) -> int:
    if (count := _number(word)) < 0:
        raise InputError(f"A count cannot be negative, as {excerpt(word)} is.")
    return min(count, most or count)
