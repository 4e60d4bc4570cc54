import random
from math import gcd

import pytest

import aoclib
from aoclib import InputError
from aoclib.days import day22


def dealt(deck, lines):
    for line in lines:
        if line.endswith("stack"):
            deck = deck[::-1]
            continue
        n = int(line.split()[-1])
        if line.startswith("cut"):
            deck = deck[n:] + deck[:n]
        else:
            table = {i * n % len(deck): card for i, card in enumerate(deck)}
            deck = [table[place] for place in range(len(deck))]
    return deck


@pytest.mark.parametrize("size", [1, 2, 7, 10, 12, 16, 25, 31])
def test_both_parts_agree_with_real_cards_whether_or_not_the_deck_is_prime(size):
    rng = random.Random(size)
    choices = (
        ["deal into new stack"] * size
        + [f"cut {n}" for n in range(-size, size + 1)]
        + [f"deal with increment {n}" for n in range(1, 2 * size) if gcd(n, size) == 1]
    )
    for _ in range(10):
        lines = rng.choices(choices, k=rng.randint(1, 6))
        moves, deck = day22.parse("\n".join(lines)), list(range(size))
        once = dealt(deck, lines)
        assert [day22.part1(moves, size, card) for card in once] == deck
        for times in range(10):
            assert [day22.part2(moves, size, times, place) for place in range(size)] == deck
            deck = dealt(deck, lines)


@pytest.mark.parametrize(
    ("text", "position", "card"),
    [
        ("cut 1", 2018, 2020 + day22.REPEATS),
        ("deal with increment 1", 2019, 2020),
        ("Deal  Into New STACK", 10006 - 2019, day22.HUGE_DECK - 1 - 2020),
        ("deal into new stack\nCUT 0\ndeal into new stack", 2019, 2020),
    ],
)
def test_multipliers_of_one_and_minus_one(text, position, card):
    assert [aoclib.solve(22, part, text) for part in (1, 2)] == [position, card]


def test_a_cut_larger_than_the_deck_goes_round_again():
    assert aoclib.solve(22, 1, "cut 10008") == 2018


def test_an_increment_that_suits_only_one_deck():
    small, huge = (f"deal with increment {n}" for n in (day22.SMALL_DECK, day22.HUGE_DECK))
    for part, text in [(1, small), (2, huge), (1, "deal with increment 0")]:
        with pytest.raises(InputError, match="shares the factor"):
            aoclib.solve(22, part, text)
    card = aoclib.solve(22, 2, small)
    assert card * pow(day22.SMALL_DECK, day22.REPEATS, day22.HUGE_DECK) % day22.HUGE_DECK == 2020
    assert aoclib.solve(22, 1, huge) == 2019 * day22.HUGE_DECK % day22.SMALL_DECK


def test_a_card_or_position_outside_the_deck_is_refused():
    with pytest.raises(InputError, match="no card 2019"):
        day22.part1(day22.parse("cut 1"), size=10)
    with pytest.raises(InputError, match="no position 2020"):
        day22.part2(day22.parse("cut 1"), size=10)


@pytest.mark.parametrize("line", ["cut", "deal with increment -3", "deal into new", "riffle 2"])
def test_a_damaged_line_is_refused(line):
    with pytest.raises(InputError, match="Line 2"):
        day22.parse(f"cut 3\n{line}")
