"""Slips that can happen on any day. Each turns the right answer into a wrong one."""

from collections.abc import Callable, Iterator

from aoclib.coach.answers import as_float, as_number

Slip = tuple[str, str]  # a name, and advice

OTHER_PART = (
    "The other part's answer",
    "Look at which of your two results you copied, and which part you are checking.",
)
OFF_BY_ONE = (
    "Off by one",
    "Look at where your count starts and stops: places against the steps between them, "
    "`<` against `<=`, and counting from 0 against counting from 1.",
)
DOUBLED = (
    "Everything was counted twice",
    "Look for a total that is not reset between the parts, a file that is read twice, "
    "or pairs that are counted from both ends.",
)
HALVED = ("Only half was counted", "Look for a loop that skips every other item, or stops midway.")
SIGN = ("The sign is wrong", "Look for a subtraction the wrong way round, or a missing `abs`.")
ROUNDED = (
    "The number passed through floating point",
    "A float keeps only its first digits. Use whole numbers throughout (`//` in Python), "
    "and print all the digits.",
)
WRAPPED = "It has outgrown its type. Use wider integers, also for the values on the way."

# For the tester, which tries each on many cases: what a slip makes of any right answer.
CHANGES: list[tuple[Slip, Callable[[int], int]]] = [
    (("The answer is 1 too high", OFF_BY_ONE[1]), lambda right: right + 1),
    (("The answer is 1 too low", OFF_BY_ONE[1]), lambda right: right - 1),
    (("The answer is 2 too high", OFF_BY_ONE[1]), lambda right: right + 2),
    (("The answer is 2 too low", OFF_BY_ONE[1]), lambda right: right - 2),
    (("The answer is twice the right one", DOUBLED[1]), lambda right: 2 * right),
    (("The answer is half the right one", HALVED[1]), lambda right: right // 2),
    (SIGN, lambda right: -right),
    (ROUNDED, lambda right: int(float(right))),
    (("The answer wraps round at 32 bits", WRAPPED), lambda right: (right + 2**31) % 2**32 - 2**31),
]


def slips(given: str, right: int) -> Iterator[Slip]:
    """Those that turn `right` into `given`."""
    number = as_number(given)
    if number in (right - 1, right + 1):
        yield OFF_BY_ONE
    if number == 2 * right:
        yield DOUBLED
    if number is not None and 2 * number == right:
        yield HALVED
    if number == -right:
        yield SIGN
    for bits in 16, 32, 64:
        half = 2 ** (bits - 1)
        if not -half <= right < half and number in (
            right % (2 * half),
            (right + half) % (2 * half) - half,
        ):
            yield f"The number wrapped round at {bits} bits", WRAPPED
            break
    if right.bit_length() < 1000 and _is_rounded(given, right):
        yield ROUNDED


def _is_rounded(given: str, right: int) -> bool:
    mantissa, exponent, _ = given.partition("E")
    if exponent and (value := as_float(given)) is not None:
        decimals = len(mantissa.partition(".")[2])
        return decimals >= 4 and value == float(f"{right:.{decimals}e}")
    return as_number(given) == int(float(right))
