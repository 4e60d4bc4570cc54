import re
from random import Random

from aoclib import coach
from aoclib.intcode import Interpreter, ascii_text, parse_program
from aoclib.samples.building import build
from aoclib.samples.day25 import TRAPS, design

CONSTANTS, _ = design(Random(1), ["size 9 boot", "kazoo", "walnut", "abacus"])
TEXT = build("day25", **CONSTANTS)


def one_step_in():
    """All that the game prints when the droid goes through the first room's only door."""
    door = ["north", "east", "south", "west"][CONSTANTS["DOORS"][0].index(1)]
    return Interpreter(parse_program(TEXT)).run(*f"{door}\n".encode())


def named(answer):
    return [found.name for found in coach.check(25, 1, answer, TEXT).mistakes]


def test_last_output():
    assert named(one_step_in()[-1]) == ["The last output taken for the answer"]


def test_first_number_in_the_transcript():
    assert named(re.search(r"\d+", ascii_text(one_step_in()))[0]) == ["Digits from an item's name"]


def test_checkpoints_match_the_design():
    rooms, way, traps, safe, heavy = (value for _, value in coach.checkpoints(25, TEXT))
    assert rooms == "19"
    assert "Alert!" in Interpreter(parse_program(TEXT)).talk(*way.split(", "))
    assert traps == ", ".join(sorted(TRAPS))
    assert safe == "abacus, kazoo, size 9 boot, walnut"
    weights = zip(CONSTANTS["ITEMS"], CONSTANTS["WEIGHTS"], strict=True)
    assert heavy == ", ".join(sorted(item for item, w in weights if w > CONSTANTS["WANTED"]))
