"""Day 21: every hull that a droid can survive, a few dozen at a time; real inputs have them all."""

from collections.abc import Iterator, Sequence
from random import Random

from aoclib.coach.cases import Case, with_fewer
from aoclib.coach.cases.worlds import World, drawing, noted, smaller, working
from aoclib.coach.day import Day, Size
from aoclib.samples.day21 import droid, hulls, survivable

LEAP = 4
WALKED = sorted(hulls(span=4), key=lambda hull: hull.count("."))
RUN = sorted(sorted(set(hulls(span=9)) - set(WALKED)), key=lambda hull: hull.count("."))
AT_A_TIME = 80  # With more, the program outgrows the fixed memory that is enough for a real one.
ADVICE = (
    "A jump lands four tiles on. A droid that falls outputs a picture of the fall, and no number."
)


def way_across(hull: str) -> Iterator[str]:
    """The hull, with a mark under each tile from which one can jump to get across."""
    marks = ""
    while (here := len(marks)) < len(hull):
        marks += " " if survivable(hull[here + 1 :]) else "^".ljust(LEAP)
    yield hull
    yield marks.rstrip()


def survey(walk: Sequence[str], run: Sequence[str]) -> str:
    sample = droid([*walk], [*run], Random(0))

    def steps(crossed: Sequence[str], damage: object) -> list[str]:
        ways = [line for hull in crossed[:8] for line in way_across(hull)]
        return ["One way across (^ marks a jump):", *ways, f"The droid then reports {damage}."]

    def fewer() -> Iterator[str]:
        if run:
            yield survey(walk, [])
        if run and len(walk) > 1:
            yield survey(walk[:1], run)
        yield from (survey(walk, some) for some in with_fewer(run))
        yield from (survey(some, run) for some in with_fewer(walk))

    picture = ["The droid starts at the left of each hull. WALK meets:", *walk]
    picture += ["RUN meets the same, and then:", *run] if run else ["RUN meets the same."]
    first, second = steps(walk, sample.part1), steps([*run, *walk], sample.part2)
    return noted(sample.text, World("\n".join(picture), first, second, fewer))


def cases() -> Iterator[Case]:
    yield Case(
        survey(WALKED[:1], RUN[:1]),
        "This case tries single holes. A script is at most 15 lines and then WALK or RUN, each "
        "ended by a newline. The answer is the last output, which is too large for a character.",
    )
    for start in range(0, len(RUN), AT_A_TIME):
        text = survey(WALKED, RUN[start : start + AT_A_TIME])
        yield Case(text, f"This case tries a hull that every real input has. {ADVICE}")


def full_size(rng: Random) -> Case:
    return Case(survey(WALKED, rng.sample(RUN, AT_A_TIME)), ADVICE)


DAY = Day(
    cases,
    full_size=full_size,
    smaller=smaller,
    has_robot=True,
    working=working,
    drawing=drawing,
    seconds=15,  # A program may search for its script.
    ascii_parts=(1, 2),
    real_size=Size(2050, 2050),
)
