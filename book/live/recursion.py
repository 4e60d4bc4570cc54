"""Let programs recurse as deeply as in a terminal, and fail politely where a browser cannot.

Python's calls to Python cost the browser's own stack nothing. A call that passes through C, such
as `sum` or `@cache`, does, and when that stack is full the whole Python is lost.
"""

import functools
import sys
from importlib import import_module

# Chromium has the smallest stack, which is full when Python has used 223 to 245 KB of its own
# for `min`, `sum` or `map`. This leaves room for over 500 calls through `sum`, as a terminal has.
STACK_BYTES = 228_000


def prepare() -> None:
    use_a_cache_written_in_python()
    sys.setrecursionlimit(2 * sys.getrecursionlimit())  # That cache is a call too.
    runtime = import_module("pyodide_js")._module
    thread, top = runtime._PyThreadState_Get(), runtime._emscripten_stack_get_base()
    runtime._PyUnstable_ThreadState_SetStackProtection(thread, top - STACK_BYTES, STACK_BYTES)


def use_a_cache_written_in_python() -> None:
    """`functools` has one, for a Python in which `_functools` cannot be imported."""
    in_c = sys.modules["_functools"]
    try:
        sys.modules["_functools"] = None  # type: ignore[assignment]
        del sys.modules["functools"]
        vars(functools)["_lru_cache_wrapper"] = import_module("functools")._lru_cache_wrapper
    finally:
        sys.modules.update(functools=functools, _functools=in_c)


def dismantle(error: BaseException | None) -> None:
    """Free a traceback one call at a time. Left alone, a long one is freed by recursion in C."""
    if error:
        steps = [error.__traceback__]
        while step := steps[-1]:
            steps.append(step.tb_next)
            step.tb_next = None
        error.__traceback__ = None
        while steps:
            steps.pop()
