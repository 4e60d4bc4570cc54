from random import Random

import pytest

from aoclib import samples
from aoclib.days import day25
from aoclib.intcode import Machine, as_text
from aoclib.samples.day25 import SAFE_ITEMS, design

BOOK = samples.generate(25)


def test_exactly_one_load_passes():
    droid = day25.Droid(Machine(day25.parse(BOOK.text)))
    list(day25.explore(droid))
    list(day25.walk_to_floor(droid))
    scales = day25.Scales(droid)
    verdicts = [scales.weigh(load) for load in day25.gray_code(len(scales.items))]
    assert len(verdicts) == 256
    assert verdicts.count(day25.RIGHT) == 1
    assert scales.password == BOOK.part1


@pytest.mark.parametrize("seed", range(30))
def test_any_ship_is_a_tree_whose_loads_all_weigh_differently(seed):
    constants, _ = design(Random(seed), SAFE_ITEMS[:8])
    doors = constants["DOORS"]
    ways = [
        (room, side, to) for room in range(20) for side, to in enumerate(doors[room]) if to >= 0
    ]
    assert len(ways) == 2 * 19
    assert all(doors[to][(side + 2) % 4] == room for room, side, to in ways)
    weights = {0}
    for weight in constants["WEIGHTS"][:8]:
        weights |= {weight + other for other in weights}
    assert len(weights) == 256
    assert constants["WANTED"] in weights


def test_the_password_is_not_in_the_program():
    program = day25.parse(BOOK.text)
    assert BOOK.part1 not in program
    assert str(BOOK.part1) not in as_text(program)


def test_the_game_answers_every_kind_of_command():
    game = Machine(day25.parse(BOOK.text))
    start = day25.read_room(game.talk())
    wall = next(door for door in day25.WAY_BACK if door not in start.doors)
    assert "can't go that way" in game.talk(wall)
    assert "aren't carrying" in game.talk("inv")
    [item] = day25.read_room(game.talk(start.doors[0])).items
    assert "don't have" in game.talk(f"drop {item}")
    assert "don't see" in game.talk(f"take {item}s")
    assert game.talk(f"take {item}") == f"\nYou take the {item}.\n\nCommand?\n"
    assert f"inventory:\n- {item}\n" in game.talk("inv")
    assert game.talk(f"drop {item}") == f"\nYou drop the {item}.\n\nCommand?\n"
    for nonsense in ["", "take", "northwest", "x" * 500]:
        assert "Unrecognized" in game.talk(nonsense)
