"""How much work an input may ask for, so that a bad one is refused and never hangs.

Work is charged to a `Budget`: by the Intcode machine, by `search`, or by `capped` round a
generator. So a solver's own loops need not count. `require` refuses work of a known size.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from typing import Any, NamedTuple, ParamSpec, TypeVar

from aoclib.errors import LimitError

Arguments = ParamSpec("Arguments")
Item = TypeVar("Item")


class Limits(NamedTuple):
    file_bytes: int = 4_000_000
    instructions: int = 10_000_000  # for one Intcode machine and all its copies together
    cells: int = 2**20  # of Intcode memory
    outputs: int = 1_000_000  # from one Intcode run
    number_bits: int = 4_096
    states: int = 1_000_000  # kept by one search
    steps: int = 10_000_000  # of a simulation or sum that keeps nothing
    tokens: int = 300_000  # words and signs in a source to compile


_DEFAULTS = Limits()
_current = ContextVar("limits", default=_DEFAULTS)
_shared: ContextVar[dict[str, "Budget"] | None] = ContextVar("shared", default=None)


def current() -> Limits:
    """The limits now in force."""
    return _current.get()


@contextmanager
def allow(**changes: int) -> Iterator[None]:
    """Change some limits for a while: `with allow(states=10**7): ...`."""
    token = _current.set(current()._replace(**changes))
    try:
        yield
    finally:
        _current.reset(token)


def exceeded(name: str, cause: str, limits: Limits | None = None) -> LimitError:
    """The error to raise when the limit `name` is passed. `cause` is a whole sentence or two."""
    value = getattr(limits or current(), name)
    error = LimitError(
        f"{cause} The limit is {name}={value:,}.",
        f"If the input is right and whole, raise the limit with --limit {name}=N, "
        f"or in Python with aoclib.limits.allow({name}=N).",
    )
    error.limit = name
    return error


class Budget:
    """What is left of the limit `name`, for one piece of work."""

    def __init__(self, name: str, cause: str) -> None:
        self.name, self.cause, self.limits = name, cause, current()
        self.left: int = getattr(self.limits, name)

    def charge(self, amount: int = 1) -> None:
        self.left -= amount
        if self.left < 0:
            raise exceeded(self.name, self.cause, self.limits)


def require(name: str, amount: int, cause: str) -> None:
    """Refuse work whose size is known beforehand."""
    if amount > getattr(current(), name):
        raise exceeded(name, cause)


def words(number: int) -> int:
    """How many ordinary numbers this one is worth, to store and to work with."""
    return 1 + number.bit_length() // 256


def capped(
    name: str, cause: str, size: Callable[[Any], int] | None = None
) -> Callable[[Callable[Arguments, Iterator[Item]]], Callable[Arguments, Iterator[Item]]]:
    """Wrap a generator, so that each item counts against a limit: once, or `size(item)` times.

    A generator that talks to a machine is capped on `instructions`. The machine then keeps the
    count, and `cause` is put before what it says.
    """

    def wrap(generator: Callable[Arguments, Iterator[Item]]) -> Callable[Arguments, Iterator[Item]]:
        def counted(*args: Arguments.args, **options: Arguments.kwargs) -> Iterator[Item]:
            budget = (_shared.get() or {}).get(name) or Budget(name, cause)
            for item in generator(*args, **options):
                budget.charge(size(item) if size else 1)
                yield item

        def explained(*args: Arguments.args, **options: Arguments.kwargs) -> Iterator[Item]:
            try:
                yield from generator(*args, **options)
            except LimitError as error:
                if error.limit == name and cause not in error.cause:
                    error.cause = f"{cause} {error.cause}"
                raise

        return wraps(generator)(explained if name == "instructions" else counted)

    return wrap


@contextmanager
def together(cause: str, share: float = 1) -> Iterator[None]:
    """Count as one all the capped generators that start in a block, or in a decorated function.

    They may use that `share` of each limit.
    """
    budgets = {name: Budget(name, cause) for name in ("states", "steps")}
    for budget in budgets.values():
        budget.left = int(budget.left * share)
    token = _shared.set(budgets)
    try:
        yield
    finally:
        _shared.reset(token)
