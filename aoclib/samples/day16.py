"""650 digits, whose first seven point nine tenths of the way through the repeated signal."""

from random import Random

from aoclib.samples import Sample


def generate(rng: Random) -> Sample:
    offset = rng.randrange(5_950_000, 5_970_000)
    return Sample(f"{offset}{''.join(rng.choices('0123456789', k=643))}\n")
