"""A painting robot that follows a script: SCRIBBLE from a black panel, and NAME from a white one.

A stroke is 2 * colour + turn. In SCRIBBLE, a white panel reverses both.
"""

from aoclib.intcode.runtime import read, write

SCRIBBLE = [3, 3, 2]
ROUNDS = 1
NAME = [1]
FACTOR = [1]
BELOW_SQUARE = 0  # A computer that cannot square FACTOR and get more than this paints nothing.


def obey(stroke: int, contrary: int) -> None:
    write((stroke >= 2) != contrary)
    write((stroke in (1, 3)) != contrary)


def main() -> None:
    seen = read()
    if FACTOR[0] * FACTOR[0] <= BELOW_SQUARE:
        return
    if seen:
        for i in range(len(NAME)):
            if i:
                read()
            obey(NAME[i], 0)
        return
    for lap in range(ROUNDS):
        for i in range(len(SCRIBBLE)):
            obey(SCRIBBLE[i], read() if lap or i else 0)


if __name__ == "__main__":
    main()
