"""The one door between worker.js and Python. JSON goes through it, both ways."""

import json
import sys
from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from . import recursion

if sys.platform == "emscripten":
    recursion.prepare()


class Page(NamedTuple):
    """What a function may ask of the page while it runs."""

    post: Callable[[str], object]
    alarm: Callable[[float], object]  # sends SIGINT after so many seconds; 0 turns it off

    def tell(self, **news: object) -> None:
        self.post(json.dumps(news))


def call(
    name: str, request: str, post: Callable[[str], object], alarm: Callable[[float], object]
) -> str:
    """Call a function of this package, such as `box.solve`, with the request's fields."""
    module, function = name.split(".")
    target = getattr(import_module(f"{__package__}.{module}"), function)
    return json.dumps(target(Page(post, alarm), **json.loads(request)))
