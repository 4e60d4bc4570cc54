"""What the coach says of an answer."""

from typing import NamedTuple

from aoclib.coach.answers import Outcome
from aoclib.coach.mistakes import Mistake


class Verdict(NamedTuple):
    outcome: Outcome
    mistakes: tuple[Mistake, ...] = ()  # those that give this very answer on this very input
    remarks: tuple[str, ...] = ()
    example: str = ""  # the constants of an example under which the answer is right

    def lines(self) -> list[str]:
        """The verdict in words that hold wherever it is shown."""
        lines = [f"That answer is {self.outcome}."]
        if self.example:
            lines = [f"That answer is right with {self.example}, as in the puzzle's examples."]
            if self.outcome != "right":
                lines[0] += f" With the real puzzle's constants it is {self.outcome}."
        advice = {found.name: found.advice for found in self.mistakes}
        for place, name in enumerate(advice):
            opening = "Or" if place else "A usual mistake gives exactly that"
            lines.append(f"{opening}: {name}. {advice[name]}")
        if advice:
            which = "One of these or another" if len(advice) > 1 else "This or another"
            lines.append(f"{which} fault may be yours: a match can be chance.")
        return [*lines, *self.remarks]

    def __str__(self) -> str:
        lines = self.lines()
        if self.example:
            flags = " ".join(f"--set {setting}" for setting in self.example.split())
            lines.append(f"To work with the example's constants, add {flags}.")
        elif self.outcome != "right":
            lines.append(
                "`aoclib test DAY -- COMMAND` runs your program, and finds a small input on "
                "which it fails. `aoclib checkpoints DAY` has values to compare with yours."
            )
        return "\n".join(lines)
