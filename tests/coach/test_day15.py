import pytest

from aoclib import coach
from aoclib.samples.day15 import droid_program

# One corridor, so each wrong method can be followed along a string.
CORRIDOR = "..D...O.........."
TEXT = droid_program(["#" * 19, f"#{CORRIDOR}#", "#" * 19])
DROID, OXYGEN = CORRIDOR.index("D"), CORRIDOR.index("O")


def rounds_of_spreading(corridor, source):
    """The rounds of a loop that stops once a round has found nothing new."""
    full, rounds, before = {source}, 0, set()
    while full != before:
        before, rounds = full, rounds + 1
        full = {x + dx for x in full for dx in (-1, 0, 1) if 0 <= x + dx < len(corridor)}
    return rounds


@pytest.mark.parametrize(
    ("part", "wrong", "name"),
    [
        (1, len(CORRIDOR[DROID : OXYGEN + 1]), "Squares counted in place of steps"),
        (2, rounds_of_spreading(CORRIDOR, DROID) - 1, "Oxygen spread from the droid's start"),
        (
            2,
            rounds_of_spreading(CORRIDOR[: OXYGEN + 1], OXYGEN) - 1,
            "Exploring stopped at the oxygen system",
        ),
        (2, rounds_of_spreading(CORRIDOR, OXYGEN), "One minute too many"),
    ],
)
def test_each_mistake_is_named(part, wrong, name):
    assert [found.name for found in coach.check(15, part, wrong, TEXT).mistakes] == [name]


def test_checkpoints():
    found = [value for _, value in coach.checkpoints(15, TEXT)]
    assert found == ["0, 0, 1, 1", "17", "17"]  # The system's place is left out: 4 is an answer.
