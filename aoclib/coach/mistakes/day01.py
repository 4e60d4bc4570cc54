"""Day 1: checkpoints and usual mistakes."""

from aoclib.coach.mistakes import Checkpoints, mistake
from aoclib.days.day01 import fuel, fuel_series, part1


def checkpoints(masses: list[int]) -> Checkpoints:
    yield "Modules in the input", len(masses)
    yield "Fuel for the first module (part 1)", fuel(masses[0])
    yield "Fuel for the last module (part 1)", fuel(masses[-1])
    yield "Each round of fuel for the first module (part 2)", list(fuel_series(masses[0]))


@mistake(
    1,
    "Rounding to the nearest",
    "A third of the mass is always rounded down. Use `mass // 3`, not `round(mass / 3)`.",
)
def rounded_to_nearest(masses: list[int]) -> int:
    return part1([mass + 1 for mass in masses])


@mistake(
    1,
    "One sum for the whole ship",
    "The rounding and the 2 apply to each module. Work out each one's fuel, then add them up.",
)
def masses_added_first(masses: list[int]) -> int:
    return fuel(sum(masses))


@mistake(
    2,
    "Fuel for the total, not for each module",
    "Part 2 does not carry on from part 1's total. Follow each module's fuel down to nothing "
    "on its own, and add up at the end.",
)
def series_of_the_total(masses: list[int]) -> int:
    return part1(masses) + sum(fuel_series(part1(masses)))


@mistake(
    2,
    "Negative fuel",
    "The last round of a module can come out as -1 or -2, and that must count as 0. "
    "Test the amount before you add it.",
)
def negative_fuel_added(masses: list[int]) -> int:
    rounds = [[mass, *fuel_series(mass)] for mass in masses]
    return sum(amount // 3 - 2 for amounts in rounds for amount in amounts)
