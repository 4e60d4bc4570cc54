"""Find the faulty line of a Python program that has failed a case.

`find` needs only a function that runs the program with some of its text replaced. A browser calls
`running` for that, and a terminal has the reader's own Python call it, through `worker`.
"""

from aoclib.coach.tester.where.finding import Clue, Finding, can_look, find

__all__ = ["Clue", "Finding", "can_look", "find"]
