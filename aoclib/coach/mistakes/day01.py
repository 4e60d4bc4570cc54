"""Day 1: checkpoints and usual mistakes."""

from collections.abc import Callable, Iterator
from decimal import Decimal
from itertools import chain, islice

from aoclib import limits
from aoclib.coach.mistakes import Checkpoints, mistake
from aoclib.days.day01 import fuel, fuel_series, part1


def checkpoints(masses: list[int]) -> Checkpoints:
    yield "Modules in the input", len(masses)
    yield "Fuel for the first module (part 1)", fuel(masses[0])
    yield "Fuel for the last module (part 1)", fuel(masses[-1])
    rounds = list(islice(fuel_series(masses[0]), 12))
    yield "The first rounds of fuel for the first module (part 2)", rounds


def _require_few_rounds(masses: list[int]) -> None:
    limits.require("states", sum(map(int.bit_length, masses)), "The fuel takes too many rounds.")


def _every_round(masses: list[int], rule: Callable[[int], int] = fuel) -> Iterator[int]:
    """All the rounds of all the modules, by a `rule` that about thirds its mass."""
    _require_few_rounds(masses)
    for mass in masses:
        while (mass := rule(mass)) > 0:
            yield mass


@mistake(
    1,
    "Dividing with `/`",
    "`mass / 3` keeps the fraction, and the fractions add up, even if you cut them off the total. "
    "`mass // 3` rounds each module down.",
)
def fractions_kept(masses: list[int]) -> str:
    return f"{Decimal(sum(masses)) / 3 - 2 * len(masses):.3f}"


@mistake(1, "Rounding up", "A third of the mass is rounded down: `mass // 3`, with no `ceil`.")
def rounded_up(masses: list[int]) -> int:
    return part1([mass + 2 for mass in masses])


@mistake(1, "The 2 was not taken off", "Take 2 from each module's third: `mass // 3 - 2`.")
def two_forgotten(masses: list[int]) -> int:
    return sum(mass // 3 for mass in masses)


@mistake(1, "The 2 was taken off first", "Divide, round down, and only then take off the 2.")
def two_taken_first(masses: list[int]) -> int:
    return sum((mass - 2) // 3 for mass in masses)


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
    return sum(amount // 3 - 2 for amount in chain(masses, _every_round(masses)))


@mistake(
    2,
    "The modules' own masses were added",
    "The answer is fuel alone. Start each module's total at 0, not at its mass.",
)
def masses_included(masses: list[int]) -> int:
    return sum(masses) + sum(_every_round(masses))


@mistake(
    2,
    "The first round was left out",
    "Part 2 wants all the fuel: that for the modules, as in part 1, and that for the fuel.",
)
def first_round_left_out(masses: list[int]) -> int:
    return sum(_every_round(masses)) - part1(masses)


@mistake(
    2,
    "The last round was left out",
    "A round counts even when it is too small to need fuel of its own. Test each amount, and not "
    "the one after it.",
)
def last_round_left_out(masses: list[int]) -> int:
    return sum(amount for amount in _every_round(masses) if fuel(amount))


@mistake(
    2,
    "Only one round of extra fuel",
    "The fuel for the fuel needs fuel too. Repeat until the rule gives 0 or less.",
)
def one_extra_round(masses: list[int]) -> int:
    return sum(fuel(mass) + fuel(fuel(mass)) for mass in masses)


@mistake(2, "Each round went to the nearest", "Every round uses `//`, and never `round`.")
def rounds_to_nearest(masses: list[int]) -> int:
    return sum(_every_round(masses, lambda mass: fuel(mass + 1)))


@mistake(
    2,
    "Dividing with `/` in the rounds",
    "`/` carries a fraction from each round into the next. Round every one down, with `//`.",
)
def fractions_carried(masses: list[int]) -> str:
    _require_few_rounds(masses)
    total = Decimal(0)
    for amount in map(Decimal, masses):
        while (amount := amount / 3 - 2) > 0:
            total += amount
    return f"{total:.3f}"
