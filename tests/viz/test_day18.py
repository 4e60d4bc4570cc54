import pytest

import aoclib
from aoclib import viz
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


def test_only_the_chosen_piece_is_marked():
    panel = scenes.mover("#######\n#b.@.a#\n#######")

    def marked():
        row = panel.describe()["fields"][0]["tiles"][1]
        return [tile["name"] for tile in row if tile["colour"] == viz.SKY]

    assert marked() == ["a, chosen"]
    panel.tap("vault", (3, 1))
    assert marked() == ["@, chosen"]
    panel.set(piece="b")
    assert marked() == ["b, chosen"]


def test_the_choices_are_solved_once_each_and_the_least_is_kept():
    walks = {("@", ""): {"a": 1, "b": 2}, ("a", "a"): {"b": 3}, ("b", "b"): {"a": 3}}
    walks |= {("b", "ab"): {"c": 9}, ("a", "ab"): {"c": 4}}
    captions = scenes.choices(lambda *state: walks.get(state, {})).captions
    assert sum("reuse" in caption for caption in captions) == 1
    assert captions[-1] == "1 + 12 = 13 or 2 + 7 = 9, and we keep the least"
