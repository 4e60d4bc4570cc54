import aoclib
from aoclib.days import day23
from aoclib.viz.scenes import day23 as scenes


def test_the_ring_shows_what_the_nat_holds_and_sends():
    program = day23.parse(aoclib.load(23))
    captions = scenes.ring(list(day23.until_repeat(day23.traffic(program)))).captions
    assert captions[0].endswith("the NAT holds nothing")
    first_wake_up = next(caption for caption in captions if "idle" in caption)
    assert first_wake_up.endswith(f"sends y = {day23.part1(program)}")


def test_the_nat_must_wait_as_long_as_the_computers_dawdle():
    panel = scenes.impatient_nat()
    for delay in range(7):
        for patience in range(1, 7):
            answer, picture = panel.set(delay=delay, patience=patience).shown
            assert answer.endswith("20" if patience >= delay else "40")
            assert ("too soon" in picture.legend) == (patience < delay)
