import pytest

import aoclib
from aoclib.days import day18
from aoclib.viz.scenes import day18 as scenes


@pytest.mark.parametrize("part", [1, 2])
def test_the_tour_that_is_drawn_is_as_long_as_the_answer_and_takes_every_key(part):
    text = aoclib.load(18)
    vault = day18.parse(text) if part == 1 else day18.split(day18.parse(text))
    step, keys = scenes.touring(vault).captions[-1].split(". Keys: ")
    assert step == f"Step {aoclib.solve(18, part, text):,}"
    assert len(set(keys)) == len(keys) == 26


def test_moving_a_key_or_a_door_changes_the_best_tour():
    panel = scenes.mover("#########\n#b..@.a.#\n#######A#\n#########")
    assert panel.shown.caption.startswith("Best: a, b, in 7 steps")
    assert panel.tap("vault", (2, 1)).shown.caption.startswith("Best: a, b, in 3 steps")
    panel.tap("vault", (7, 2)).tap("vault", (0, 0))
    assert panel.values["piece"] == "A"
    assert "behind its own door" in panel.tap("vault", (3, 1)).error
    assert panel.values["vault"][1:3] == ("#baA@...#", "#######.#")


@pytest.mark.parametrize(
    ("text", "part", "cause"),
    [
        ("#####\n#@.a#\n#####", 2, "cannot be split"),
        ("######\n#@#@a#\n######\n#@#@.#\n######", 1, "only a part 2"),
    ],
)
def test_the_scene_of_a_missing_part_says_why(text, part, cause):
    vault = day18.parse(text)
    assert cause in str(scenes.tour_of_part(vault, part))
    assert scenes.tour_of_part(vault, 3 - part).captions[-1].endswith("Keys: a")


def test_a_vault_with_no_keys_can_be_drawn():
    vault = day18.parse("####\n#@.#\n####")
    assert scenes.touring(vault).captions == ["Step 0. Keys: none"]
    assert "has length 0" in scenes.precedence(vault).alt
