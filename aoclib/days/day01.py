"""Day 1: fuel needs fuel, so the total is the sum of a fast-shrinking series."""

from collections.abc import Iterator

from aoclib.reading.parsing import check_characters, integer, match_lines, parser


@parser(1)
def parse(text: str) -> list[int]:
    """The mass of each module."""
    check_characters(text, "0-9", "masses, one whole number to a line")
    return [integer(line[0]) for line in match_lines(text, r"\d+", "80417")]


def fuel(mass: int) -> int:
    """Fuel to lift `mass`, ignoring the weight of that fuel."""
    return max(mass // 3 - 2, 0)


def fuel_series(mass: int) -> Iterator[int]:
    """Fuel for `mass`, then fuel for that fuel, until no more is needed."""
    while mass := fuel(mass):
        yield mass


def part1(masses: list[int]) -> int:
    return sum(map(fuel, masses))


def part2(masses: list[int]) -> int:
    return sum(sum(fuel_series(mass)) for mass in masses)
