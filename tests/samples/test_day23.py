from collections import deque
from random import Random

import pytest

from aoclib import samples
from aoclib.days import day23
from aoclib.intcode import Machine


def answers_in_random_order(program, rng):
    """Both answers, when cards take turns at random and read one packet at a time."""
    cards = [Machine(program) for _ in range(50)]
    queues = [deque([(address,), (-1,)]) for address in range(50)]
    arrivals, wake_ups = [], []
    while len(wake_ups) < 2 or wake_ups[-1] != wake_ups[-2]:
        while busy := [address for address in range(50) if queues[address]]:
            address = rng.choice(busy)
            sent = cards[address].run(*queues[address].popleft())
            for to, x, y in zip(sent[::3], sent[1::3], sent[2::3], strict=True):
                (arrivals if to == 255 else queues[to]).append((x, y))
        queues[0].append(arrivals[-1])
        wake_ups.append(arrivals[-1][1])
    return arrivals[0][1], wake_ups[-1]


@pytest.mark.parametrize("seed", range(6))
def test_the_answers_do_not_depend_on_who_runs_when(seed):
    sample = samples.generate(23, seed)
    assert answers_in_random_order(day23.parse(sample.text), Random(seed)) == sample[1:]


@pytest.mark.parametrize("seed", range(4))
def test_every_card_works_and_the_answers_are_computed(seed):
    sample = samples.generate(23, seed)
    program = day23.parse(sample.text)
    packets = list(day23.until_repeat(day23.traffic(program)))
    assert {packet.source for packet in packets} == {*range(50), 255}
    assert sum(packet.source == 255 for packet in packets) > 10
    assert sample.part2 not in program
