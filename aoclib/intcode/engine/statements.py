"""The body of a trace: Python statements that store, and measure, as little as they can.

Intcode spells `t = a * 37 + b` as two instructions that both write to `t`. So each result is held
back until the next statement, and is never stored if that one replaces it.
"""

import re

from aoclib.intcode.instructions import ADD, LESS_THAN, MULTIPLY
from aoclib.intcode.interpreter import WIDE_BITS

# A wider result than this is handed over. Constants are added to it unmeasured, but no run is long
# enough for that to bring it within 32 bits of WIDE_BITS.
NARROW_BITS = WIDE_BITS // 2
PASSING_BITS = NARROW_BITS + 32  # for a result that is never stored
ADDRESS_BITS = 64
UNUSED_NAME = re.compile(r" = (v\d+)(?= = )(?!.*\1\b)", re.DOTALL)

Value = int | str  # a constant, or a Python expression
Exit = tuple[Value, int, int]  # the next ip, how far the base has moved, and the instructions done


class Body:
    def __init__(self, wide: bool) -> None:
        self.wide = wide  # whether even a copy may be of a number that has to be paid for
        self.most_bits = WIDE_BITS if wide else NARROW_BITS
        self.lines: list[str] = []
        self.bounds: dict[Value, int] = {}  # A value is at most 2 to this power.
        self.comparisons: dict[Value, str] = {}  # for a formula that gives 1 or 0, its condition
        # Its address, its name, its formula, and the state before the work that led to it.
        self.held: tuple[Value, Value, Value, Exit] | None = None

    def text(self) -> str:
        return UNUSED_NAME.sub("", "\n        ".join(self.lines))

    def write(self, line: str) -> None:
        if self.held:
            self.release()
        self.lines.append(line)

    def calculate(self, opcode: int, a: Value, b: Value) -> Value:
        """The formula for an instruction's result."""
        formula: Value
        if opcode not in (ADD, MULTIPLY):
            condition = f"{a} {'<' if opcode == LESS_THAN else '=='} {b}"
            formula, bound = f"1 if {condition} else 0", 0
            self.comparisons[formula] = condition
        elif self.wide:
            formula, bound = f"{a} {'+' if opcode == ADD else '*'} {b}", 2 * WIDE_BITS
        elif opcode == MULTIPLY:
            formula, bound = times(a, b), self.bound(a) + self.bound(b)
        elif isinstance(a, str) and isinstance(b, str):
            formula, bound = f"{a} + {b}", max(self.bound(a), self.bound(b)) + 1
        else:
            formula = plus(a, b) if isinstance(b, int) else plus(b, int(a))
            bound = max(self.bound(a), self.bound(b))
            bound += bound < NARROW_BITS and 0 not in (a, b)
        self.bounds[formula] = bound
        return formula

    def bound(self, value: Value) -> int:
        if isinstance(value, str):
            return self.bounds.get(value, NARROW_BITS)
        return (abs(value) - 1).bit_length() if value else 0

    def hold(self, address: Value, formula: Value, before: Exit) -> Value:
        """Put off storing `formula` at `address`, and return what to call it from now on."""
        name = formula if is_simple(formula) else f"v{before[2]}"
        if self.held:
            old_address, old_name, old_formula, earlier = self.held
            if old_address != address or self.bound(old_name) > PASSING_BITS:
                self.release()
            else:
                before = earlier
                if old_name != old_formula:
                    self.lines.append(f"{old_name} = {old_formula}")
        self.bounds[name] = self.bound(formula)
        self.held = address, name, formula, before
        return name

    def release(self, is_address: bool = False) -> None:
        """Store the result that is held, or give up if it is too wide, or is a bad address."""
        assert self.held
        (address, name, formula, before), self.held = self.held, None
        if is_address or self.bound(name) > self.most_bits:
            value = f"({name})" if name == formula else f"({name} := {formula})"
            if is_address:
                self.lines.append(f"if not 0 <= {value} < size: {leave(*before)}")
            else:
                self.lines.append(f"if {value}.bit_length() > {self.most_bits}: {leave(*before)}")
            formula, self.bounds[name] = name, ADDRESS_BITS if is_address else NARROW_BITS
        self.lines.append(f"m[{address}] = {name}" + ("" if name == formula else f" = {formula}"))

    def require_address(self, value: Value, before: Exit) -> Value:
        """Give up unless `value` is an address in memory, and return what to call it."""
        if self.held and self.held[1] == value:
            self.release(is_address=True)  # An address is narrow, so one test does for both.
            return value
        name = self.named(value)
        self.write(f"if not 0 <= {name} < size: {leave(*before)}")
        return name

    def require_truth(self, value: Value, truth: bool, otherwise: Exit) -> Value | None:
        """Leave unless `value` is true, or false. If that settles the held result, say where."""
        negation = "not " * truth
        if self.held and self.held[1] == value and self.held[2] in self.comparisons:
            address, _, formula, before = self.held
            store = f"m[{address}] = {int(not truth)}"
            self.lines.append(
                f"if {negation}{self.comparisons[formula]}: {store}; {leave(*otherwise)}"
            )
            self.held = address, int(truth), int(truth), before
            return address
        self.write(f"if {negation}{value}: {leave(*otherwise)}")
        return None

    def named(self, value: Value) -> Value:
        """Work `value` out here, once, and return what to call it from now on."""
        if is_simple(value):
            return value
        name = f"p{len(self.lines)}"
        self.write(f"{name} = {value}")
        return name


def leave(ip: Value, shift: int, done: int) -> str:
    return f"return {ip}, {plus('base', shift)}, {plus('steps', -done)}"


def is_simple(value: Value) -> bool:
    return isinstance(value, int) or value.isidentifier()


def plus(value: Value, amount: int) -> Value:
    if isinstance(value, int):
        return value + amount
    return f"{value} {'-' if amount < 0 else '+'} {abs(amount)}" if amount else value


def times(a: Value, b: Value) -> Value:
    if isinstance(a, int) and isinstance(b, int):
        return a * b
    if isinstance(a, int):
        a, b = b, a
    # Intcode has no instruction to copy or negate, so these are most of its products.
    return a if b == 1 else f"-{a}" if b == -1 else f"{a} * {b}"
