import aoclib
from aoclib.days import day07
from aoclib.intcode import Machine
from aoclib.viz.scenes import day07 as scenes


def test_the_ring_shows_every_turn_and_ends_on_the_solvers_signal():
    program, phases = day07.parse(aoclib.load(7)), (9, 5, 7, 6, 8)
    captions = scenes.round_the_loop(program, phases).captions
    signal = day07.loop(day07.amplifiers(Machine(program), phases))
    assert captions[0].startswith("A reads 0, ")
    assert captions[-1].endswith(f"sends {signal:,} and halts.")
    assert [caption.split()[-1] for caption in captions] == ["waits."] * 45 + ["halts."] * 5


def test_an_amplifier_fed_by_hand_waits_halts_and_starts_again():
    panel = scenes.one_amplifier(day07.parse(aoclib.load(7)))
    assert "5 | nothing | waits at" in panel.text
    for _ in range(8):
        assert "halted" not in panel.text
        panel.set(number="1")
    assert panel.text.endswith("halted")
    assert panel.press("Start again").text == "Send a phase."
    assert "from 0 to 9" in panel.set(number="100").error
    assert "whole number" in panel.set(number="<b>").error
