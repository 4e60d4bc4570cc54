"""Day 24: grids with an empty centre, whose bugs neither die out nor come back to the start."""

from collections.abc import Iterable, Iterator, Mapping
from random import Random
from typing import Any

from aoclib.coach.cases import Case, with_fewer
from aoclib.coach.day import Ceiling, Day
from aoclib.days.day24 import RING, SIZE, flat_life, pack, parse, part2, until_repeat
from aoclib.grid import find


def rows(layout: int) -> list[str]:
    return ["".join(".#"[layout >> SIZE * y + x & 1] for x in range(SIZE)) for y in range(SIZE)]


def side_by_side(layouts: Iterable[int]) -> Iterator[str]:
    return map("   ".join, zip(*map(rows, layouts), strict=True))


def cases() -> Iterator[Case]:
    yield Case("\n".join(rows(pack([(0, 0)]))), "This case starts with one bug.")
    yield Case("\n".join(rows(pack([(0, 0), (1, 2)]))), "A bug starts beside the centre.")


def random_case(rng: Random, size: int) -> str:
    return "\n".join(rows(pack(rng.sample(RING, 5 + size))))


def smaller(text: str) -> Iterator[str]:
    return ("\n".join(rows(pack(bugs))) for bugs in with_fewer(find(text.split(), "#")))


def oddity(text: str, part: int) -> str:
    first, *_, repeated = until_repeat(flat_life(parse(text))) if "#" in text else (0, 0)
    return "the bugs die out, or come back to their first layout" if repeated in (0, first) else ""


def working(text: str, part: int) -> Iterator[str]:
    layout = parse(text)
    if part == 2:
        for minutes in 1, 2, 3, 4, 10, 100, 200:
            yield f"After minute {minutes}: {part2(layout, minutes=minutes)} bugs on all levels"
        return
    layouts = list(until_repeat(flat_life(layout)))
    last = layouts[-1]
    yield f"After minutes 1, 2 and {len(layouts) - 1}, which repeats minute {layouts.index(last)}:"
    yield from side_by_side([*layouts[1:3], last])
    yield " + ".join(str(1 << bit) for bit in range(SIZE**2) if last >> bit & 1)


def ceiling(part: int, text: str, constants: Mapping[str, Any]) -> Ceiling | None:
    full = Ceiling(2**25 - 1, "even a grid full of bugs has a lower rating")
    return full if part == 1 else None


def example_constants(part: int, puzzle: object) -> list[str]:
    return ["minutes=10"] if part == 2 else []


DAY = Day(
    cases,
    served=lambda text: "\n".join(text.replace("?", ".").split()),
    random_case=random_case,
    smaller=smaller,
    oddity=oddity,
    working=working,
    seconds=30,  # Part 2 is as much work on any grid as on a real one.
    random_cases=2,
    full_size_cases=1,
    shrinking_runs=6,
    ceiling=ceiling,
    example_constants=example_constants,
)
