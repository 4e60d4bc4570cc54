"""Day 23: a few cards that work out a formula, again for each packet from the NAT.

As with a real input, the answers do not depend on which card runs when. The other cards are silent.
"""

from collections.abc import Iterator, Mapping
from random import Random

from aoclib.coach.cases import WRONG_ORDER, Case, Twins
from aoclib.coach.cases.worlds import World, drawing, noted, working
from aoclib.coach.day import Day, Size
from aoclib.intcode.assembler import assemble
from aoclib.samples.building import build

CARDS, NAT, UNKNOWN = 50, 255, -1
# For each address, a formula such as "@7 * 3", where @7 is the last y from card 7. Card 0 comes
# first, and the NAT's packets replace its first number. The last card sends to the NAT.
Formulas = Mapping[int, str]


def passed_on(formulas: Formulas, y: int) -> int:
    """What reaches the NAT in the end, once card 0 has `y`."""
    results: dict[str, int] = {}
    for address, formula in formulas.items():
        left, operator, right = formula.split()
        a, b = (results[word] if word in results else int(word) for word in (left, right))
        a = a if address else y
        result = a + b if operator == "+" else a * b if operator == "*" else a // b
        results[f"@{address}"] = result
    return result


def network(formulas: Formulas) -> str:
    tags = [1000 + 7 * address for address in range(CARDS)]
    operators, operands = ["+"] * CARDS, [[UNKNOWN, UNKNOWN] for _ in range(CARDS)]
    listeners: list[list[int]] = [[] for _ in range(CARDS)]
    listeners[[*formulas][-1]] += NAT, tags[0]
    for address, formula in formulas.items():
        left, operators[address], right = formula.split()
        for slot, word in enumerate((left, right)):
            if word.startswith("@"):
                listeners[int(word[1:])] += address, tags[address] * (slot + 1)
            else:
                operands[address][slot] = int(word)

    sent = [passed_on(formulas, operands[0][0])]
    while len(sent) < 2 or sent[-1] != sent[-2]:
        sent.append(passed_on(formulas, sent[-1]))
    cards = [
        f"Card {address} sends {formula.replace('/', '//')} to "
        + " and ".join(map(str, listeners[address][::2]))
        for address, formula in formulas.items()
    ]
    world = World(
        "Below, @0 is the last y that came from card 0, and so on. A card sends once it has its "
        "numbers, and again for each new packet. The NAT's y replaces card 0's first number.\n"
        + "\n".join(cards),
        [f"Working down the list, the first packet to {NAT} has y = {sent[0]}."],
        [f"Each time that all is quiet, the NAT sends its last y: {', '.join(map(str, sent))}."],
    )
    text = build(
        "day23", OPERATORS="".join(operators), OPERANDS=operands, TAGS=tags, LISTENERS=listeners
    )
    return noted(text, world)


def relay(start: int, addresses: list[int]) -> Formulas:
    """Divide by 4, and then add 100 at each card on the way."""
    steps = ["/ 4", *["+ 100"] * len(addresses)]
    route = zip(addresses, [0, *addresses], steps, strict=False)
    return {0: f"{start} + 0"} | {address: f"@{source} {step}" for address, source, step in route}


def cases() -> Iterator[Case]:
    yield Case(
        network(relay(6000, [1, 2])),
        "This case tries three cards in a row. Each reads its address first, and -1 when it has "
        "no packet. A packet is an address, x and y.",
    )
    yield Case(
        network(relay(9000, [49, 40, 31, 22, 13, 4])),
        "This case tries packets that go to lower addresses, from 49 down. The network is not idle "
        "while any packet waits, or any card has just sent one.",
    )
    yield Case(
        network(
            {0: "8000 + 0", 30: "@0 / 8", 20: "@30 + 300", 10: "@20 + 300", 5: "@0 / 5"}
            | {7: "@5 + @10"}
        ),
        "This case tries a short way and a long way to one card. Packets keep their order, and "
        "the NAT keeps only the last that it gets.",
    )
    yield Case(
        network({0: "5000 + 0", 9: "@0 + @0", 6: "@9 + @9", 12: "@6 / 10", 3: "@12 + 700"}),
        "This case tries a card with several packets waiting. It must read the oldest first.",
    )
    yield Case(
        network({0: "4000 + 0", 1: "@0 * -2", 2: "@1 * -2", 3: "@2 / 16", 4: "@3 + 400"}),
        "This case tries a packet whose y is negative.",
    )
    yield Case(
        network({0: "7000 + 0", 3: f"@0 * {10**9}", 2: f"@3 / {4 * 10**9}", 8: "@2 + 500"}),
        "This case tries packets that are too large for 32 bits.",
    )


def twins() -> Iterator[Twins]:
    def passing_on(x: int) -> Case:
        source = f"""
                    out 1 \n out {x} \n out 7007
            wait:   in [x]
                    lt [x], 100, [y]  ; its address, or no packet
                    jnz [y], wait
                    in [y]
                    out {NAT} \n out [y] \n out [y]
                    jump wait
            x:      data 0
            y:      data 0
        """
        does = f"Each card sends ({x}, 7007) to card 1. One that gets (x, y) sends (y, y) to {NAT}."
        return Case(noted(",".join(map(str, assemble(source))), World(does)))

    yield Twins(passing_on(7007), [passing_on(5005)], f"{WRONG_ORDER} A packet's x comes first.")


def random_case(rng: Random, size: int) -> str:
    return network(relay(rng.randrange(20_000, 30_000), rng.sample(range(1, CARDS), 2 + 2 * size)))


DAY = Day(
    cases,
    random_case=random_case,
    has_robot=True,
    twins=twins,
    working=working,
    drawing=drawing,
    seconds=15,  # Threads may sleep to see whether the network is idle.
    real_size=Size(2200, 2300),
    may_be_negative=True,
)
