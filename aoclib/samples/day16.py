"""650 digits, whose first seven point nine tenths of the way through the repeated signal.

The answers are worked out the long way, with no table of sums and no theorem about remainders.
"""

from operator import mul
from random import Random

from aoclib.samples import Sample

PHASES = 100


def generate(rng: Random) -> Sample:
    offset = rng.randrange(5_950_000, 5_970_000)
    text = f"{offset}{''.join(rng.choices('0123456789', k=643))}"
    signal = bytes(map(int, text))
    return Sample(f"{text}\n", first_eight(signal), message((signal * 10_000)[offset:]))


def first_eight(digits: bytes) -> str:
    for _ in range(PHASES):
        digits = bytes(abs(total(digits, k)) % 10 for k in range(1, len(digits) + 1))
    return "".join(map(str, digits[:8]))


def total(digits: bytes, k: int) -> int:
    """Row k adds k digits, skips k, subtracts k and skips k, over and over."""
    return sum(
        sum(digits[start : start + k]) - sum(digits[start + 2 * k : start + 3 * k])
        for start in range(k - 1, len(digits), 4 * k)
    )


def message(tail: bytes) -> str:
    """In the second half, the digit d places on counts C(d + 99, d) times: an exact number here."""
    weights, weight = bytearray(), 1
    for distance in range(1, len(tail) + 1):
        weights.append(weight % 10)
        weight = weight * (distance + PHASES - 1) // distance
    return "".join(str(sum(map(mul, weights, tail[start:])) % 10) for start in range(8))
