"""When to translate from an address, and how, judged by the visits that it has had."""

HOT = 4  # visits before translating is likely to pay
BUSY = 130  # instructions from one visit to the next, at most, in an inner loop


class Spot:
    """An address from which machines have had to interpret."""

    def __init__(self) -> None:
        self.visits = 0
        self.base: int | None = None  # the relative base, if it has always been the same
        self.is_busy = False
        self.last_visit = 0  # by the count of instructions executed

    def visit(self, base: int, executed: int) -> bool:
        """Count a visit, and say whether it is time to translate."""
        self.base = base if base == self.base or not self.visits else None
        self.is_busy = abs(executed - self.last_visit) < BUSY
        self.visits, self.last_visit = self.visits + 1, executed
        # Each new try waits twice as long, in case no trace from here can last.
        rounds, extra = divmod(self.visits, HOT)
        return not extra and rounds.bit_count() == 1
