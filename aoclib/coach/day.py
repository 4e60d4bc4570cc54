"""All that the coach needs to know of one day. Each module in `cases` ends with its record."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from importlib import import_module
from random import Random
from typing import Any, NamedTuple

from aoclib import days
from aoclib.coach.cases import Case, Twins
from aoclib.intcode import parse_program

UNITS = {"number": r"\d+", "move": r"\d+", "digit": r"\d", "line": r"(?m)^.*\S"}


class Size(NamedTuple):
    """How many of a unit real inputs have."""

    least: int
    most: int
    unit: str = "number"  # one of UNITS


class Ceiling(NamedTuple):
    """The most that an answer can be."""

    most: int
    why: str


class Day(NamedTuple):
    """The day's solver gives the answers to the cases.

    An input that it refuses, in a part that the case is for, is dropped, and so is one for which
    `oddity` raises an InputError: `random_case` and `smaller` may offer illegal inputs.
    """

    # Small cases that each try one thing, simplest first.
    cases: Callable[[], Iterable[Case]]
    # A case of a size that grows from 1 to 10.
    random_case: Callable[[Random, int], str | Case] | None = None
    # A case like a real input, if the day's sample generator does not make one.
    full_size: Callable[[Random], str | Case] | None = None
    # What to try in place of a failing input, boldest first.
    smaller: Callable[[str], Iterable[str | Case]] = lambda text: ()
    # As `Case.unusual`, for any input and a part.
    oddity: Callable[[str, int], str] = lambda text, part: ""
    # Lines that lead to a part's answer, to follow by hand.
    working: Callable[[str, int], Iterable[str]] = lambda text, part: ()
    # Shown beside the input: a listing, or a world's map.
    drawing: Callable[[str], str] = lambda text: ""
    seconds: float = 5  # for one run on a small case
    random_cases: int = 8
    full_size_cases: int = 2
    shrinking_runs: int = 20
    # Why a usual method cannot finish this input's part, or "" if it can.
    hopeless: Callable[[str, int], str] = lambda text, part: ""
    easy_case: str = ""  # which even that method finishes, and an endless loop does not
    # Only its last line needs its newline taken off, so it shows a program that takes off none.
    newline_case: str = ""

    # A tidied input that `parse` takes, written as the puzzle gives it. By default, as Intcode.
    served: Callable[[str], str] = lambda text: ",".join(map(str, parse_program(text)))

    # Telling a faulty Intcode computer from a fault in what uses it.
    has_robot: bool = False  # whether a case can be rewritten in plainer instructions
    twins: Callable[[], Iterable[Twins]] = tuple
    inputs: tuple[int, ...] = ()  # for each part, if it gives the computer just one

    # How answers are printed.
    picture_part: int | None = None  # whose answer is drawn in letters
    pair_part: int | None = None  # whose answer is 100 * x + y, which some leave to the reader
    has_digit_lists: bool = False  # whether an answer may be printed as a list of eight digits
    ascii_parts: tuple[int, ...] = ()  # whose answer is the one output too large for a character
    has_zeros_first: bool = False  # whether tests, which must all output 0, precede the answer
    # What a self-test is saying, given the part, its outputs and the program.
    self_test: Callable[[int, Sequence[int], Any], Iterable[str]] | None = None

    # What can be said of an answer without the program.
    real_size: Size | None = None  # None if an input that is cut short is refused anyway
    may_be_negative: bool = False
    # Given the part, the input and the puzzle's constants.
    ceiling: Callable[[int, str, Mapping[str, Any]], Ceiling | None] = lambda part, text, _: None
    # The constants of the puzzle's examples, as they are typed, given the part and the puzzle.
    example_constants: Callable[[int, Any], Iterable[str]] = lambda part, puzzle: ()
    # The same for examples that ask another question than the part does, each with its answer.
    other_examples: Callable[[int, Any], Iterable[tuple[str, str]]] = lambda part, puzzle: ()


def record(day: int) -> Day:
    days.check_day(day)
    found: Day = import_module(f"aoclib.coach.cases.day{day:02}").DAY
    return found
