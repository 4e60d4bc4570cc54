"""Day 6: small trees. In a real one, YOU and SAN are at the tips of two branches."""

from collections import Counter
from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from aoclib.coach.cases import Case, with_fewer
from aoclib.coach.day import Ceiling, Day, Size
from aoclib.days.day06 import ancestors, parse
from aoclib.samples.day06 import fresh_names

FORK = "COM)AAA AAA)BBB AAA)CCC CCC)DDD BBB)YOU DDD)SAN"


def cases() -> Iterator[Case]:
    for orbits, feature in (
        (FORK, "This tree forks once."),
        (" ".join(reversed(FORK.split())), "Here a body is listed before the one that it orbits."),
        (
            "COM)AAA AAA)BBB BBB)CCC BBB)DDD CCC)EEE EEE)FFF FFF)YOU DDD)SAN",
            "YOU is further out than SAN, and they have several bodies in common.",
        ),
        (f"{FORK} AAA)EEE BBB)FFF", "Three bodies orbit one, and not all lead to YOU or SAN."),
        ("COM)123 123)4X5 123)X45 4X5)YOU X45)SAN", "These names hold digits."),
        ("COM)AAA AAA)BBB BBB)CCC AAA)YOU CCC)SAN", ""),
        ("COM)AAA AAA)BBB BBB)YOU BBB)SAN", ""),
    ):
        yield Case(orbits.replace(" ", "\n"), feature)


def random_case(rng: Random, size: int) -> str:
    bodies, lines = ["COM"], []
    for body in fresh_names(rng, 3 + 2 * size):
        lines.append(f"{rng.choice(bodies[1:][-4:] or bodies)}){body}")
        bodies.append(body)
    lines += [f"{rng.choice(bodies[2:])}){traveller}" for traveller in ("YOU", "SAN")]
    return "\n".join(rng.sample(lines, len(lines)))


def smaller(text: str) -> Iterator[str]:
    """Take bodies out, and let what orbited them orbit the next body in."""
    parents = parse(text).parents
    for others in with_fewer([body for body in parents if body not in ("YOU", "SAN")]):
        kept = {*others, "COM", "YOU", "SAN"}
        yield "\n".join(
            f"{next(it for it in ancestors(parents, body) if it in kept)}){body}"
            for body in parents
            if body in kept
        )


def oddity(text: str, part: int) -> str:
    parents = parse(text).parents
    ours, theirs = (set(ancestors(parents, body)) for body in ("YOU", "SAN"))
    if ours <= theirs or theirs <= ours:
        return "YOU and SAN are on one branch"
    return "several bodies orbit COM" if text.count("COM)") > 1 else ""


def working(text: str, part: int) -> Iterator[str]:
    parents = parse(text).parents
    if part == 1:
        for body in parents:
            inner = list(ancestors(parents, body))
            yield f"{body} orbits {len(inner)}: {' '.join(inner[:12])}{' …' * (len(inner) > 12)}"
    else:
        ours, theirs = (list(ancestors(parents, body)) for body in ("YOU", "SAN"))
        fork = next(body for body in ours if body in theirs)
        way = [*ours[: ours.index(fork)], fork, *reversed(theirs[: theirs.index(fork)])]
        yield f"Each arrow is one transfer: {' -> '.join(way)}"


def ceiling(part: int, text: str, constants: Mapping[str, Any]) -> Ceiling | None:
    orbits = Ceiling(text.count(")"), "the map does not have that many orbits")
    return orbits if part == 2 else None


def served(text: str) -> str:
    parents, levels = parse(text)
    bodies = {*parents, *parents.values()}
    # A name keeps its small letters only if they are what tells it from another.
    alike = Counter(body.upper() for body in bodies)
    names = {body: body.upper() if alike[body.upper()] == 1 else body for body in bodies}
    if "COM" not in bodies:
        names[levels[0][0]] = "COM"
    return "\n".join(f"{names[parent]}){names[body]}" for body, parent in parents.items())


DAY = Day(
    cases,
    served=served,
    random_case=random_case,
    smaller=smaller,
    oddity=oddity,
    working=working,
    random_cases=30,
    shrinking_runs=50,
    newline_case="AAA)YOU\nAAA)SAN\nCOM)AAA",
    real_size=Size(1000, 2500, "line"),
    ceiling=ceiling,
)
