import random

import pytest

from aoclib import InputError, solve


def both(orbits):
    return tuple(solve(6, part, orbits.replace(" ", "\n")) for part in (1, 2))


def distances(links, start):
    found = {start: 0}
    for _ in links:
        for a, b in links:
            for near, far in (a, b), (b, a):
                if near in found:
                    found.setdefault(far, found[near] + 1)
    return found


def test_answers_agree_with_a_search_of_the_graph():
    rng = random.Random(6)
    for _ in range(200):
        names = ["YOU", "SAN", *(f"N{n}" for n in range(rng.randrange(12)))]
        rng.shuffle(names)  # so that YOU may orbit SAN, or have satellites
        parents = {name: rng.choice(["COM", *names[:i]]) for i, name in enumerate(names)}
        links = rng.sample(list(parents.items()), len(parents))
        assert both(" ".join(f"{parent}){body}" for body, parent in links)) == (
            sum(distances(links, "COM").values()),
            distances(links, parents["YOU"])[parents["SAN"]],
        )


def test_a_chain_100_000_deep():
    chain = " ".join(f"{n}){n + 1}" for n in range(1, 100_000))
    assert both(f"COM)1 {chain} COM)SAN 100000)YOU") == (100_001 * 100_002 // 2 + 1, 100_000)


@pytest.mark.parametrize(
    "orbits",
    [
        "COM)AB AB)CD AB)SAN CD)YOU",
        "com)ab ab)cd ab)san cd)you",
        "Com)ab AB)cd Ab)San CD)you",  # a tree only if case means nothing
        "COM)ab ab)AB ab)SAN AB)YOU",  # a tree only if case matters
        "com)ab ab)AB ab)san AB)you",
        "COM)you you)com you)SAN com)YOU",
        "COM)AB COM)AB AB)CD  AB)SAN \tCD)YOU",
    ],
)
def test_ways_to_write_the_same_tree(orbits):
    assert both(orbits) == (8, 1)


def test_spaces_round_the_bracket():
    assert solve(6, 1, "COM ) A\nA) B") == 3


@pytest.mark.parametrize("missing", ["YOU", "SAN"])
def test_part_1_needs_no_travellers(missing):
    text = "COM)A\nA)YOU\nA)SAN".replace(missing, "B")
    assert solve(6, 1, text) == 5
    with pytest.raises(InputError, match=f"needs {missing}"):
        solve(6, 2, text)


@pytest.mark.parametrize(
    ("orbits", "message"),
    [
        ("COM)A B)C C)B C)D", "cycle"),
        ("COM)A A)COM", "cycle"),
        ("COM)A B)B", "cycle"),
        ("COM)A COM)B A)C B)C", "'C' orbits both 'A' and 'B'"),
        ("COM)A B)C", "'B' orbits nothing.*cut short"),
        ("A)B B)C", "'A' orbits nothing"),
        ("COM)ab COM)AB Ab)C", "'Ab' orbits nothing"),
        ("COM)A A)", "Line 2.*cut short"),
        ("COM)A A)B)C A)D", "Line 2"),
    ],
)
def test_refusals(orbits, message):
    with pytest.raises(InputError, match=message):
        both(orbits)
