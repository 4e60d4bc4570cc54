"""Map an Intcode program without running it: its code, its text, its functions and their blocks."""

from aoclib.intcode.mapping.functions import Block, Function, Map

__all__ = ["Block", "Function", "Map"]
