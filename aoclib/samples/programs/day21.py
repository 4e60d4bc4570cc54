"""The springdroid: reads a springscript, runs it over hull after hull, and draws any fall."""

from aoclib.intcode.runtime import halt, read, write, write_text

HULLS = ["#####.###########", "#####.#.##..#####"]
WALK_HULLS = 1  # WALK meets only the first few
SEVERITY = [1000, 2000]  # of the holes in each hull

REGISTERS = "ABCDEFGHITJ"
SENSORS = 9
WALK_SENSORS = 4
LONGEST_SCRIPT = 15
AND = 0
OR = 1
NOT = 2
WALK = 3
RUN = 4
WORDS = ["AND", "OR", "NOT", "WALK", "RUN"]
ARC = [1, 2, 1, 0]  # how high the droid is after each tile of a jump

operations = [0] * LONGEST_SCRIPT
sources = [0] * LONGEST_SCRIPT
targets = [0] * LONGEST_SCRIPT
length = 0

word = [0] * 4
following = 0  # the character after the last word read
ground = [0] * 64
scratch = [0, 0]  # T and J


def refuse(reason: str) -> None:
    write_text("\n")
    write_text(reason)
    write_text("\n")
    halt()


def read_word() -> int:
    """Read the next word of this line into `word`. Return its size, which is 0 at the end."""
    global following
    while following == ord(" "):
        following = read()
    size = 0
    while following != ord(" ") and following != ord("\n"):
        if size < len(word):
            word[size] = following
        size += 1
        following = read()
    return size


def read_operation() -> int:
    size = read_word()
    for operation in range(len(WORDS)):
        name = WORDS[operation]
        if len(name) == size:
            matched = 0
            while matched < size and word[matched] == ord(name[matched]):
                matched += 1
            if matched == size:
                return operation
    refuse("Invalid operation: a line starts with AND, OR, NOT, WALK or RUN.")
    return 0


def read_register() -> int:
    if read_word() == 1:
        for register in range(len(REGISTERS)):
            if word[0] == ord(REGISTERS[register]):
                return register
    return -1


def read_script() -> int:
    """Store instructions until WALK or RUN, and return which of those it was."""
    global following, length
    operation = AND
    while operation < WALK:
        following = read()
        operation = read_operation()
        if operation < WALK:
            if length == LONGEST_SCRIPT:
                refuse("Out of memory: the droid holds 15 instructions.")
            operations[length] = operation
            sources[length] = read_register()
            if sources[length] < 0:
                refuse("Invalid first argument: it must be a sensor, T or J.")
            targets[length] = read_register() - SENSORS
            if targets[length] < 0:
                refuse("Invalid second argument: only T and J can be written.")
            length += 1
        if read_word() != 0:
            refuse("Invalid line: there is something left over at its end.")
    return operation


def wants_to_jump(here: int) -> int:
    scratch[0] = 0
    scratch[1] = 0
    for line in range(length):
        source = sources[line]
        value = ground[here + 1 + source] if source < SENSORS else scratch[source - SENSORS]
        operation = operations[line]
        if operation == NOT:
            scratch[targets[line]] = 1 - value
        elif operation == value:  # AND with false, or OR with true: nothing else changes anything
            scratch[targets[line]] = value
    return scratch[1]


def draw(hull: str, column: int, height: int) -> None:
    for row in range(2, -2, -1):
        for x in range(len(hull)):
            if x == column and row == height:
                write(ord("@"))
            else:
                write(ord(hull[x]) if row < 0 else ord("."))
        write_text("\n")
    write_text("\n")


def draw_fall(hull: str) -> None:
    write_text("\nDidn't make it across:\n\n")
    here = 0
    draw(hull, here, 0)
    while ground[here]:
        if wants_to_jump(here):
            for height in ARC:
                here += 1
                draw(hull, here, height)
        else:
            here += 1
            if ground[here]:
                draw(hull, here, 0)
    draw(hull, here, -1)


def survey(hull: str) -> int:
    """Cross one hull and return the sum of its holes' positions, or fall and halt."""
    holes = 0
    for x in range(len(hull)):
        ground[x] = int(hull[x] == "#")
        if not ground[x]:
            holes += x
    for x in range(len(hull), len(hull) + SENSORS):
        ground[x] = 1
    here = 0
    while here < len(hull):
        if not ground[here]:
            draw_fall(hull)
            halt()
        here += len(ARC) if wants_to_jump(here) else 1
    return holes


def main() -> None:
    write_text("Input instructions:\n")
    walking = read_script() == WALK
    for line in range(length):
        if walking and WALK_SENSORS <= sources[line] < SENSORS:
            refuse("Invalid first argument: sensors E to I work only with RUN.")
    write_text("\nWalking...\n\n" if walking else "\nRunning...\n\n")
    damage = 0
    for number in range(WALK_HULLS if walking else len(HULLS)):
        damage += SEVERITY[number] * survey(HULLS[number])
    write(damage)


if __name__ == "__main__":
    main()
