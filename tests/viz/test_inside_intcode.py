import aoclib
from aoclib.intcode import parse_program
from aoclib.intcode.mapping import Map
from aoclib.viz.scenes import inside_intcode as scenes


def words(pictures):
    shapes = (s for p in pictures for _, group in p.film["frames"][0].drawn for s in group)
    return [shape[5] for shape in shapes if shape[0] == "text"]


def test_the_atlas_shows_each_function_and_each_instruction_once():
    chart = Map(parse_program(aoclib.load(25)))
    panel = scenes.atlas(chart)
    titles = [title.split()[0] for title in words(panel.shown)]
    assert titles[0] == "main"
    assert sorted(titles) == sorted(function.name for function in chart.functions.values())
    for function in chart.functions.values():
        shown = [int(line.split(":")[0]) for line in words(panel.set(show=function.name).shown)]
        assert shown == [each.address for block in function.blocks for each in block.instructions]


def test_the_debugger_runs_a_days_program_or_a_pasted_one():
    panel = scenes.debugger(25)
    assert "Command?" in panel.press("Continue").text
    assert "=> 0: in [5]=0" in panel.set(pasted="[3, 5, 4, 5, 99, 0]").text
    assert "Output: 8" in panel.set(command="input 8").press("Step").press("Next").text
    assert "=> 2: out [5]=8" in panel.press("Back").shown[0]
    assert "after 0 instructions" in panel.press("Restart").text
    assert panel.set(pasted="3,x").press("Step").error.startswith("Line 1")
    assert panel.set(pasted="", program="Day 2").error is None
