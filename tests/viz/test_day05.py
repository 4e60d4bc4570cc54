import pytest

from aoclib.viz.scenes import day05 as scenes


@pytest.mark.parametrize(
    ("numbers", "said"),
    [
        ("102,6,3,5,99,0,14", "Multiply; just 6; 3 holds 5; write to 5."),
        ("1105,1,0", "Jump if true; just 1; just 0."),
        ("3,7", "Input; write to 7."),
        ("99", "Halt."),
        ("11101,1,1,1", "a write in immediate mode"),
        ("42", "unknown opcode 42"),
        ("204,0", "day 9"),
        ("1,1,1,-4", "negative address"),
        ("3,-1", "negative address"),
        ("1105,1,-4", "negative address"),
        ("100001,1,1,1", "more modes than"),
        ("1104,0", "more modes than"),
        ("-1", "no instruction"),
        ("1,0", "needs more parameters"),
        ("4,-1", "negative address"),
    ],
)
def test_the_dissector_explains_what_is_typed(numbers, said):
    panel = scenes.dissector([1002, 6, 3, 5, 99, 0, 14])
    assert "Multiply; 6 holds 14; just 3; write to 5." in panel.text
    assert said in panel.set(numbers=numbers).text
