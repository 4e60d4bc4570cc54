"""The appendix's steps work on every real input, and what it says of real programs is so."""

import re
from itertools import permutations
from types import SimpleNamespace

import jupytext
import pytest

import aoclib
from aoclib.intcode import parse_program
from aoclib.intcode.decompiler import Decompilation
from aoclib.intcode.mapping import Map
from aoclib.viz.scenes import inside_intcode as scenes
from tests.support import REAL_INPUTS, ROOT, needs_real_inputs

pytestmark = needs_real_inputs


@pytest.fixture(scope="module", params="abcdefgh")
def cells(request):
    """The names that the cells leave, whose own asserts have all held. Nothing is drawn."""
    notebook = jupytext.read(ROOT / "notebooks" / "inside_intcode.py")
    names = {}
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("AOC_INPUTS", str(REAL_INPUTS / f"set-{request.param}"))
        for scene in "atlas", "explorer":
            patch.setattr(scenes, scene, lambda *_: None)
        for cell in notebook.cells:
            if cell.cell_type == "code" and not cell.metadata.get("tags"):
                exec(cell.source.replace("scenes.debugger(", "panel = scenes.debugger("), names)
        names["day5"] = parse_program(aoclib.load(5))
    return SimpleNamespace(**names)


def test_day_5_is_refused_for_changing_an_opcode(cells):
    with pytest.raises(aoclib.InputError, match="rewrites the opcode"):
        Decompilation(Map(cells.day5))


def test_the_printed_commands_lead_to_the_score(cells):
    for line in cells.recipe:
        reply = cells.panel.set(command=line).shown[2]
        assert "waits" not in reply
        assert "Paused" not in reply
    (cell,) = re.findall(r"=> \d+: out \[(\d+)\]=[1-9]", reply)
    assert int(cell) == cells.total.parameter
    assert ": add " in cells.panel.set(command=f"rewind {cell}").shown[2]


def test_the_score_is_decompiled_as_a_look_up(cells):
    text = Decompilation(cells.chart).functions[cells.scorer.entry]
    assert f"memory[{cells.total.parameter}] += memory[" in text


def test_the_beam_is_a_difference_of_squares(cells):
    (less, more), other = cells.edges
    a, b, c = -more["x", "x"], more["y", "y"], less["x", "y"]
    assert min(a, b, c) > 0
    assert (less, more) == ({("x", "y"): c}, {("x", "x"): -a, ("y", "y"): b})
    assert other == [less, {("x", "x"): a, ("y", "y"): -b}]
    for x in range(0, 3000, 7):
        assert cells.Machine(cells.DRONE).run(x, 1000) == [cells.in_beam(x, 1000)]


def test_the_drone_passes_functions_about_and_multiplies_by_sorting(cells):
    functions = Decompilation(Map(cells.DRONE)).functions
    assert "call(" in functions[0]
    ((entry, text),) = (it for it in functions.items() if it[1].count(f"fn{it[0]}(") > 1)
    exec(text, names := {})
    assert "if b < a:" in text
    assert {names[f"fn{entry}"](*order) for order in permutations([3, 5, 11])} == {165}


def test_a_letter_is_stored_less_the_length_and_its_position(cells):
    program = cells.ADVENTURE
    for letter, formula in cells.letters:
        start, cell = sorted(int(names[0].strip("[]")) for names in formula if names)
        position = cell - start - 1
        assert 0 <= position < program[start]
        assert formula.get((), 0) == position
        assert ord(letter) == program[cell] + program[start] + position
    as_characters = "".join(chr(number) for number in program if 0 <= number < 128)
    assert not re.search("Doors here|Command|Items here|Analysis", as_characters)


def test_the_weights_are_powers_of_two_and_the_target_is_a_table_of_bits(cells):
    program, weights = cells.ADVENTURE, cells.weights
    assert sorted(map(int.bit_count, set(weights.values()))) == [1] * len(cells.items)
    assert len(cells.load) == len(cells.items) + 1
    assert cells.load[()] < 0

    functions = Decompilation(cells.SHIP_MAP).functions
    stopped_in = cells.SHIP_MAP.function_at(cells.place).entry
    assert re.search(r"fn\d+\(a, b, 1\)$", functions[stopped_in])
    text = "\n".join(functions.values())
    first, second = re.search(r"= memory\[(\d+)\] \* memory\[(\d+)\]", text).groups()
    digits, checker = re.search(rf"fn{stopped_in}\(memory\[\d+\], (\d+), (\d+)\)", text).groups()
    table = int(
        re.search(r"memory\[(?:b \+ )?(\d+)(?: \+ b\]|\]\n +if a)", functions[int(checker)])[1]
    )
    threshold = program[int(first)] * program[int(second)]
    bits = "".join(str(int(entry > threshold)) for entry in program[table : table + int(digits)])
    assert int(bits, 2) == sum(map(weights.get, cells.right))
