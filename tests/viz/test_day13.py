import re

import aoclib
from aoclib.days import day13
from aoclib.samples.day13 import cabinet
from aoclib.viz.scenes import day13 as scenes

PROGRAM = day13.parse(aoclib.load(13))
ONE_BLOCK = day13.parse(cabinet(11, 9, {(8, 3): 42}))


def test_each_click_plays_a_frame_and_the_right_ones_win():
    game = scenes.playable(ONE_BLOCK)
    assert game.shown.caption == "Frame 0. Score: 0. Blocks: 1"
    for name in "◀ Left", "Right ▶":
        game.press(name)
    assert game.shown.caption.startswith("Frame 2.")
    for _ in range(4):
        game.press("Stay")
    assert game.shown.caption == "You win. Score: 42. Blocks: 0"


def test_the_wrong_ones_lose_and_a_new_game_starts_afresh():
    game = scenes.playable(ONE_BLOCK)
    for _ in range(5):
        game.press("◀ Left")
    assert game.shown.caption == "Game over. Score: 0. Blocks: 1"
    assert game.press("New game").shown.caption.startswith("Frame 0.")


def test_the_autopilot_keeps_the_ball_up():
    assert scenes.playable(PROGRAM).press("Autopilot × 50").shown.caption.startswith("Frame 50.")


def test_the_clock_plays_frames_with_the_joystick_held_and_stops_with_the_game():
    game = scenes.playable(ONE_BLOCK)
    clock = game.clock
    clock.running = True
    assert game.press("Right ▶").shown.caption.startswith("Frame 0.")
    game.tick()
    assert game.shown.caption.startswith("Frame 1.")
    for _ in range(4):
        game.tick()
    assert game.shown.caption.startswith("Game over")
    assert not clock.running


def test_the_film_ends_on_the_final_score():
    assert scenes.whole_game(ONE_BLOCK).captions[-1] == "Score: 42. Blocks: 0"


def test_a_lost_game_can_be_taken_back_and_won():
    game = scenes.playable(ONE_BLOCK)
    for _ in range(5):
        game.press("◀ Left")
    assert game.shown.caption.startswith("Game over")
    assert game.press("Back 5").shown.caption == "Frame 0. Score: 0. Blocks: 1"
    assert game.press("Autopilot × 50").shown.caption.startswith("You win")


def test_going_back_restores_the_screen_and_stops_the_clock():
    game = scenes.playable(PROGRAM).press("◀ Left").press("Right ▶")
    before = game.shown.html()
    for _ in range(5):
        game.press("Stay")
    assert game.shown.caption.startswith("Frame 7.")
    clock = game.clock
    clock.running = True
    assert game.press("Back 5").shown.html() == before
    assert not clock.running


def test_a_click_does_not_leave_the_joystick_held_for_the_clock():
    held, clicked = (scenes.playable(PROGRAM).press("◀ Left") for _ in range(2))
    clock = held.clock
    clock.running = True
    held.tick()
    assert held.shown.html() == clicked.press("Stay").shown.html()


def test_the_arrow_points_where_the_ball_goes():
    arcade = scenes.Arcade(PROGRAM)
    [arrow] = arcade.course()
    (x, y), (tip_x, tip_y) = arrow.points
    arcade.advance()
    assert arcade.screen.tiles[x + (tip_x - x) / 1.5, y + (tip_y - y) / 1.5] == day13.BALL


def test_a_lost_game_keeps_the_score_that_was_earned():
    game = scenes.playable(PROGRAM).press("Autopilot × 50")
    for _ in range(500):
        game.press("◀ Left")
        if game.shown.caption.startswith("Game over"):
            break
    assert re.match(r"Game over. Score: [1-9]", game.shown.caption)


def test_the_practice_game_names_its_keys_and_does_not_play_itself():
    game = scenes.practice_game()
    assert set("←↓→") <= set(game.invitation)
    assert list(game.buttons) == ["◀ Left", "Stay", "Right ▶", "Back 5", "New game"]
