from random import Random

import pytest

from aoclib import samples
from aoclib.days import day25
from aoclib.days.day25.loads import RIGHT, Scales, gray_code
from aoclib.days.day25.replies import read_room
from aoclib.days.day25.ship import WAY_BACK, Droid, explore, walk_to_floor
from aoclib.intcode import Machine, ascii_text
from aoclib.samples.day25 import LAST_ROOMS, ROOMS, SAFE_ITEMS, START, TRAPS, design
from tests.support import REAL_INPUTS, needs_real_inputs

BOOK = samples.generate(25)


def test_exactly_one_load_passes():
    droid = Droid(Machine(day25.parse(BOOK.text)))
    list(explore(droid))
    list(walk_to_floor(droid))
    scales = Scales(droid)
    verdicts = [scales.weigh(load) for load in gray_code(len(scales.items))]
    assert len(verdicts) == 256
    assert verdicts.count(RIGHT) == 1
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
    assert str(BOOK.part1) not in ascii_text(program)


def test_the_game_answers_every_kind_of_command():
    game = Machine(day25.parse(BOOK.text))
    start = read_room(game.talk())
    wall = next(door for door in WAY_BACK if door not in start.doors)
    assert "can't go that way" in game.talk(wall)
    assert "aren't carrying" in game.talk("inv")
    [item] = read_room(game.talk(start.doors[0])).items
    assert "don't have" in game.talk(f"drop {item}")
    assert "don't see" in game.talk(f"take {item}s")
    assert game.talk(f"take {item}") == f"\nYou take the {item}.\n\nCommand?\n"
    assert f"inventory:\n- {item}\n" in game.talk("inv")
    assert game.talk(f"drop {item}") == f"\nYou drop the {item}.\n\nCommand?\n"
    for nonsense in ["", "take", "northwest", "x" * 500]:
        assert "Unrecognized" in game.talk(nonsense)


@needs_real_inputs
def test_our_rooms_items_and_deaths_borrow_no_words_from_a_real_game(monkeypatch):
    replies, talk = [], Machine.talk

    def overheard(machine, *lines, **options):
        replies.append(talk(machine, *lines, **options))
        return replies[-1]

    monkeypatch.setattr(Machine, "talk", overheard)
    day25.part1(day25.parse((REAL_INPUTS / "set-a" / "day25.txt").read_text()))
    real = "".join(replies)
    assert all(name in real for name in [*LAST_ROOMS, *TRAPS])
    assert not [name for name in [*START, *ROOMS, *SAFE_ITEMS] if name in real]
    for sentence in [*(START | ROOMS | LAST_ROOMS).values(), *(end for _, end in TRAPS.values())]:
        words = sentence.split()
        assert not any(" ".join(words[at : at + 3]) in real for at in range(len(words) - 2))
