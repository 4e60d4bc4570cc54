"""Day 16: short signals whose offset, like a real one, is in the last tenth of part 2's signal."""

from collections.abc import Iterator
from random import Random

from aoclib.coach.cases import Case
from aoclib.coach.day import Day, Size
from aoclib.days.day16 import as_text, parse, part1, part2


def signal(rng: Random, length: int, from_the_end: int = 0) -> str:
    offset = 10_000 * length - (from_the_end or rng.randint(20, 5000))
    return f"{offset:07}" + "".join(rng.choices("0123456789", k=length - 7))


def full_size(rng: Random) -> str:
    """A real message is further from the end, which only takes longer."""
    return signal(rng, 650, rng.randint(100_000, 150_000))


def cases() -> Iterator[Case]:
    yield Case("00399807", parts=(2,), unusual="the offset is in the first half of the signal")


def random_case(rng: Random, size: int) -> str:
    return signal(rng, 100 + size)  # The offset of any shorter signal would begin with 0.


def smaller(text: str) -> Iterator[str]:
    for length in 8, 12, 20, 40:
        if length < len(text.strip()):
            yield from (signal(Random(seed), length) for seed in range(3))


def oddity(text: str, part: int) -> str:
    answer = (part1, part2)[part - 1](parse(text))
    return "the answer begins with 0" if answer.startswith("0") else ""


def hopeless(text: str, part: int) -> str:
    if part == 1:
        return ""
    return (
        "If it works out each digit as part 1 does, more time will not help: a real signal has "
        "6,500,000 digits, and that would take years."
    )


def working(text: str, part: int) -> Iterator[str]:
    digits = parse(text)
    if part == 1:
        for k in 1, 2:
            signs = ((0, 1, 0, -1)[place // k % 4] for place in range(1, len(digits) + 1))
            terms = [
                (" +" if s > 0 else " -") + f" {d}" for s, d in zip(signs, digits, strict=True) if s
            ]
            sum_ = "".join(terms[:10])[3:] + " …" * (len(terms) > 10)
            yield f"Digit {k} of phase 1 is the last digit of {sum_}"
    else:
        offset, length = int(text[:7]), len(digits)
        start = as_text([digits[(offset + n) % length] for n in range(8)])
        yield f"Skip {offset:,} of the {10_000 * length:,} digits. The next eight are {start}."
    for phases in 1, 2, 3, 100:
        yield f"After phase {phases}: {(part1, part2)[part - 1](digits, phases=phases)}"


def example_constants(part: int, puzzle: object) -> list[str]:
    return [f"phases={phases}" for phases in (1, 2, 3, 4)] if part == 1 else []


DAY = Day(
    cases,
    served=lambda text: "".join(text.split()),
    random_case=random_case,
    full_size=full_size,
    smaller=smaller,
    oddity=oddity,
    working=working,
    seconds=30,  # A program may go through all 10,000 copies of the signal, 100 times.
    random_cases=6,
    full_size_cases=1,
    shrinking_runs=6,
    hopeless=hopeless,
    has_digit_lists=True,
    real_size=Size(650, 650, "digit"),
    example_constants=example_constants,
)
