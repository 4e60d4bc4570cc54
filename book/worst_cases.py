"""Run a worst case for each limit, and print its time and memory: `python book/worst_cases.py`.

The promise is a refusal within 10 seconds and 1 GiB. The largest inputs that are accepted may take
twice as long to answer. Each case is a process of its own, capped at that memory and that longer
time, and the status is 1 if any takes more than it may. It needs Unix.
"""

import os
import re
import resource
import subprocess
import sys
from collections.abc import Iterator
from random import Random
from tempfile import TemporaryFile

from aoclib.grid import DOWN
from aoclib.limits import Limits
from aoclib.samples.day17 import robot
from aoclib.samples.day21 import droid

TO_REFUSE, TO_ANSWER, MEMORY = 10, 20, 2**30  # CPU seconds, and bytes
WIDE = str(2**4090)


def cases() -> Iterator[tuple[str, str, str]]:
    """What each case does, its command, and its input."""
    yield "a file of 5 MB", "solve 1", "12\n" * 1_700_000
    yield "4 MB of wide masses", "solve 1 --part 2", f"{'9' * 1200}\n" * 3300
    yield "every mistake, on wide masses", "check 1 2 5", f"{'9' * 1200}\n" * 1500
    yield "a program too long for memory", "solve 2", "1,0,0,3," * 400_000 + "99"
    yield "a far write for every pair", "solve 2 --part 2", "1,0,0,3,1,0,0,900000,99"
    yield (
        "wires that keep meeting",
        "solve 3 --part 1",
        "R5,L5," * 60_000 + "R1\nU1" + ",D5,U5" * 60_000,
    )
    yield "a signal that never stops", "solve 7 --part 2", "3,9,3,9,104,1,1105,1,2,0"
    stack = f"109,20,21001,11,1,0,109,1,1105,1,2,{WIDE}"
    yield "memory filled with wide numbers", "solve 9 --part 1", stack
    yield "a loop without an end", "solve 9 --part 1", "3,0,109,1,1105,1,2"
    fickle = "1002,8,-1,8,1001,8,3,8,1,15,15,15,1105,1,0,0"
    yield "a loop that rewrites its opcodes", "solve 9 --part 1", fickle
    yield "output without an end", "solve 9 --part 1", "104,1,1105,1,0"
    yield "a number squared for ever", "solve 9 --part 1", "2,7,7,7,1105,1,0,3"
    yield "a robot that paints for ever", "solve 11 --part 1", "3,99,104,1,104,0,1105,1,0"
    moons = [(0, 7, 3), (1_000_003, 2, 9), (31_415_926, 5, 1), (-27_182_818, 0, 4), (5, 5, 5)]
    lines = [f"<x={x}, y={y}, z={z}>\n" for x, y, z in moons]
    yield "four moons that drift", "solve 12 --part 2", "".join(lines[:4])
    yield "five moons that drift", "solve 12 --part 2", "".join(lines)
    game = "1,0,0,99,104,0,104,0,104,4,104,1,104,1,104,3,3,99,1105,1,4"
    yield "a game without an end", "solve 13 --part 2", game
    chain = "".join(f"3 C{n} => 2 C{n + 1}\n" for n in range(100_000))
    yield "100,000 reactions", "solve 14", f"1 ORE => 1 C0\n{chain}1 C100000 => 1 FUEL\n"
    yield "a space with no walls", "solve 15", "3,99,104,1,1105,1,0"
    yield "a signal of 199,000 digits", "solve 16 --part 1", "37" * 99_500
    grid = {(x, y) for x in range(21) for y in range(21) if x % 2 == 0 or y % 2 == 0}
    yield "a scaffold full of crossings", "solve 17 --part 2", robot(grid, (0, 0), DOWN).text
    hall = ["#" * 999, f"#@a{'.' * 995}#", *[f"#{'.' * 997}#"] * 997, "#" * 999]
    yield "a vault that is one hall", "solve 18 --part 1", "\n".join(hall)
    keys = (chr(97 + y // 7) if y % 7 == 0 and y < 182 else "." for y in range(194))
    hall = ["#" * 196, f"#@{'.' * 193}#", *(f"#{key:.^194}#" for key in keys), "#" * 196]
    yield "26 keys in a hall", "solve 18 --part 1", "\n".join(hall)
    yield "a beam with nothing in it", "solve 19 --part 2", "3,99,3,99,104,0,99"
    clash = droid(["#####.#..########", "#####.#.#...#####"], [], Random(0)).text
    yield "hulls that need different moves", "solve 21 --part 1", clash
    yield "cards that only send", "solve 23 --part 1", "3,99,104,0,104,0,104,0,1105,1,0"
    yield "cards that never sleep", "solve 23 --part 1", "3,99,1001,98,1,98,1105,1,0"
    yield "4 MB of source", "intcode compile", "x=0\n" + "x=x+1\n" * 666_000
    yield "the most source that compiles", "intcode compile", "x=0\n" + "x=x+1\n" * 59_990
    labels = [f"l{n}" for n in range(3000)]
    total = "".join(f"{label}: halt\n" for label in labels) + f"A = {'+'.join(labels)}\n"
    yield "a sum of 3,000 labels, much used", "intcode assemble", total + "data A+A\n" * 100_000


def cap() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (TO_ANSWER, TO_ANSWER))


def measure(command: str, text: str) -> tuple[str, float, float]:
    """The limit that refused it, or else how it ended; its CPU seconds; and its megabytes."""
    source = ["-"] if command.startswith("intcode") else ["--input", "-"]
    with TemporaryFile() as given, TemporaryFile() as printed:
        given.write(text.encode())
        given.seek(0)
        call = [sys.executable, "-m", "aoclib", *command.split(), *source]
        child = subprocess.Popen(call, stdin=given, stdout=printed, stderr=printed, preexec_fn=cap)
        _, status, usage = os.wait4(child.pid, 0)
        printed.seek(0)
        said = printed.read().decode()
    if os.waitstatus_to_exitcode(status) not in (0, 1) or "Traceback" in said:
        outcome = "FAILED"
    elif limit := re.search(r"The limit is (\w+)", said):
        outcome = limit[1]
    else:
        outcome = "no answer" if "Error: " in said or said.startswith("aoclib:") else "answered"
    return outcome, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main() -> int:
    print("| Case | Command | Outcome | CPU s | MB |\n| --- | --- | --- | ---: | ---: |")
    reached, kept = set(), True
    for name, command, text in cases():
        outcome, seconds, megabytes = measure(command, text)
        print(f"| {name} | `{command}` | {outcome} | {seconds:.1f} | {megabytes:.0f} |", flush=True)
        reached.add(outcome)
        kept &= outcome != "FAILED" and (outcome == "answered" or seconds <= TO_REFUSE)
    if missed := set(Limits._fields) - reached:
        print(f"No case reached {', '.join(sorted(missed))}.")
    return not kept or bool(missed)


if __name__ == "__main__":
    sys.exit(main())
