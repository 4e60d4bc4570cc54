"""Try a reader's program on inputs of our own, and find a small one on which it fails.

`examine` needs only a function that runs the program, so it also works in a browser. `process`
and `mirror` make such a function out of a command.
"""

from aoclib.coach.tester.examination import examine
from aoclib.coach.tester.report import Failure, Report, Run

__all__ = ["Failure", "Report", "Run", "examine"]
