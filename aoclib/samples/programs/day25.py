"""A text adventure: rooms, things to carry, traps, and a floor that wants one exact weight."""

from aoclib.intcode.runtime import halt, read, write, write_text

# The droid starts in room 0. The floor is the last room, and the checkpoint comes just before it.
ROOMS = ["Security Checkpoint", "Pressure-Sensitive Floor"]
DESCRIPTIONS = ["A rope, a sign and a queue of none.", "The tiles sink a little."]
DOORS = [[1, -1, -1, -1], [-1, -1, 0, -1]]  # the room in each direction, or -1

ITEMS = ["mitten"]
PLACES = [0]  # the room that each item lies in, or CARRIED
EFFECTS = [0]
LAST_WORDS = [""]  # what is printed when a fatal item is taken
WEIGHTS = [3]
CODES = [1234]  # the password is the sum of these, over the items that pass the floor
WANTED = 3

DIRECTIONS = ["north", "east", "south", "west"]
CARRIED = -1
FATAL = 1
STICKY = 2
ENDLESS = 3

line = [0] * 80
length = 0
here = 0
stuck_to = -1


def say(before: str, name: str, after: str) -> None:
    write_text(before)
    write_text(name)
    write_text(after)


def write_number(number: int) -> None:
    tens, units = divmod(number, 10)
    if tens:
        write_number(tens)
    write(ord("0") + units)


def read_line() -> None:
    global length
    length = 0
    character = read()
    while character != ord("\n"):
        if length < len(line):
            line[length] = character
            length += 1
        character = read()


def line_has(text: str, start: int) -> bool:
    if start + len(text) > length:
        return False
    at = 0
    while at < len(text) and line[start + at] == ord(text[at]):
        at += 1
    return at == len(text)


def named(names: list[str], start: int) -> int:
    """Which of `names` the line holds from `start` to its end, or -1."""
    for number in range(len(names)):
        if start + len(names[number]) == length and line_has(names[number], start):
            return number
    return -1


def list_items(place: int, title: str) -> int:
    count = 0
    for item in range(len(ITEMS)):
        if PLACES[item] == place:
            if count == 0:
                write_text(title)
            say("- ", ITEMS[item], "\n")
            count += 1
    return count


def describe(room: int) -> None:
    say("\n\n\n== ", ROOMS[room], " ==\n")
    write_text(DESCRIPTIONS[room])
    write_text("\n\nDoors here lead:\n")
    for direction in range(len(DIRECTIONS)):
        if DOORS[room][direction] >= 0:
            say("- ", DIRECTIONS[direction], "\n")
    list_items(room, "\nItems here:\n")


def carried(amounts: list[int]) -> int:
    total = 0
    for item in range(len(ITEMS)):
        if PLACES[item] == CARRIED:
            total += amounts[item]
    return total


def weigh() -> None:
    """End the game if the weight is right. Otherwise say which way it is wrong."""
    weight = carried(WEIGHTS)
    write_text('\nA loud, robotic voice says "')
    if weight == WANTED:
        write_text('Analysis complete! You may proceed." The far door rolls aside.\n')
        write_text("Someone in a red dressing gown puts down a mug and waves at your camera.\n")
        write_text('"Oh, hello! You should be able to get in by typing ')
        write_number(carried(CODES))
        write_text(' on the keypad at the main airlock."\n')
        halt()
    write_text("Alert! Droids on this ship are ")
    write_text("heavier" if weight < WANTED else "lighter")
    write_text(' than the detected value!" and you are ejected back to the checkpoint.\n')


def go(direction: int) -> None:
    global here
    beyond = DOORS[here][direction]
    if beyond < 0:
        write_text("\nYou can't go that way.\n")
        return
    if beyond == len(ROOMS) - 1:
        describe(beyond)
        weigh()
    else:
        here = beyond
    describe(here)


def take(item: int) -> None:
    global stuck_to
    if item < 0 or PLACES[item] != here:
        write_text("\nYou don't see that item here.\n")
        return
    PLACES[item] = CARRIED
    say("\nYou take the ", ITEMS[item], ".\n")
    while EFFECTS[item] == ENDLESS:
        say("\nYou take the ", ITEMS[item], ".\n")
    if EFFECTS[item] == FATAL:
        say("\n", LAST_WORDS[item], "\n\n")
        halt()
    if EFFECTS[item] == STICKY:
        stuck_to = item


def drop(item: int) -> None:
    if item < 0 or PLACES[item] != CARRIED:
        write_text("\nYou don't have that item.\n")
        return
    PLACES[item] = here
    say("\nYou drop the ", ITEMS[item], ".\n")


def obey() -> None:
    direction = named(DIRECTIONS, 0)
    if stuck_to >= 0:
        say("\nThe ", ITEMS[stuck_to], " is stuck to you.  You can't move!!\n")
    elif direction >= 0:
        go(direction)
    elif line_has("take ", 0):
        take(named(ITEMS, len("take ")))
    elif line_has("drop ", 0):
        drop(named(ITEMS, len("drop ")))
    elif length == len("inv") and line_has("inv", 0):
        if list_items(CARRIED, "\nItems in your inventory:\n") == 0:
            write_text("\nYou aren't carrying any items.\n")
    else:
        write_text("\nUnrecognized command.\n")


def main() -> None:
    describe(here)
    while True:
        write_text("\nCommand?\n")
        read_line()
        obey()


if __name__ == "__main__":
    main()
