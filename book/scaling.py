"""Time eight days at the usual size and at about ten times that: `python book/scaling.py`."""

from random import Random
from time import process_time

from aoclib import days, load
from aoclib.samples import day20

REPEATS = 7


def masses(rng: Random, times: int) -> list[str]:
    return [str(rng.randint(50_000, 150_000)) for _ in range(100 * times)]


def wires(rng: Random, times: int) -> list[str]:
    turns = ["RL", "UD"] * 150 * times
    return [",".join(f"{rng.choice(way)}{rng.randint(1, 999)}" for way in turns) for _ in range(2)]


def orbits(rng: Random, times: int, bodies: int = 1500, forking: float = 0.1) -> list[str]:
    names = ["COM", *(f"N{number}" for number in range(bodies * times)), "YOU"]
    lines = [f"{names[len(names) // 3]})SAN"]
    for at, name in enumerate(names[1:]):
        lines.append(f"{names[rng.randint(0, at) if rng.random() < forking else at]}){name}")
    return rng.sample(lines, len(lines))


def image(rng: Random, times: int) -> list[str]:
    sample = load(8).strip()
    return ["2" * len(sample) * (times - 1) + sample]


def asteroids(rng: Random, times: int) -> list[str]:
    side = round(29 * times**0.5)
    return ["".join(rng.choices("#.", (45, 55), k=side)) for _ in range(side)]


def reactions(rng: Random, times: int) -> list[str]:
    names, lines = [f"C{number}" for number in range(60 * times)], []
    for at, name in enumerate(names):
        needs = rng.sample(names[: at // 2], 3) if at >= 6 else ["ORE"]
        amounts = ", ".join(f"{rng.randint(1, 9)} {need}" for need in needs)
        lines.append(f"{amounts} => {rng.randint(3, 9)} {name}")
    return [*lines, ", ".join(f"1 {name}" for name in names) + " => 1 FUEL"]


def doughnut(rng: Random, times: int) -> list[str]:
    return day20.generate(rng, scale=round(times**0.5)).text.split("\n")


def shuffle(rng: Random, times: int) -> list[str]:
    moves = "cut {}", "deal with increment {}", "deal into new stack"
    return [rng.choice(moves).format(rng.randint(2, 75)) for _ in range(100 * times)]


MAKERS = {
    1: masses,
    3: wires,
    6: orbits,
    8: image,
    10: asteroids,
    14: reactions,
    20: doughnut,
    22: shuffle,
}


def milliseconds(day: int, lines: list[str]) -> float:
    module, text, times = days.module(day), "\n".join(lines), []
    for _ in range(REPEATS):
        start = process_time()
        puzzle = module.parse(text)
        module.part1(puzzle)
        module.part2(puzzle)
        times.append(process_time() - start)
    return 1000 * min(times)


if __name__ == "__main__":
    print("| Day | Usual (ms) | Ten times (ms) |\n| ---: | ---: | ---: |")
    for day, make in MAKERS.items():
        usual, large = (milliseconds(day, make(Random(day), times)) for times in (1, 10))
        print(f"| {day} | {usual:.1f} | {large:.1f} |")
    chain = orbits(Random(0), 1, bodies=100_000, forking=0)
    print(f"\nAn orbit chain 100,000 deep: {milliseconds(6, chain):.0f} ms")
