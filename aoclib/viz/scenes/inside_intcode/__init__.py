"""Scenes for the appendix on the map, the decompiler and the debugger."""

from aoclib.viz.scenes.inside_intcode.reading import atlas, explorer
from aoclib.viz.scenes.inside_intcode.stepping import debugger

__all__ = ["atlas", "debugger", "explorer"]
