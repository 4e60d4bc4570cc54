"""How much work an input may ask for, so that a bad one is refused and never hangs.

Work is charged to a `Budget`: by the Intcode machine, by `search`, or by `capped` round a
generator. So a solver's own loops need not count.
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
    Budget(name, cause).charge(amount)


def capped(
    name: str, cause: str, size: Callable[[Any], int] | None = None
) -> Callable[[Callable[Arguments, Iterator[Item]]], Callable[Arguments, Iterator[Item]]]:
    """Wrap a generator, so that each item counts against a limit: once, or `size(item)` times.

    A generator that talks to a machine is capped on `instructions`. The machine then runs out
    first, and `cause` is put before what it says.
    """

    def wrap(generator: Callable[Arguments, Iterator[Item]]) -> Callable[Arguments, Iterator[Item]]:
        @wraps(generator)
        def counted(*args: Arguments.args, **options: Arguments.kwargs) -> Iterator[Item]:
            budget = Budget(name, cause)
            try:
                for item in generator(*args, **options):
                    budget.charge(size(item) if size else 1)
                    yield item
            except LimitError as error:
                if error.limit == name == "instructions" and cause not in error.cause:
                    error.cause = f"{cause} {error.cause}"
                raise

        return counted

    return wrap
