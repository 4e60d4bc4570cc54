"""How much work an input may ask for, so that a bad one is refused and never hangs."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

from aoclib.errors import LimitError


class Limits(NamedTuple):
    file_bytes: int = 4_000_000
    instructions: int = 10_000_000  # for one Intcode machine and all its copies together
    cells: int = 2**20  # of Intcode memory
    outputs: int = 1_000_000  # from one Intcode run
    number_bits: int = 4_096
    states: int = 1_000_000  # kept by one search
    steps: int = 10_000_000  # of a simulation or sum that keeps nothing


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
    return LimitError(
        f"{cause} The limit is {name}={value:,}. If the input is right, raise the limit with "
        f"--limit {name}=N, or in Python with aoclib.limits.allow({name}=N)."
    )
