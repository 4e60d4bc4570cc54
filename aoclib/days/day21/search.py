"""Find a springscript that crosses some given hulls, by writing it from the last line backwards.

A last line `AND D J` means "where D is a hole, step", whatever comes before it. So each line
settles the choice on some tiles and leaves the rest to earlier lines. A draft is dropped as soon as
a hull has no route left, and of the others only the few with the least still open are extended.

A set of tiles is one integer, with the hulls laid end to end, so all are crossed at once.
"""

from collections.abc import Iterator, Sequence
from heapq import nsmallest
from typing import NamedTuple

from aoclib import limits
from aoclib.days.day21.rules import LEAP, Script
from aoclib.errors import InputError, excerpt

LONGEST_SCRIPT = 15
LONGEST_TEST = 3  # instructions spent on T for the sake of one rule
NO_SCRIPT = (
    f"Found no springscript of at most {LONGEST_SCRIPT} instructions for all the hulls. "
    "There may be none: two can need different moves where the sensors read the same."
)


class Course:
    """Hulls laid end to end, a bit to a tile, with enough ground between to hide the next."""

    def __init__(self, hulls: Sequence[str], sensors: str) -> None:
        self.width = max(len(hull.rstrip("#")) for hull in hulls)
        pitch = self.width + max(len(sensors), LEAP)
        row = "".join(hull[: self.width].ljust(pitch, "#") for hull in hulls)
        ground = int(row[::-1].replace("#", "1").replace(".", "0"), 2)
        self.starts = sum(1 << at for at in range(0, len(row), pitch))
        self.tiles = ground & self.starts * (2**self.width - 1)  # where there is a choice to make
        self.finishes = self.starts * (2**LEAP - 1) << self.width
        self.sensors = {name: ground >> ahead & self.tiles for ahead, name in enumerate(sensors, 1)}
        self.size = (1 + self.width // LEAP) * limits.words(self.tiles)  # the leaps across it all

    def routes(self, may_step: int, may_jump: int) -> int:
        """The tiles that lie on some way across, or 0 unless every hull has a way."""
        safe, before = self.finishes, 0
        while safe != before:
            before = safe
            safe |= safe >> 1 & may_step | safe >> LEAP & may_jump
        if self.starts & ~safe:
            return 0
        reached = front = self.starts
        while front := ((front & may_step) << 1 | (front & may_jump) << LEAP) & safe & ~reached:
            reached |= front
        return reached


class Rule(NamedTuple):
    """Instructions that force J to `value` on `tiles`, and leave it alone elsewhere."""

    lines: Script
    tiles: int
    value: bool


class Draft(NamedTuple):
    """What the last lines of a script have settled. A tile that allows both moves is still open."""

    may_step: int
    may_jump: int
    inverted: bool  # whether those lines turn J over on its way to the end

    def open_tiles(self) -> int:
        return self.may_step & self.may_jump

    def settle(self, tiles: int, value: bool) -> tuple[int, int]:
        """Where the droid may step, and where jump, once J is `value` on these open tiles."""
        if value != self.inverted:
            return self.may_step & ~tiles, self.may_jump
        return self.may_step, self.may_jump & ~tiles


def rules(course: Course, depth: int) -> list[Rule]:
    """A pair of rules for each sensor, and for each value that T can take in `depth` lines."""
    sensors = course.sensors.items()
    tests: dict[int, Script] = {course.tiles & ~tiles: (f"NOT {x} T",) for x, tiles in sensors}
    for _ in range(depth - 1):
        for t, lines in list(tests.items()):
            tests.setdefault(course.tiles & ~t, (*lines, "NOT T T"))
            for x, tiles in sensors:
                tests.setdefault(t & tiles, (*lines, f"AND {x} T"))
                tests.setdefault(t | tiles, (*lines, f"OR {x} T"))
    sources: list[tuple[Script, str, int]] = [((), x, tiles) for x, tiles in sensors]
    sources += [(lines, "T", tiles) for tiles, lines in tests.items()]
    found = []
    for lines, x, tiles in sources:
        found.append(Rule((*lines, f"OR {x} J"), tiles, True))
        found.append(Rule((*lines, f"AND {x} J"), course.tiles & ~tiles, False))
    return found


def extensions(course: Course, draft: Draft, choices: list[Rule]) -> Iterator[tuple[Script, Draft]]:
    """What can be written in front of a draft and still leave every hull a route."""
    yield ("NOT J J",), draft._replace(inverted=not draft.inverted)
    open_tiles, tried = draft.open_tiles(), set()
    for lines, tiles, value in choices:
        tiles &= open_tiles
        if tiles and (tiles, value) not in tried:
            tried.add((tiles, value))
            may_step, may_jump = draft.settle(tiles, value)
            if alive := course.routes(may_step, may_jump):
                yield lines, Draft(may_step & alive, may_jump & alive, draft.inverted)


def beam(course: Course, choices: list[Rule], width: int) -> Iterator[tuple[Script, Draft]]:
    """The `width` drafts of each length that leave least open, shortest first."""
    by_length: list[dict[Draft, Script]] = [{} for _ in range(LONGEST_SCRIPT + 1)]
    by_length[0][Draft(course.tiles, course.tiles, inverted=False)] = ()
    seen: set[Draft] = set()
    for drafts in by_length:
        fresh = [draft for draft in drafts if draft not in seen]
        for draft in nsmallest(width, fresh, key=lambda draft: draft.open_tiles().bit_count()):
            seen.add(draft)
            yield drafts[draft], draft
            for lines, longer in extensions(course, draft, choices):
                if len(script := lines + drafts[draft]) <= LONGEST_SCRIPT:
                    by_length[len(script)].setdefault(longer, script)
        drafts.clear()


class Trial(NamedTuple):
    script: Script
    draft: Draft
    course: Course
    choices: list[Rule]  # with which it is extended


def widening(course: Course) -> Iterator[Trial]:
    """The drafts of wider and wider beams. Simple rules are few, so they get the widest."""
    rule_sets = [rules(course, depth) for depth in range(1, LONGEST_TEST + 1)]
    effort = len(rule_sets[0])
    while True:
        for choices in rule_sets:
            for script, draft in beam(course, choices, width=effort // len(choices)):
                yield Trial(script, draft, course, choices)
        effort *= 3


class Learner:
    """Remembers every hull that it is shown, and finds a script that crosses them all."""

    def __init__(self, sensors: str) -> None:
        self.sensors = sensors
        self.hulls: list[str] = []
        self.trials = self.search()

    def learn(self, hull: str) -> Script:
        alone = Course([hull], self.sensors)
        limits.require("steps", alone.size, "The hull is too long.")
        if not alone.routes(alone.tiles, alone.tiles):
            raise InputError(f"No droid can cross the hull {excerpt(hull)}, wherever it jumps.")
        self.hulls.append(hull)
        # J starts out false, and that settles whatever is still open.
        return next(
            script
            for script, draft, course, _ in self.trials
            if course.routes(*draft.settle(draft.open_tiles(), False))
        )

    @limits.capped("steps", NO_SCRIPT, lambda trial: len(trial.choices) * trial.course.size)
    def search(self) -> Iterator[Trial]:
        """Drafts for the hulls so far, starting afresh whenever there is a new one."""
        while True:
            known = len(self.hulls)
            for trial in widening(Course(self.hulls, self.sensors)):
                yield trial
                if len(self.hulls) > known:
                    break
