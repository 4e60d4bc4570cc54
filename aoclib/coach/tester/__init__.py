"""Try a reader's program on their input and on ours, and find a small one on which it fails.

`examine` needs only a function that runs the program, so it also works in a browser. `workplace`
makes such a function out of a command.
"""

from aoclib.coach.tester.examination import examine, passes
from aoclib.coach.tester.report import Failure, Report, Run
from aoclib.coach.tester.telling import Passage, passages

__all__ = ["Failure", "Passage", "Report", "Run", "examine", "passages", "passes"]
