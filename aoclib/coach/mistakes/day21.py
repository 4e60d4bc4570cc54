"""Day 21: the program gives the right number or none, so a wrong answer is some other output."""

from aoclib.coach.mistakes import Checkpoints, mistake
from aoclib.days import day21
from aoclib.intcode import Machine, Program


def checkpoints(program: Program) -> Checkpoints:
    yield "Values output before the first input is read", len(Machine(program).run())
    yield "Values output in all when the only input is `WALK`", len(outputs(program, "WALK"))
    for label, script, mode in [
        ("`NOT A J`, then `WALK`", ("NOT A J",), "WALK"),
        ("`OR D J`, then `WALK`", ("OR D J",), "WALK"),
        ("Jumping when A, B or C is a hole and D is ground, with `RUN`", day21.WALK_SCRIPT, "RUN"),
    ]:
        hull = day21.attempt(Machine(program), script, mode).hull
        yield f"{label}: the hull on which the droid falls", hull or "none"


def outputs(program: Program, *lines: str) -> list[int]:
    return Machine(program).run(*map(ord, "\n".join([*lines, ""])))


@mistake(
    1,
    "The last character of a message",
    "This is the code of a newline, so the droid never reported. It fell, or the script was "
    "refused, or `WALK` had no newline after it. Print every output below 128 with `chr`, and "
    "read what the program says.",
)
def newline_after_a_fall(program: Program) -> int | None:
    return next(reversed(outputs(program, "WALK")), None)


@mistake(
    1,
    "Stopping at the first output",
    "This is the first letter of the prompt. Run until the program halts: the damage is its last "
    "output, and the only one above 127.",
)
def first_output(program: Program) -> int | None:
    return next(iter(outputs(program, "WALK")), None)


@mistake(
    2,
    "Still walking",
    "The script ends in `WALK`, so the droid met only the hulls of part 1. End it with `RUN`.",
)
def still_walking(program: Program) -> int:
    return day21.part1(program)


@mistake(
    2,
    "A fall taken for a report",
    "This is the newline that ends a drawing or an error message. Print the output as text. The "
    "script of part 1 jumps too early on some hulls, and lands where it can neither step nor jump.",
)
def newline_after_running(program: Program) -> int | None:
    return next(reversed(outputs(program, *day21.WALK_SCRIPT, "RUN")), None)
