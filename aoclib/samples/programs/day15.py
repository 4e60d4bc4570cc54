"""The repair droid: it reads a direction, tries the step, and reports what is there."""

from aoclib.intcode.runtime import halt, read, write

# The ship, row after row, with a wall all round: 0 is wall, 1 floor and 2 the oxygen system.
SQUARES = [0, 0, 0, 0, 0, 1, 2, 0, 0, 0, 0, 0]
WIDTH = 4
START = 5

STEP = [0, -WIDTH, WIDTH, -1, 1]  # for the commands 1 to 4: north, south, west, east


def main() -> None:
    position = START
    while True:
        command = read()
        if command < 1 or command > 4:
            halt()
        target = position + STEP[command]
        found = SQUARES[target]
        if found:
            position = target
        write(found)


if __name__ == "__main__":
    main()
