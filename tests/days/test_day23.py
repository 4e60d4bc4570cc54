import pickle
from concurrent.futures import ThreadPoolExecutor
from textwrap import dedent, indent

import pytest

from aoclib import InputError, limits
from aoclib.days import day23
from aoclib.errors import LimitError
from aoclib.intcode.compiler import compile_source

HEADER = """
from aoclib.intcode.runtime import halt, read, write

def send(address: int, y: int) -> None:
    write(address)
    write(7)
    write(y)

def main() -> None:
    me = read()
"""


def network(body):
    return day23.Network(compile_source(HEADER + indent(dedent(body), "    ") + "\nmain()\n"))


def halving(before_reply="pass", while_idle="pass"):
    """Card 0 passes y to card 1, which sends y // 2 + 10 to the NAT: 100, 60, 40 ... 21, 20, 20."""
    return network(f"""
        polls = 0
        if me == 1:
            send(255, 100)
        while True:
            if read() == -1:
                {while_idle}
            else:
                y = read()
                for _ in range(1):
                    {before_reply}
                send(255 if me else 1, y // 2 + 10 if me else y)
    """)


def test_a_small_network():
    puzzle = halving()
    assert (day23.part2(puzzle), day23.part1(puzzle)) == (20, 100)
    sent = [p.y for p in day23.until_repeat(day23.traffic(puzzle)) if p.source == 255]
    assert sent == [100, 60, 40, 30, 25, 22, 21, 20, 20]


@pytest.mark.parametrize("reads", [1, 2, 3, 40])
def test_a_card_that_reads_nothing_for_a_while_before_it_answers_is_not_idle(reads):
    assert day23.part2(halving(before_reply=f"for polls in range({reads}): read()")) == 20


def test_a_card_that_thinks_for_many_turns_is_not_idle():
    assert day23.part2(halving(before_reply="for polls in range(9000): pass"), patience=1) == 20


def test_cards_that_count_their_empty_reads_still_pass_for_idle():
    assert day23.part2(halving(while_idle="polls += 1")) == 20


def test_the_nat_keeps_its_packet():
    assert day23.part2(network("if me == 3: send(255, 42)\nwhile True: read()")) == 42


def test_the_nat_keeps_only_the_last_packet():
    puzzle = network("if me == 3:\n    send(255, 1)\n    send(255, 2)")
    assert (day23.part1(puzzle), day23.part2(puzzle)) == (1, 2)


@pytest.mark.parametrize("y", [0, -1, 2**70])
def test_any_y_will_do(y):
    puzzle = network(f"send(255, {y})")
    assert day23.part1(puzzle) == day23.part2(puzzle) == y


def test_a_packet_may_be_sent_in_pieces():
    puzzle = network("write(255)\nread()\nwrite(1)\nread()\nwrite(me + 5)")
    assert (day23.part1(puzzle), day23.part2(puzzle)) == (5, 54)


def test_a_card_that_never_reads_does_not_hold_up_the_rest():
    assert day23.part1(network("while me == 0: pass\nsend(255, me)")) == 1


def test_the_first_packet_may_take_longer_than_our_patience():
    assert day23.part1(network("for _ in range(500): read()\nsend(255, 9)"), size=2) == 9


@pytest.mark.parametrize("body", ["pass", "while True: read()"])
def test_a_silent_network_is_refused(body):
    with pytest.raises(InputError, match="fall silent"):
        day23.part1(network(body))


def test_endless_chatter_is_refused():
    with (
        limits.allow(instructions=100_000),
        pytest.raises(LimitError, match="Nothing has reached 255"),
    ):
        day23.part1(network("while True:\n    send(0, 0)\n    read()"))


@pytest.mark.parametrize("reply", ["read() + 1", "1 - read()"])
def test_a_y_that_never_comes_twice_in_a_row_is_refused(reply):
    puzzle = network(f"send(255, 0)\nwhile True:\n    if read() != -1: send(255, {reply})")
    assert day23.part1(puzzle) == 0
    with limits.allow(instructions=100_000), pytest.raises(LimitError, match="twice in a row"):
        day23.part2(puzzle)


@pytest.mark.parametrize("address", [-1, 50, 256])
def test_an_address_that_does_not_exist_is_refused(address):
    with pytest.raises(InputError, match=f"card 0 sends to address {address}"):
        day23.part1(network(f"send({address}, 1)"))


def test_fifty_counting_cards_can_be_woken_many_times():
    puzzle = network("""
        polls = 0
        if me == 0:
            send(255, 60)
        while True:
            if read() == -1:
                polls += 1
            else:
                y = read()
                send(255, y - 1 if y else 0)
    """)
    assert day23.part2(puzzle) == 0


def test_the_two_parts_together_take_no_more_turns_than_part_2(monkeypatch):
    turns, take_turn = [], day23.Card.take_turn
    monkeypatch.setattr(day23.Card, "take_turn", lambda card: (turns.append(1), take_turn(card)))
    puzzle = halving()
    list(day23.until_repeat(day23.traffic(puzzle)))
    once = len(turns)
    assert (day23.part1(puzzle), day23.part2(puzzle), day23.part1(puzzle)) == (100, 20, 100)
    assert len(turns) == 2 * once


def test_threads_may_share_one_parsed_puzzle():
    puzzle = halving(before_reply="for polls in range(3000): pass")
    assert day23.part1(puzzle) == 100
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(day23.part2, [puzzle] * 8)) == [20] * 8


def test_the_parsed_puzzle_is_still_a_program():
    puzzle = day23.parse("3,0,104,255,104,1,104,2,99")
    assert day23.part1(puzzle) == day23.part1(tuple(puzzle)) == 2
    assert pickle.loads(pickle.dumps(puzzle)) == puzzle == (3, 0, 104, 255, 104, 1, 104, 2, 99)


def test_a_refusal_is_repeated_and_spoils_neither_part_1_nor_a_try_with_higher_limits():
    puzzle = halving()
    with limits.allow(states=10):
        for _ in range(2):
            with pytest.raises(LimitError, match="twice in a row"):
                day23.part2(puzzle)
        assert day23.part1(puzzle) == 100
    assert day23.part2(puzzle) == 20
