import random
from itertools import product

import pytest

from aoclib import InputError, limits
from aoclib.days import day02
from aoclib.intcode import IntcodeError
from aoclib.intcode.assembler import assemble


def padded(source):
    return assemble(f"start: add [0], [0], [x]\n{source}\nhalt\nx: data 0\nk: data 137\nzeros 100")


def plain(program, noun, verb):
    memory = [program[0], noun, verb, *program[3:]]
    for ip in range(0, len(memory), 4):
        if memory[ip] == 99:
            return memory[0]
        a, b, target = memory[ip + 1 : ip + 4]
        memory[target] = memory[a] + memory[b] if memory[ip] == 1 else memory[a] * memory[b]


def test_part1_patches_addresses_1_and_2():
    assert day02.part1(day02.parse("2,0,0,0,99,0,0,0,0,0,0,0,7\n")) == 7 * 2
    assert day02.part1((1, 0, 0, 0, 99, 20, 22), noun=5, verb=6) == 42


def test_an_affine_program_takes_four_runs(monkeypatch):
    runs, result = [], day02.result
    monkeypatch.setattr(day02, "result", lambda *args: runs.append(args) or result(*args))
    program = padded("mul [1], [k], [x]\nadd [x], [2], [0]")
    assert day02.part2(program, target=137 * 98 + 76) == 9876
    assert len(runs) == 4


def test_a_wrong_guess_is_not_believed():
    # noun * noun + verb looks like noun + verb from the three first runs.
    assert day02.part2(padded("mul [1], [1], [x]\nadd [x], [2], [0]"), target=103) == 299


def test_random_programs_give_a_pair_that_works():
    rng = random.Random(2)
    for _ in range(8):
        cells = ["[1]", "[2]", "[k]", "[x]"]
        lines = [f"{rng.choice(['add', 'mul'])} [x], {rng.choice(cells)}, [x]" for _ in range(3)]
        program = padded("\n".join(["add [1], [k], [x]", *lines, "add [x], [2], [0]"]))
        target = plain(program, rng.randrange(20), rng.randrange(100))
        assert plain(program, *divmod(day02.part2(program, target), 100)) == target


def test_pairs_that_crash_are_passed_over():
    # The noun becomes an opcode, and only 1, 2 and 99 are sound.
    program = padded("add [1], [zero], [op]\nop: data 0, 2, k, 0\nhalt\nzero: data 0")
    assert day02.part2(program, target=137 * 3) == 203


def test_no_pair():
    program = padded("add [1], [2], [0]")
    assert max(plain(program, *pair) for pair in product((0, 99), repeat=2)) < 199
    with pytest.raises(InputError, match="No noun and verb"):
        day02.part2(program, target=199)


@pytest.mark.parametrize("part", [day02.part1, day02.part2])
def test_refusals(part):
    with pytest.raises(IntcodeError, match="unknown opcode 0"):
        part(day02.parse("1,0,0,3,1,1,2,3"))
    with pytest.raises(InputError, match="protocol of day 2"):
        part(day02.parse("1,0,0,3,4,0,99"))


def test_an_endless_loop_is_refused_with_its_place():
    with pytest.raises(InputError, match=r"endless one, at address 4 \(instruction 1105\)"):
        day02.part1((1101, 0, 0, 0, 1105, 1, 4))


def test_a_wrong_pair_that_passes_a_limit_does_not_end_the_search():
    assert day02.part2(day02.parse("1,0,0,4,0,1,9,0,99,4922680")) == 402


@pytest.mark.parametrize(
    "wrong", ["out 1", "in [x]", "stay: jump stay", f"add 0, 0, [{10**9}]", "data 42"]
)
def test_every_way_for_a_wrong_pair_to_fail_is_passed_over(wrong):
    program = padded(f"jnz [1], sound\n{wrong}\nsound: mul [1], [k], [x]\nadd [x], [2], [0]")
    assert day02.part2(program, target=137 + 5) == 105


def test_a_limit_is_blamed_if_it_may_have_hidden_the_pair():
    program = padded(f"jnz [1], sound\nadd 0, 0, [{10**9}]\nsound: add [1], [2], [0]")
    with pytest.raises(InputError, match="cells="):
        day02.part2(program, target=-1)


def test_all_the_pairs_share_one_budget(monkeypatch):
    runs, result = [], day02.result
    monkeypatch.setattr(day02, "result", lambda *args: runs.append(args) or result(*args))
    with limits.allow(instructions=5000), pytest.raises(InputError, match="instructions="):
        day02.part2(padded("stay: jump stay"))
    assert len(runs) < 100
