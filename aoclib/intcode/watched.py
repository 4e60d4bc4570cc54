"""The one watched interpreter: subclass it to see, or to change, what each instruction does."""

from aoclib.intcode.interpreter import Interpreter


class Watched(Interpreter):
    """An `Interpreter` with public hooks. Each does the usual thing until it is overridden."""

    def step(self) -> None:
        """Carry out the instruction at `ip`, or set `waiting` if it needs an input."""
        super()._step()

    def read(self, cell: int, mode: int) -> int:
        """The value of the parameter that stands in `cell`."""
        return super()._read(cell, mode)

    def write(self, cell: int, mode: int, value: int) -> None:
        """Put `value` where the parameter in `cell` points."""
        super()._write(cell, mode, value)

    def store(self, address: int, value: int) -> None:
        """Change a cell. Every write ends here."""
        super()._store(address, value)

    def __init_subclass__(cls) -> None:
        # Bound once, so that a hook costs no extra call, and the plain interpreter pays nothing.
        for hook in "step", "read", "write", "store":
            if hook in vars(cls):
                setattr(cls, f"_{hook}", vars(cls)[hook])
