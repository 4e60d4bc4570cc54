"""Day 12: checkpoints and usual mistakes."""

from math import lcm, prod

from aoclib.coach.mistakes import Checkpoints, mistake
from aoclib.days.day12 import Axis, State, energy, part1, periods, pulls, state_at


def checkpoints(axes: list[Axis]) -> Checkpoints:
    states = [state_at(start, 1) for start in axes]
    yield "Velocity of the first moon after 1 step", tuple(v[0] for _, v in states)
    yield "Total energy after 10 steps", part1(axes, steps=10)
    yield "Total energy after 100 steps", part1(axes, steps=100)
    yield "Steps until the x positions and x velocities all repeat", next(periods(axes))


def one_moon_at_a_time(start: Axis) -> State:
    positions, velocities = list(start), [0] * len(start)
    for _ in range(1000):
        for moon in range(len(start)):
            velocities[moon] += pulls(positions)[moon]
            positions[moon] += velocities[moon]
    return positions, velocities


@mistake(
    1,
    "A moon moves before the others have felt its pull",
    "Each step has two halves. Update every velocity from the old positions, and only then "
    "move any moon.",
)
def moved_too_soon(axes: list[Axis]) -> int | None:
    if len(axes[0]) > 20:
        return None  # too slow to be worth it
    return energy([one_moon_at_a_time(start) for start in axes])


@mistake(
    2,
    "The three periods multiplied",
    "The product is a time when all three axes are home, but not the first if the periods share "
    "a factor. Use `math.lcm`.",
)
def multiplied(axes: list[Axis]) -> int:
    return prod(periods(axes))


@mistake(
    2,
    "Only the velocities compared",
    "When every velocity on an axis is first zero again, the moons are at the far end of their "
    "swing and not yet home. Compare the positions too.",
)
def only_velocities(axes: list[Axis]) -> int:
    return lcm(*(period if period % 2 else period // 2 for period in periods(axes)))


@mistake(
    2,
    "Only the positions compared, or the steps counted from zero",
    "Either way each axis stops one step early: the moons reach home a step before they come "
    "to rest there. Compare velocities too, and count a step as soon as it is taken.",
)
def one_step_early(axes: list[Axis]) -> int:
    return lcm(*(max(period - 1, 1) for period in periods(axes)))


def sums(axes: list[Axis]) -> list[list[int]]:
    """After 1,000 steps, each moon's potential energy, and then each one's kinetic energy."""
    halves = zip(*(state_at(start, 1000) for start in axes), strict=True)
    return [[sum(map(abs, moon)) for moon in zip(*half, strict=True)] for half in halves]


@mistake(1, "The two energies added", "A moon's potential and kinetic energy are multiplied.")
def energies_added(axes: list[Axis]) -> int:
    return sum(map(sum, sums(axes)))


@mistake(1, "The totals multiplied", "Multiply the two energies of each moon, and then add up.")
def totals_multiplied(axes: list[Axis]) -> int:
    return prod(map(sum, sums(axes)))


@mistake(1, "One step too few", "Take 1,000 steps. The start is step 0.")
def step_too_few(axes: list[Axis]) -> int:
    return part1(axes, 999)


@mistake(1, "One step too many", "Take 1,000 steps: `range(1000)`, not `range(1001)`.")
def step_too_many(axes: list[Axis]) -> int:
    return part1(axes, 1001)


@mistake(1, "Minus signs lost", "Read the numbers with `-?\\d+`. `\\d+` alone drops the sign.")
def signs_lost(axes: list[Axis]) -> int:
    return part1([[abs(x) for x in start] for start in axes])


@mistake(
    2,
    "Counting on from part 1",
    "Start part 2 from the input again. An axis may have been home in the first 1,000 steps.",
)
def counted_on(axes: list[Axis]) -> int:
    return lcm(*((1000 // period + 1) * period for period in periods(axes)))
