"""Run an Intcode program forwards and backwards: from Python, or by typed commands."""

from aoclib.intcode.debugger.console import Console
from aoclib.intcode.debugger.moves import Debugger

__all__ = ["Console", "Debugger"]
