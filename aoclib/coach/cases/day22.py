"""Day 22: short shuffles. Each has an increment, as some formulas for part 2 need one."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from aoclib.coach.cases import Case, with_fewer_lines
from aoclib.coach.day import Ceiling, Day, Size
from aoclib.days.day22 import HUGE_DECK, REPEATS, SMALL_DECK, parse, part1, part2, whole_shuffle

DEAL, STACK = "deal with increment", "deal into new stack"


def cases() -> Iterator[Case]:
    yield Case(f"{DEAL} 7", "This case has one deal.")
    yield Case(f"{DEAL} 3\ncut 100", "This case tries a cut.")
    yield Case(f"{DEAL} 3\ncut -100", "This case tries a cut from the bottom.")
    yield Case(f"{DEAL} 3\n{STACK}", "This case tries a new stack.")
    yield Case(f"cut 3000\n{DEAL} 25", "The cut takes card 2019 round to the other end.")
    yield Case(f"{DEAL} 4\ncut 5\n{STACK}\n{DEAL} 9", "The order of these moves matters.")
    yield Case("cut 7")


def random_case(rng: Random, size: int) -> str:
    moves = []
    for _ in range(size):
        cut = f"cut {rng.choice((-1, 1)) * rng.randint(1, 9999)}"
        moves += [*rng.sample([cut, STACK], rng.randint(1, 2)), f"{DEAL} {rng.randint(2, 75)}"]
    return "\n".join(moves[:: rng.choice((-1, 1))])


def oddity(text: str, part: int) -> str:
    return "" if DEAL in text else "no deal has an increment"


def hopeless(text: str, part: int) -> str:
    if part == 1:
        return ""
    return (
        f"If it holds all {HUGE_DECK:,} cards, or does the {REPEATS:,} shuffles one by one, more "
        "time or memory will not help: that would take years."
    )


def working(text: str, part: int) -> Iterator[str]:
    moves = parse(text)
    if part == 1:
        yield f"Among {SMALL_DECK} cards, card 2019 starts at position 2019."
        for done, line in enumerate(text.splitlines(), 1):
            yield f"After {line}: position {part1(moves[:done])}"
    else:
        a, b, _ = whole_shuffle(moves, HUGE_DECK)
        yield f"One shuffle moves position x to ({a} * x + {b}) % {HUGE_DECK}."
        for times in 1, 2, 3, REPEATS:
            yield f"After shuffle {times}, position 2020 holds card {part2(moves, times=times)}"


def ceiling(part: int, text: str, constants: Mapping[str, Any]) -> Ceiling:
    why = "it is beyond the deck. Take remainders by the deck's size"
    return Ceiling(constants["size"] - 1, why)


def other_examples(part: int, moves: Any) -> Iterator[tuple[str, str]]:
    """Those of part 1 give a whole deck of ten, from the top."""
    if part == 1:
        deck = sorted(range(10), key=lambda card: part1(moves, size=10, card=card))
        yield "size=10", "".join(map(str, deck))


def served(text: str) -> str:
    lines = {"cut": "cut {}", "increment": "deal with increment {}", "stack": "deal into new stack"}
    return "\n".join(lines[kind].format(n) for kind, n in parse(text))


DAY = Day(
    cases,
    served=served,
    random_case=random_case,
    smaller=with_fewer_lines,
    oddity=oddity,
    working=working,
    random_cases=30,
    shrinking_runs=50,
    hopeless=hopeless,
    real_size=Size(100, 100, "line"),
    ceiling=ceiling,
    other_examples=other_examples,
)
