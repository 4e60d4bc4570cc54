"""Try candidates one by one, where the wrong ones may crash."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from aoclib.errors import InputError, LimitError

Candidate = TypeVar("Candidate")


def trials(
    attempt: Callable[[Candidate], int], candidates: Iterable[Candidate]
) -> Iterator[tuple[Candidate, int]]:
    """Each candidate that can be run, with its result. If none can, the first one's error."""
    refusal: InputError | None = None
    some_ran = False
    for candidate in candidates:
        try:
            yield candidate, attempt(candidate)
            some_ran = True
        except LimitError as error:
            if error.limit == "instructions":  # Copies of a machine share those: none could run.
                raise
            refusal = error
        except InputError as error:
            refusal = refusal or error
    # A candidate that only a limit stopped might have been the one.
    if refusal and (isinstance(refusal, LimitError) or not some_ran):
        raise refusal
