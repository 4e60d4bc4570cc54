from aoclib.viz.scenes import compiling as scenes

IMPORTS = "from aoclib.intcode.runtime import read, write\n"


def test_the_workbench_compiles_and_runs_what_is_typed():
    panel = scenes.workbench(IMPORTS + "write(read() * 2)", "4")
    assert "Outputs [8]; halted" in panel.text
    assert "Outputs [-6]; halted" in panel.set(inputs="-3, 1").text
    assert "Outputs []; waiting" in panel.set(inputs="").text
    assert "and more; still running" in panel.set(source=IMPORTS + "while 1: write(7)").text
    assert "out  7" in panel.text
    assert panel.set(source="import os").error.startswith("Line 1: ")
