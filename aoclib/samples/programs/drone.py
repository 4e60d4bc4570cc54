"""Day 19's drone, good for one flight as a real one is: from used memory it always says 0."""

from aoclib.intcode.runtime import read, write

# The beam's edges, as columns for every hundred rows.
LEFT = 70
RIGHT = 90

flights = 0


def main() -> None:
    global flights
    flights += 1
    x = read()
    y = read()
    write(flights == 1 and y >= 0 and LEFT * y <= 100 * x and 100 * x <= RIGHT * y)


if __name__ == "__main__":
    main()
