"""The one way in which aoclib refuses an input.

Whoever finds the fault states its cause. The cure depends on where the text came from (a saved
file, a slider, a box on a page), so whoever knows that adds it.
"""

from collections.abc import Iterator
from contextlib import contextmanager


class InputError(ValueError):
    """An input that has no answer. Its message is the `cause`, then the `cure` if there is one."""

    def __init__(self, cause: str = "", cure: str | None = None) -> None:
        super().__init__(cause)
        self.cause, self.cure = cause, cure

    def __str__(self) -> str:
        gap = "\n" if "\n" in self.cause else " "
        return f"{self.cause}{gap}{self.cure}" if self.cure else self.cause


class LimitError(InputError):
    """An input that needs more than `aoclib.limits` allows."""

    limit = ""  # its name


class PictureError(InputError):
    """Letters that cannot be read. The message shows them, and so may show the answer."""


@contextmanager
def advising(cure: str) -> Iterator[None]:
    """Give `cure` to any refusal that has none yet. It also works as a decorator."""
    try:
        yield
    except InputError as error:
        if error.cure is None:
            error.cure = cure
        raise


def excerpt(text: str, length: int = 40) -> str:
    """A reader's text, quoted so that it is short and safe to print."""
    return repr(text if len(text) <= length else text[:length] + "…")
