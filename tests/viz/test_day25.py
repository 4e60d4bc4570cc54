from random import Random

import pytest

import aoclib
from aoclib.days import day25
from aoclib.days.day25.loads import Scales, weighings
from aoclib.days.day25.ship import WAY_BACK, Droid, explore, walk_to_floor
from aoclib.intcode import Machine
from aoclib.viz.scenes import day25 as scenes

PROGRAM = day25.parse(aoclib.load(25))


def test_the_game_can_be_won():
    panel, droid = scenes.play(PROGRAM), Droid(Machine(PROGRAM))
    commands = [*explore(droid), *walk_to_floor(droid)]
    scales = Scales(droid)
    *_, (load, _, _) = weighings(len(scales.items), scales.weigh)
    wanted = [f"take {item}" for bit, item in enumerate(scales.items) if load >> bit & 1]
    for command in [*commands, scales.door]:
        if command in wanted:
            panel.set(command=command)
        elif command in scenes.STEPS:
            panel.press(command)
    assert f"typing {scales.password} " in panel.text
    assert "== Boot Room ==" in panel.press("Restart").text


@pytest.mark.parametrize(("trap", "ending"), [("photons", "halted"), ("infinite loop", "going")])
def test_a_trap_can_be_undone(trap, ending):
    panel = scenes.play(PROGRAM)
    for command in explore(Droid(Machine(PROGRAM))):
        if command == f"take {trap}":
            break
        if command in scenes.STEPS:
            panel.press(command)
    assert ending in panel.press(f"take {trap}").text
    assert "Press Undo" in panel.press("north").error
    assert f"- {trap}" in panel.press("Undo").text


def test_nothing_to_take_or_undo_at_the_start():
    panel = scenes.play(PROGRAM)
    assert not any(name.startswith("take") for name in panel.buttons)
    assert "== Boot Room ==" in panel.press("Undo").text


@pytest.mark.parametrize("seed", range(20))
def test_the_map_keeps_directions_and_never_stacks_rooms(seed):
    rng, ship = Random(seed), {0: {}}
    for room in range(1, 25):
        parent, door = rng.choice([(r, d) for r in ship for d in scenes.STEPS if d not in ship[r]])
        ship[parent][door], ship[room] = room, {WAY_BACK[door]: parent}
    places = scenes.layout(ship)
    assert len(set(places.values())) == 25
    for room, doors in ship.items():
        for door, beyond in doors.items():
            gap = [b - a for a, b in zip(places[room], places[beyond], strict=True)]
            assert tuple((n > 0) - (n < 0) for n in gap) == scenes.STEPS[door]


def test_the_room_stays_on_the_screen_after_other_commands():
    panel = scenes.play(PROGRAM).press("north")
    (take,) = (name for name in panel.buttons if name.startswith("take "))
    item = take.removeprefix("take ")
    shown = panel.press(take).press("inv").text
    assert shown.index("Doors here lead") < shown.index("inventory")
    assert ("Items here" in shown, take in panel.buttons) == (False, False)
    assert f"Items here:\n- {item}" in panel.set(command=f"drop {item}").text
    assert take in panel.buttons


def test_what_is_carried_can_be_dropped_by_a_button():
    panel = scenes.play(PROGRAM).press("north")
    (take,) = (name for name in panel.buttons if name.startswith("take "))
    drop = take.replace("take", "drop", 1)
    assert drop in panel.press(take).press("south").buttons
    assert "You drop" in panel.press(drop).text
    assert (take in panel.buttons, drop in panel.buttons) == (True, False)


def test_undo_and_restart_keep_their_places():
    panel = scenes.play(PROGRAM)
    fixed = list(panel.buttons)
    assert list(panel.press("north").buttons)[:-1] == fixed


def test_undo_takes_back_a_restart_and_then_the_moves_before_it():
    panel = scenes.play(PROGRAM)
    first, second = panel.text, panel.press("north").text
    assert panel.press("Restart").press("Restart").text == first
    assert panel.press("Undo").text == second != first
    assert panel.press("Undo").press("Undo").text == first


def test_exploring_the_example_ship_ends_where_it_began():
    captions = scenes.example_ship().captions
    assert [line for line in captions if "Take" in line] == [
        f"Take the {item}." for item in ("anvil", "mug", "kazoo")
    ]
    assert captions[-1].endswith("back to the Hall.")
