import aoclib
from aoclib.days import day23
from aoclib.viz.scenes import day23 as scenes


def test_the_ring_shows_what_the_nat_holds_and_sends():
    program = day23.parse(aoclib.load(23))
    captions = scenes.ring(list(day23.until_repeat(day23.traffic(program)))).captions
    assert captions[0].endswith("the NAT holds nothing")
    first_wake_up = next(caption for caption in captions if "idle" in caption)
    assert first_wake_up.endswith(f"sends y = {day23.part1(program)}")
