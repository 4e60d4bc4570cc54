"""Tell of an error in terms of the code that the reader can see."""

import linecache
import traceback
from collections.abc import Callable
from types import CodeType
from typing import Any, NamedTuple

from aoclib import InputError

DEEPEST = 4  # calls shown


class Place(NamedTuple):
    file: str
    line: int


def compiled(code: Any, source: str, file: str, mode: str = "exec") -> CodeType:
    """Compile `code`, and let a traceback quote its `source`, which is in no file."""
    linecache.cache[file] = len(source), None, source.splitlines(keepends=True), file
    result: CodeType = compile(code, file, mode, dont_inherit=True)
    return result


def places(error: BaseException, is_visible: Callable[[str], bool]) -> list[Place]:
    """The lines of visible code that led to `error`, innermost last."""
    frames = traceback.walk_tb(error.__traceback__)
    found = [Place(frame.f_code.co_filename, line) for frame, line in frames]
    if isinstance(error, SyntaxError):
        found.append(Place(error.filename or "", error.lineno or 1))
    distinct = dict.fromkeys(place for place in reversed(found) if is_visible(place.file))
    return list(distinct)[:DEEPEST][::-1]


def report(error: BaseException, where: list[Place], title: Callable[[str], str]) -> str:
    lines = [
        f"Line {line} of {title(file)}:\n    {linecache.getline(file, line).strip()}"
        for file, line in where
    ]
    return "\n".join([*lines, message(error)])


def message(error: BaseException) -> str:
    if isinstance(error, InputError):
        return error.cause
    if isinstance(error, SyntaxError):
        return f"{type(error).__name__}: {error.msg}"
    if isinstance(error, ModuleNotFoundError):
        return (
            f"ModuleNotFoundError: there is no {error.name!r} here. "
            "The page has Python’s standard library, and cannot install packages."
        )
    if isinstance(error, RecursionError) and "Stack overflow" in str(error):
        return (
            "RecursionError: a browser allows only a few hundred nested calls that pass through a "
            "built-in such as sum, min or map. If the recursion does end, make the call from a "
            "plain for loop or a list comprehension, or run the program in a terminal."
        )
    if str(error) == "can't start new thread":
        return "RuntimeError: a browser’s Python has no threads."
    # Only the whole traceback lets Python suggest the name that was meant.
    summary = traceback.TracebackException.from_exception(error, lookup_lines=False)
    return "".join(summary.format_exception_only()).strip()[:2000]
