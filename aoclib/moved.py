"""The one table of released import paths that have moved. The old ones give the same modules."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

_EACH_DAY = [f"day{day:02}" for day in range(1, 26)]

MOVED = {
    "aocd_plugin": "cli.aocd_plugin",
    "corridors": "search.corridors",
    "groups": "search.groups",
    "inputs": "reading.inputs",
    "parsing": "reading.parsing",
    "shapes": "reading.mixups",
    "text": "reading.text",
    "viz.prose": "viz",
    "days.day17_search": "days.day17.search",
    "days.day18_bounds": "days.day18.bounds",
    "days.day18_loops": "days.day18.loops",
    "days.day18_network": "days.day18.network",
    "days.day18_vault": "days.day18.vault",
    "days.day20_map": "days.day20.map",
    "days.day21_search": "days.day21.search",
    "days.day25_loads": "days.day25.loads",
    "days.day25_replies": "days.day25.replies",
    "days.day25_ship": "days.day25.ship",
    "coach.faults": "coach.mistakes.faulty_computer",
    "coach.mistakes.faults": "coach.mistakes.faulty_computer",
    **{f"coach.{name}": f"coach.mistakes.{name}" for name in _EACH_DAY},
    **{
        f"intcode.{name}": f"intcode.engine.{name}"
        for name in ["machine", "spots", "statements", "traces", "translator"]
    },
    **{
        f"viz.{name}": f"viz.scenes.{name}"
        for name in [*_EACH_DAY, "compiling", "fast_intcode", "mazes", "memory"]
    },
}


class Forwarder:
    """Python asks this last, for a module that it has not found."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        package, _dot, old = name.partition(".")
        if package == "aoclib" and old in MOVED:
            return ModuleSpec(name, self, loader_state=f"aoclib.{MOVED[old]}")  # type: ignore[arg-type]
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        """Leave it to Python to make a blank one."""

    def exec_module(self, blank: ModuleType) -> None:
        assert blank.__spec__
        sys.modules[blank.__name__] = import_module(blank.__spec__.loader_state)
