"""Day 3: two short wires. Real ones turn at every move, and only ever cross at right angles."""

import re
from collections.abc import Iterator
from itertools import product
from random import Random

from aoclib.coach.cases import Case, with_fewer
from aoclib.coach.day import Day, Size
from aoclib.days.day03 import manhattan, parse, segments
from aoclib.grid import bounds


def cases() -> Iterator[Case]:
    yield Case("R7,U9\nL2,U4,R12", "These wires cross once. Where both begin is no crossing.")
    yield Case("L8,D7\nR3,D5,L14", "The crossing is left of the origin and below it.")
    yield Case("R9,D8\nL2,D3,R15", "The crossing has one positive and one negative coordinate.")
    yield Case("R16,U3\nL1,U2,R12,D5", "The crossing is level with the origin.")
    yield Case("R3,U9,L2,D2\nL2,U4,R7,U4,L9", "These wires cross several times.")
    yield Case("R12,U5,L9,D3\nL1,D2,R11,U5,L9", "The nearest crossing is not the quickest.")
    yield Case("R6,U3,L3,D9\nL2,D4,R8", "One wire crosses itself, which is no crossing.")
    for text in (
        "R9,U2\nU2,R3,D2,R4",
        "R9,D9,L5,U9,R4\nL2,U4,R7,D7",
        "R2,U2,L2,D7\nL3,D3,R6",
    ):
        yield Case(text)


def random_case(rng: Random, size: int) -> str:
    def wire(heading: str) -> Iterator[str]:
        for _ in range(rng.randint(2, 3) + size):
            yield f"{heading}{rng.randint(1, 6 + size**2)}"
            heading = rng.choice("UD" if heading in "LR" else "LR")

    return "\n".join(",".join(wire(heading)) for heading in rng.sample("LR", 2))


def smaller(text: str) -> Iterator[str]:
    first, second = (line.split(",") for line in text.split())
    pairs = [(first[:n], second[:m]) for n, m in product(cuts(first), cuts(second))]
    pairs += [(fewer, second) for fewer in with_fewer(first)]
    pairs += [(first, fewer) for fewer in with_fewer(second)]
    for one, other in pairs:
        yield f"{','.join(one)}\n{','.join(other)}"
    yield re.sub(r"\d+", lambda length: str((int(length[0]) + 1) // 2), text)


def cuts(moves: list[str]) -> list[int]:
    return [len(moves) // 2, len(moves) - 1, len(moves)]


def oddity(text: str, part: int) -> str:
    panel = parse(text)
    wires = [list(segments(moves)) for moves in panel.wires]
    points = [crossing.point for crossing in panel.crossings]
    if any(s.left <= 0 <= s.right and s.bottom <= 0 <= s.top for w in wires for s in w[1:]):
        return "a wire comes back through the origin"
    if re.search(r"[LR]\d+,[LR]|[UD]\d+,[UD]", text):
        return "a wire has two moves in one line"
    tips = {end for w in wires for s in w for end in ((s.left, s.bottom), (s.right, s.top))}
    if tips.intersection(points):
        return "the wires touch at a corner or an end, or run along each other"
    if len(set(points)) < len(points):
        return "a wire passes a crossing twice"
    return ""


def working(text: str, part: int) -> Iterator[str]:
    yield "With x to the right and y upwards, from (0, 0), which is no crossing:"
    for (x, y), first, second in sorted(set(parse(text).crossings), key=lambda c: manhattan(c[0])):
        if part == 1:
            yield f"they cross at ({x}, {y}): {abs(x)} + {abs(y)} = {abs(x) + abs(y)} away"
        else:
            yield f"they cross at ({x}, {y}) after {first} + {second} = {first + second} steps"


def drawing(text: str) -> str:
    panel = parse(text)
    wires = [list(segments(moves)) for moves in panel.wires]
    xs, ys = bounds(p for w in wires for s in w for p in ((s.left, s.bottom), (s.right, s.top)))
    if len(xs) > 40 or len(ys) > 25:
        return text
    marks = {
        point: mark
        for mark, wire in zip("12", wires, strict=True)
        for s in wire
        for point in product(range(s.left, s.right + 1), range(s.bottom, s.top + 1))
    }
    marks |= {crossing.point: "X" for crossing in panel.crossings} | {(0, 0): "o"}
    return "\n".join([text, *("".join(marks.get((x, y), ".") for x in xs) for y in ys[::-1])])


def served(text: str) -> str:
    wires = ([f"{heading}{length}" for heading, length in moves] for moves in parse(text).wires)
    return "\n".join(map(",".join, wires))


DAY = Day(
    cases,
    served=served,
    random_case=random_case,
    smaller=smaller,
    oddity=oddity,
    working=working,
    drawing=drawing,
    random_cases=30,
    shrinking_runs=50,
    real_size=Size(602, 602, "move"),
)
