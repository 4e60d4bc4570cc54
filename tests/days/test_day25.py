from itertools import pairwise
from random import Random

import pytest

from aoclib import InputError, limits
from aoclib.days import day25
from aoclib.days.day25.loads import RIGHT, TOO_HEAVY, TOO_LIGHT, gray_code, weighings
from aoclib.days.day25.replies import read_room
from aoclib.days.day25.ship import Droid, explore
from aoclib.errors import LimitError
from aoclib.intcode import Machine
from aoclib.intcode.compiler import compile_source
from aoclib.samples.building import program_source
from aoclib.samples.day25 import SAFE_ITEMS, design

SOURCE = program_source("day25")


def ship(seed=0, items=SAFE_ITEMS[:4]):
    return design(Random(seed), list(items))


def edited(old, new):
    assert SOURCE.count(old) == 1
    return SOURCE.replace(old, new)


def explored(constants):
    droid = Droid(Machine(compile_source(SOURCE, **constants)))
    list(explore(droid))
    return droid


def balance(weights, wanted):
    def weigh(load):
        weight = sum(w for bit, w in enumerate(weights) if load >> bit & 1)
        if weight == wanted:
            return RIGHT
        return TOO_HEAVY if weight > wanted else TOO_LIGHT

    return weigh


def test_the_last_room_of_a_reply_is_the_one_that_counts():
    reply = (
        "\n== Scales ==\nHm.\n\nDoors here lead:\n- south\n\nOut!\n\n"
        "== Hall ==\n- a dash\n\nDoors here lead:\n- north\n- west\n\n"
        "Items here:\n- east\n- cat 6\n\nCommand?\n"
    )
    assert read_room(reply) == ("Hall", ["north", "west"], ["east", "cat 6"])


def test_traps_are_known_by_what_they_do_and_not_by_name():
    constants, password = ship()
    constants["ITEMS"].reverse()
    droid = explored(constants)
    outcomes = ["safe"] * 4 + ["fatal"] * 3 + ["sticky", "endless"]
    assert droid.items == dict(zip(constants["ITEMS"], outcomes, strict=True))
    assert day25.part1(compile_source(SOURCE, **constants)) == password


@pytest.mark.parametrize("seed", range(6))
def test_loops_and_one_way_doors_that_fit_no_grid(seed):
    constants, password = ship(seed)
    rng, rooms = Random(seed), len(constants["ROOMS"]) - 1
    for doors in constants["DOORS"][:-1]:
        doors[:] = [rng.randrange(rooms) if to < 0 and rng.random() < 0.4 else to for to in doors]
        rng.shuffle(doors)
    assert day25.part1(compile_source(SOURCE, **constants)) == password


@pytest.mark.parametrize(
    "items",
    [
        ["north", "inv", "take", "drop it"],
        ["box", "box of boxes", "heavier", "Command?"],
        ["== x ==", "- y", "<b>$1</b>", "typing 5"],
        SAFE_ITEMS[:1],
        SAFE_ITEMS[:12],
    ],
)
def test_any_names_and_any_number_of_items(items):
    constants, password = ship(items=items)
    assert day25.part1(compile_source(SOURCE, **constants)) == password


@pytest.mark.parametrize("load", range(8))
def test_any_load_may_be_the_right_one(load):
    constants, _ = ship(items=SAFE_ITEMS[:3])
    chosen = [item for item in range(3) if load >> item & 1]
    constants["WANTED"] = sum(constants["WEIGHTS"][item] for item in chosen)
    password = sum(constants["CODES"][item] for item in chosen)
    assert day25.part1(compile_source(SOURCE, **constants)) == password


def test_a_slow_item_is_not_lost_for_good():
    constants, password = ship()
    delay = "    for _ in range(20_000 if item else 0):\n        pass\n"
    source = edited("    PLACES[item] = CARRIED\n", delay + "    PLACES[item] = CARRIED\n")
    assert day25.part1(compile_source(source, **constants)) == password


def test_a_magnet_that_stops_nothing_but_moving():
    constants, password = ship()
    source = edited("if stuck_to >= 0:", "if stuck_to >= 0 and direction >= 0:")
    assert day25.part1(compile_source(source, **constants)) == password


@pytest.mark.parametrize("response", ["halt()", "return"], ids=["fatal", "locked"])
def test_a_door_that_leads_nowhere_is_a_wall_and_no_item_is_blamed_for_it(response):
    constants, password = ship()
    for doors in constants["DOORS"]:
        doors[:] = [99 if to < 0 else to for to in doors]
    source = edited(
        "    if beyond < 0:", f"    if beyond == 99:\n        {response}\n    if beyond < 0:"
    )
    assert day25.part1(compile_source(source, **constants)) == password


def test_gray_code_changes_one_bit_at_a_time():
    code = gray_code(6)
    assert sorted(code) == list(range(64))
    assert {(a ^ b).bit_count() for a, b in pairwise(code)} == {1}


def test_pruning_never_loses_a_right_load_nor_weighs_what_it_could_deduce():
    rng = Random(25)
    for _ in range(200):
        weights = [rng.randrange(30) for _ in range(rng.randrange(8))]
        weigh = balance(weights, rng.randrange(sum(weights) + 2))
        tried = [(load, verdict) for load, verdict, _ in weighings(len(weights), weigh)]
        possible = RIGHT in map(weigh, range(2 ** len(weights)))
        assert (tried[-1][1] == RIGHT) == possible
        for at, (load, verdict) in enumerate(tried):
            for later, _ in tried[at + 1 :]:
                assert later & load != (load if verdict == TOO_HEAVY else later)


def test_too_many_items_are_refused():
    with pytest.raises(LimitError, match="40 safe items"):
        next(weighings(40, balance([1] * 40, 3)))


@pytest.mark.parametrize("endless", [True, False])
def test_a_weight_that_no_load_has_is_refused(endless):
    constants, _ = ship()
    constants["WANTED"] = 10**6
    constants["EFFECTS"][-1] = 3 if endless else 1
    with limits.allow(instructions=1_500_000), pytest.raises(InputError, match="No load of the 4"):
        day25.part1(compile_source(SOURCE, **constants))


def test_a_ship_without_a_floor_is_refused():
    constants, _ = ship()
    floor = len(constants["ROOMS"]) - 1
    constants["DOORS"][-2] = [-1 if to == floor else to for to in constants["DOORS"][-2]]
    with pytest.raises(InputError, match="no way to a floor"):
        day25.part1(compile_source(SOURCE, **constants))


@pytest.mark.parametrize("puzzle", [(99,), (3, 0, 99), (104, 65, 99)])
def test_other_programs_are_refused(puzzle):
    with pytest.raises(InputError, match="protocol of day 25"):
        day25.part1(puzzle)
