from itertools import pairwise

from aoclib import coach, samples
from aoclib.intcode import Machine, parse_program


def simulate(text, is_idle, rounds=250):
    """What the NAT receives, and what it sends."""
    program = parse_program(text)
    cards = [Machine(program) for _ in range(50)]
    queues = [[address] for address in range(50)]
    received, sent = [], []
    for _ in range(rounds):
        for address, card in enumerate(cards):
            values, queues[address] = queues[address] or [-1], []
            out = iter(card.run(*values))
            for to, x, y in zip(out, out, out, strict=True):
                if to == 255:
                    received.append((x, y))
                else:
                    queues[to] += x, y
        if received and is_idle(queues):
            queues[0] += received[-1]
            sent.append(received[-1])
    return received, sent


def first_repeat(packets):
    return next(b[1] for a, b in pairwise(packets) if a[1] == b[1])


def named(part, answer, text):
    return [found.name for found in coach.check(23, part, answer, text).mistakes]


def all_empty(queues):
    return not any(queues)


TEXT = samples.generate(23, 1).text


def test_x_for_y():
    received, _ = simulate(TEXT, all_empty, rounds=20)
    assert named(1, received[0][0], TEXT) == ["x in place of y"]


def test_idle_judged_by_card_0_alone():
    _, sent = simulate(TEXT, lambda queues: not queues[0], rounds=20)
    assert named(2, first_repeat(sent), TEXT) == ["The NAT's first y is reported"]


def test_repeat_among_arrivals():
    received, _ = simulate(TEXT, all_empty)
    assert named(2, first_repeat(received), TEXT) == ["Watching what the NAT receives"]


def test_checkpoints_match_another_simulation():
    received, sent = simulate(TEXT, all_empty, rounds=60)
    values = [value for _, value in coach.checkpoints(23, TEXT)]
    assert values[2:4] == [str(received[0][0]), str([y for _, y in sent[1:3]])]
