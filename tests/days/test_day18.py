from functools import partial
from itertools import islice
from random import Random
from string import ascii_lowercase

import pytest

import aoclib
from aoclib import InputError, limits
from aoclib.days import day18
from aoclib.days.day18 import bounds as day18_bounds
from aoclib.days.day18 import loops as day18_loops
from aoclib.days.day18.network import Network, cheapest_network
from aoclib.days.day18.vault import BIT, Guide, collectable, letters
from aoclib.samples.mazes import carve
from aoclib.search import cheapest_first, cheapest_route
from tests.mazes import cells_of, plain_tour, random_vault, text_of


def vault(*rows):
    wall = "#" * (len(rows[0]) + 2)
    return "\n".join([wall, *(f"#{row}#" for row in rows), wall])


def answer_or_none(part, text):
    try:
        return aoclib.solve(18, part, text)
    except InputError as error:
        assert "No tour collects every key" in str(error)
        return None


def random_maze(rng, loops, keys, doors):
    """Corridors with a few loops. Doors are many, and most keys can still be got."""
    rooms = {(x, y) for x in range(1, 12, 2) for y in range(1, 8, 2)}
    floor = [(5, 3), *carve(rng, rooms, (5, 3), 0.3)]
    cells = {(x, y): "#" for x in range(13) for y in range(9)} | dict.fromkeys(floor, ".")
    cells |= {(rng.randint(1, 11), rng.randint(1, 7)): "." for _ in range(loops)}
    marks = ["@", *ascii_lowercase[:keys], *rng.choices(ascii_lowercase[:keys].upper(), k=doors)]
    return text_of(cells | dict(zip(rng.sample(floor, len(marks)), marks, strict=True)))


def random_quarters(rng, joined):
    """A vault that splits into four small corridors, which may be joined round the back."""
    cells = cells_of(
        vault(".....#.....", "####...####", "####.@.####", "####...####", ".....#.....")
    )
    if joined:
        cells[rng.choice([(6, 1), (6, 5)])] = "."
    spots = [(x, y) for x in (*range(1, 6), *range(7, 12)) for y in (1, 5)]
    marks = [*"abcd", *rng.choices("ABCD", k=2)]
    return text_of(cells | dict(zip(rng.sample(spots, len(marks)), marks, strict=True)))


def mixed_vaults(seed, count):
    rng = Random(seed)
    for _ in range(count):
        yield random_maze(rng, rng.choice([0, 3, 12]), rng.randint(1, 6), rng.randint(0, 5))
        walls = rng.choice([0, 0.15, 0.3])
        yield random_vault(rng, size=(9, 7), walls=walls, keys=rng.randint(1, 5), doors=8)


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        (vault("@.."), 0),
        (vault("b.A.@.a"), 8),
        (vault("@.a.Q.."), 2),  # a door with no key, and nothing behind it
        (vault("@Qa", "..."), 4),  # round a door with no key
        (vault("a@Ab", "#.#.", "#..."), 4),  # the short way opens in time
        (vault("@Ab.a", ".#.##", "...##"), 8),  # the short way opens too late
    ],
)
def test_small_vaults(text, steps):
    assert aoclib.solve(18, 1, text) == plain_tour(text) == steps


@pytest.mark.parametrize("seed", range(4))
def test_one_robot_agrees_with_a_search_cell_by_cell(seed):
    for text in mixed_vaults(seed, 40):
        assert answer_or_none(1, text) == plain_tour(text), text


@pytest.mark.parametrize("joined", [False, True])
def test_four_robots_agree_with_a_search_cell_by_cell(joined):
    rng = Random(18)
    for _ in range(4 if joined else 12):
        text = random_quarters(rng, joined)
        four = "\n".join(day18.split(day18.parse(text)).rows)
        assert answer_or_none(2, text) == answer_or_none(2, four) == plain_tour(four), text


def test_no_bound_is_ever_above_the_truth(monkeypatch):
    monkeypatch.setattr(day18_loops, "EASIER_STATES", 3)
    checked = 0
    for text in mixed_vaults(99, 25):
        puzzle = day18.parse(text)
        if plain_tour(text) is not None:
            guide = Guide(puzzle)
            by_zones = day18_bounds.zone_estimate(guide)
            by_network, by_easier = Network(guide).steps, day18_loops.easier_estimate(guide)
            search = cheapest_first((puzzle.robots, puzzle.all_keys), partial(day18.moves, guide))
            for state, _, _ in islice(search, 6):
                truth = plain_tour(text, state[0], letters(puzzle.all_keys ^ state[1]))
                assert max(by_zones(state), by_network(state), by_easier(state)) <= truth
                checked += 1
    assert checked > 100


def test_a_key_that_is_not_ready_does_not_block_a_walk_of_an_easier_vault():
    # With X open, the short way to b passes j, which needs x and so m. The long way is free.
    puzzle = day18.parse(vault("xM.m@XjX.b", "####.####.", "####......"))
    guide = Guide(puzzle)
    fetches = guide.fetches(puzzle.robots[0], BIT["b"] | BIT["j"] | BIT["m"])
    assert sorted(letters(key) for _, key, _ in fetches) == ["b", "m"]


def crowded_vault(rng, robots):
    """Ten keys among loops and doors, and robots that may share the ground."""
    while True:
        cells = cells_of(random_maze(rng, rng.choice([3, 8, 20]), keys=10, doors=6))
        floor = [cell for cell, mark in cells.items() if mark == "."]
        puzzle = day18.parse(text_of(cells | dict.fromkeys(rng.sample(floor, robots - 1), "@")))
        if collectable(puzzle) == puzzle.all_keys:
            return puzzle


@pytest.mark.parametrize(("robots", "count"), [(1, 40), (4, 4)])
def test_the_help_for_loops_keeps_a_best_tour(robots, count, monkeypatch):
    monkeypatch.setattr(day18_loops, "EASIER_STATES", 20)
    rng = Random(robots)
    for _ in range(count):
        puzzle = crowded_vault(rng, robots)
        moves = partial(day18.moves, Guide(puzzle))
        plain = cheapest_route((puzzle.robots, puzzle.all_keys), moves, day18.has_every_key)
        assert day18.shortest_tour(puzzle).cost == plain.cost
        network = Network(Guide(puzzle))
        for state, _ in plain.stops:
            slowly, _ = cheapest_network(network.guide, network.tolls, state)
            assert network.steps(state) == max(slowly, 0)


def test_a_full_vault_with_walls_knocked_out_needs_only_a_small_search():
    cells = cells_of(aoclib.load(18).strip())
    walls = [(x, y) for (x, y), mark in cells.items() if mark == "#" and not {x, y} & {0, 80}]
    text = text_of(cells | dict.fromkeys(Random(18).sample(walls, 50), "."))
    assert day18.shortest_tour(day18.parse(text)).searched < 10_000


def test_a_way_round_each_of_25_doors_does_not_multiply_the_work():
    top = "".join(f"..{letter.upper()}." for letter in ascii_lowercase[1:])
    text = vault("@" + top + ascii_lowercase, "#" + "#..." * 25 + "#" * 26)
    assert aoclib.solve(18, 1, text) == 100 + 2 * 25 + 26


def test_an_open_room_full_of_keys_needs_only_a_small_search():
    text = random_vault(Random(26), size=(21, 15), walls=0.05, keys=26, doors=4)
    tour = day18.shortest_tour(day18.parse(text))
    assert tour.cost == 75 and tour.searched < 1000


def test_the_bound_keeps_the_search_of_the_sample_small():
    puzzle = day18.parse(aoclib.load(18))
    assert day18.shortest_tour(puzzle).searched < 200


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (vault("b@.A.a"), "Key 'a' lies behind its own door 'A'"),
        (vault("@.B.A.a.b"), "Key 'a' lies behind its own door 'A'"),
        (vault("@.#a"), "Key 'a' is walled off"),
        (vault("@.Qa"), r"Key 'a' lies behind a door that has no key \(Q\)"),
        (vault("aB@Ab"), "among a, b needs one of them first"),
        (vault("@.a.a"), "Line 2, column 6: this is a second key 'a'"),
        (vault("..a"), "0 entrances"),
        (vault("@.a@"), "2 entrances"),
        ("####\n#@a#", "cut short"),
        ("####\n#@a#\n##", "cut short"),
        (vault("@.1"), "Line 2, column 4"),
    ],
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        aoclib.solve(18, 1, text)


def test_a_vault_that_cannot_be_split_has_only_part_1():
    assert aoclib.solve(18, 1, vault("@.a")) == 2
    with pytest.raises(InputError, match="cannot be split"):
        aoclib.solve(18, 2, vault("@.a"))


def test_a_vault_that_is_split_already_has_only_part_2():
    text = vault("a@#@Ab", "######", ".@#@.c")
    assert aoclib.solve(18, 2, text) == 5
    with pytest.raises(InputError, match="only a part 2"):
        aoclib.solve(18, 1, text)


def test_too_many_orders_are_refused():
    text = random_vault(Random(1), size=(30, 30), walls=0, keys=26, doors=0)
    with limits.allow(steps=50_000), pytest.raises(InputError, match="too many ways"):
        aoclib.solve(18, 1, text)
