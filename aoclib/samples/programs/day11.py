"""The painting robot's brain. On a black panel it wanders; on a white one it writes its name."""

from aoclib.intcode.runtime import read, write

ROUNDS = 100
HABITS = [0, 1, 1, 0, 1, 0, 0, 1]  # the colours that it expects to see, in turn
NAME = [0, 1]  # letters, as places in FONT
FONT = [0] * 60  # 30 pixels for each letter: five columns of six
WHOLE = [1]  # the program's last number, which reads as 0 in a copy that is cut short

x = 0
y = 0
dx = 0
dy = -1


def wander() -> None:
    """Flip each panel. Turn right if it had the expected colour, and expect it next time."""
    colour = 0
    for _ in range(ROUNDS):
        for i in range(len(HABITS)):
            write(1 - colour)
            write(colour == HABITS[i])
            HABITS[i] = colour
            colour = read()


def ink() -> int:
    """The colour that the panel below has in the finished name."""
    if x < 1 or x > 5 * len(NAME):
        return 0
    place, column = divmod(x - 1, 5)
    return FONT[30 * NAME[place] + 6 * column + y]


def step(new_dx: int, new_dy: int) -> None:
    """Paint, and make the quarter turn that leads in the new direction."""
    global x, y, dx, dy
    write(ink())
    write(dx * new_dy > dy * new_dx)
    dx, dy = new_dx, new_dy
    x += dx
    y += dy
    read()


def sweep(way: int) -> None:
    """Cover two rows. The robot must turn at every step, so it goes in a square wave."""
    rise = 1
    for _ in range(5 * len(NAME) + 1):
        step(way, 0)
        step(0, rise)
        rise = -rise
    step(way, 0)
    step(0, 1)


def main() -> None:
    if not WHOLE[0]:
        return
    if read() == 0:
        wander()
    else:
        sweep(1)
        sweep(-1)
        sweep(1)


if __name__ == "__main__":
    main()
