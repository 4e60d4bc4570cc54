"""The vacuum robot. It shows its camera's picture; if address 0 was set to 2, it then obeys."""

from aoclib.intcode.runtime import first_opcode, halt, read, write, write_text

WIDTH = 3
HEIGHT = 1
RUNS = [0, 3]  # the lengths of open space and of scaffold by turns, in reading order
DUST = 128  # on each cell, with a little more for its place
MEMORY = 20

NEWLINE = ord("\n")
COMMA = ord(",")
ZERO = ord("0")
SPACE = ord(".")
SCAFFOLD = ord("#")
LEFT = -1  # In a routine, every other order is a distance.
RIGHT = -2
ARROWS = "^>v<"
DX = [0, 1, 0, -1]
DY = [-1, 0, 1, 0]

x = 0
y = 0
heading = 0  # a place in ARROWS
dust = 0
video = False

picture = [0] * (WIDTH * HEIGHT)
cleaned = [0] * (WIDTH * HEIGHT)
line = [0] * (MEMORY + 1)
orders = [0] * (4 * MEMORY)  # MEMORY places each for A, B, C and the main routine
lengths = [0] * 4


def unpack() -> None:
    at = 0
    tile = SPACE
    for run in RUNS:
        for i in range(at, at + run):
            picture[i] = tile
        at += run
        tile = SPACE + SCAFFOLD - tile


def show(robot: int) -> None:
    """Print the picture, with the character `robot` where the robot is."""
    in_sight = 0 <= x < WIDTH and 0 <= y < HEIGHT
    at = y * WIDTH + x if in_sight else 0
    beneath = picture[at]
    if in_sight:
        picture[at] = robot
    for start in range(0, WIDTH * HEIGHT, WIDTH):
        for i in range(start, start + WIDTH):
            write(picture[i])
        write(NEWLINE)
    write(NEWLINE)
    picture[at] = beneath


def refuse(complaint: str) -> None:
    write(NEWLINE)
    write_text(complaint)
    write(NEWLINE)
    halt()


def ask(prompt: str) -> int:
    """Read an answer into `line`, with a comma after it, and return its length."""
    write_text(prompt)
    length = 0
    character = read()
    while character != NEWLINE:
        if length == MEMORY:
            refuse("Definitions may be at most 20 characters!")
        line[length] = character
        length += 1
        character = read()
    line[length] = COMMA
    return length


def remember(routine: int, order: int) -> None:
    orders[routine * MEMORY + lengths[routine]] = order
    lengths[routine] += 1


def learn_main() -> None:
    length = ask("Main:\n")
    for i in range(0, length + 1, 2):
        if not ord("A") <= line[i] <= ord("C") or line[i + 1] != COMMA:
            refuse("Expected A, B or C, with commas between them.")
        remember(3, line[i] - ord("A"))


def learn(routine: int, prompt: str) -> None:
    length = ask(prompt)
    i = 0
    while i <= length:
        start = i
        order = 0
        if line[i] in (ord("L"), ord("R")):
            order = LEFT if line[i] == ord("L") else RIGHT
            i += 1
        else:
            while ZERO <= line[i] <= ZERO + 9:
                order = 10 * order + line[i] - ZERO
                i += 1
        if i == start or line[i] != COMMA:
            refuse("Expected L, R or a distance, with commas between them.")
        remember(routine, order)
        i += 1


def clean() -> None:
    """Collect the dust below, or fall if there is no scaffold there."""
    global dust
    at = y * WIDTH + x
    if not (0 <= x < WIDTH and 0 <= y < HEIGHT) or picture[at] != SCAFFOLD:
        show(ord("X"))
        halt()
    if not cleaned[at]:
        cleaned[at] = 1
        dust += DUST + at + x * y


def obey(order: int) -> None:
    global x, y, heading
    if order == LEFT:
        heading = heading - 1 if heading else 3
    elif order == RIGHT:
        heading = heading + 1 if heading < 3 else 0
    if order < 0 and video:
        show(ord(ARROWS[heading]))
    for _ in range(order):
        x += DX[heading]
        y += DY[heading]
        clean()
        if video:
            show(ord(ARROWS[heading]))


def main() -> None:
    global video
    unpack()
    show(ord(ARROWS[heading]))
    if first_opcode() != 2:
        return
    learn_main()
    learn(0, "Function A:\n")
    learn(1, "Function B:\n")
    learn(2, "Function C:\n")
    if ask("Continuous video feed?\n") != 1 or line[0] not in (ord("y"), ord("n")):
        refuse("Expected y or n.")
    video = line[0] == ord("y")
    write(NEWLINE)
    clean()
    for call in range(lengths[3]):
        routine = orders[3 * MEMORY + call]
        for i in range(lengths[routine]):
            obey(orders[routine * MEMORY + i])
    if not video:
        show(ord(ARROWS[heading]))
    write(dust)


if __name__ == "__main__":
    main()
