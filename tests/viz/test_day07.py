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
