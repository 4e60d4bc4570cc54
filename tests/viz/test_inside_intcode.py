import pytest

import aoclib
from aoclib import viz
from aoclib.intcode import parse_program
from aoclib.intcode.decompiler import Decompilation
from aoclib.intcode.mapping import Map
from aoclib.viz.film import TALLEST
from aoclib.viz.scenes import inside_intcode as scenes
from aoclib.viz.scenes.inside_intcode import diagrams

ECHO = "3,5,4,5,99,0"
GREETING = "Here is a sentence of well over thirty characters."


def printing(text):
    return ",".join(f"104,{ord(letter)}" for letter in text) + ",99"


def words(pictures):
    shapes = (s for p in pictures for _, group in p.film["frames"][0].drawn for s in group)
    return [shape[5] for shape in shapes if shape[0] == "text"]


def test_the_atlas_shows_each_function_and_each_instruction_once():
    chart = Map(parse_program(aoclib.load(25)))
    panel, python = scenes.atlas(chart), Decompilation(chart).functions
    titles = [title.split()[0] for title in words(panel.shown.columns[0])]
    assert titles[0] == "main"
    assert sorted(titles) == sorted(function.name for function in chart.functions.values())
    for function in chart.functions.values():
        (code,), pictures = panel.set(show=function.name).shown.columns
        assert code.text == python[function.entry]
        shown = [int(line.split(":")[0]) for line in words(pictures)]
        assert shown == [each.address for block in function.blocks for each in block.instructions]


def test_a_long_flow_graph_is_cut_only_between_blocks():
    chart = Map(parse_program(aoclib.load(13)))
    cuts = 0
    for function in chart.functions.values():
        _, *later = diagrams.flow(chart, function)
        cuts += len(later)
        firsts = {int(words([picture])[0].split(":")[0]) for picture in later}
        assert firsts <= {block.start for block in function.blocks}
    assert cuts >= 3


def test_a_block_too_long_for_a_picture_is_drawn_whole_and_no_smaller():
    chart = Map([104, 1] * 70 + [99])
    pictures = diagrams.flow(chart, chart.functions[0])
    assert len(words(pictures)) == 71
    assert all(it.width >= diagrams.WIDTH and it.height <= TALLEST for it in pictures)


def test_the_page_paints_the_map_itself_and_the_python_stays_text():
    chart = Map(parse_program(aoclib.load(19)))
    markup = viz.page.view(scenes.atlas(chart, sorted(chart.functions)[1]))
    assert "<aoc-still" in markup
    assert "image/png" not in markup
    assert "if a &lt; 0" in markup


def test_a_refusal_to_decompile_is_one_sentence_beside_the_map():
    (refusal,), pictures = scenes.explorer(5).set(show="main").shown[1].columns
    assert "rewrites the opcode" in refusal.text
    assert refusal.text.count(".") == 1
    assert words(pictures)


def test_the_explorers_menu_follows_its_program():
    panel = scenes.explorer(19)
    dropdown = panel.widget.fields["show"]
    dropdown.value = dropdown.options[2]
    assert f"def {dropdown.value}(" in panel.text
    panel.set(pasted=ECHO)
    assert (dropdown.value, dropdown.options) == ("the call graph", ("the call graph", "main"))
    assert "write(read())" in panel.set(show="main").text
    assert "no map" in panel.set(pasted="0").error
    assert panel.set(pasted="3,x").error.startswith("Line 1")
    assert panel.set(pasted="").text.startswith("Day 19.")


def test_the_debugger_runs_a_days_program_or_a_pasted_one():
    panel = scenes.debugger(25)
    assert "Command?" in panel.press("Continue").text
    assert "=> 0: in [5]=0" in panel.set(pasted="[3, 5, 4, 5, 99, 0]").text
    assert "Output: 8" in panel.set(command="input 8").press("Step").press("Next").text
    assert "=> 2: out [5]=8" in panel.press("Back").shown[0]
    assert "after 0 instructions" in panel.press("Restart").text
    assert panel.set(pasted="3,x").press("Step").error.startswith("Line 1")
    assert panel.set(pasted="", program="Day 2").error is None


@pytest.mark.parametrize("scene", [scenes.debugger, scenes.explorer])
def test_the_menu_always_names_the_program_in_use(scene):
    panel = scene(2).set(pasted=ECHO)
    assert panel.values["program"] == "The pasted program"
    assert panel.text.startswith("The pasted program.")
    assert panel.set(program="Day 9").text == scene(9).text
    assert panel.set(program="The pasted program").text == scene(2).set(pasted=ECHO).text
    assert "Paste a program" in scene(2).set(program="The pasted program").error


def test_the_debugger_holds_what_the_cells_hold_and_says_so(tmp_path, monkeypatch):
    monkeypatch.delenv("AOC_INPUTS")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "day13.txt").write_text("104,1234,99")  # Only a notebook would look here.
    assert "Using your input, day13.txt.\n=> 0: out 1234" in scenes.debugger(13).text
    assert "as in the cells above.\n=> 0: out 7" in scenes.debugger(13, {13: [104, 7, 99]}).text


def test_a_pasted_program_that_prints_text_is_shown_whole():
    assert GREETING in scenes.debugger(2).set(pasted=printing(GREETING)).press("Continue").text
    panel = scenes.debugger(2).set(pasted="3,0," + printing(GREETING))  # It asks first.
    assert GREETING in panel.set(command="ascii").set(command="input 1").press("Continue").text
    assert "Output: 40, 50, 60" in panel.set(pasted=printing("(2<")).press("Continue").text


def test_quit_ends_the_run():
    text = scenes.debugger(13).press("Step").set(command="quit").text
    assert "after 0 instructions" in text
    assert "back at its start" in text
