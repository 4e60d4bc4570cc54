"""Which days and parts there are."""

DAYS = range(1, 26)
INTCODE_DAYS = (2, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25)


def check_day(day: int) -> None:
    if not isinstance(day, int) or day not in DAYS:
        raise ValueError(f"There is no day {day!r}: the days run from 1 to 25.")


def parts(day: int) -> tuple[int, ...]:
    """The parts of a day that have an answer."""
    check_day(day)
    return (1,) if day == 25 else (1, 2)
