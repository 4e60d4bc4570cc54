from aoclib.viz.scenes import day02 as scenes

SMALL = [1, 9, 10, 4, 0, 11, 11, 0, 99, 5, -3, 7]


def test_the_slider_steps_through_a_program_that_edits_itself():
    panel = scenes.stepper(SMALL)
    assert "ip = 0: 5 + -3 = 2, to go in address 4" in panel.text
    assert "ip = 4: 7 × 7 = 49, to go in address 0" in panel.set(steps=1).text
    assert "ip = 8: halt. Address 0 holds 49." in panel.set(steps=8).text


def test_a_readers_program_is_run_or_refused():
    panel = scenes.stepper(SMALL)
    assert "2 × 2 = 4, to go in address 50" in panel.set(numbers="2,0,0,50,99").text
    assert "opcodes are 1, 2 and 99" in panel.set(numbers="7,0,0,0").error
    assert "negative address" in panel.set(numbers="1,-1,0,0").error
    assert "unexpected '<'" in panel.set(numbers="<b>").error


def test_the_opening_runs_a_program_to_its_halt():
    first, _, last = scenes.running(SMALL).captions
    assert first.endswith("5 + -3 = 2, to go in address 4")
    assert last.endswith("Address 0 holds 49.")
