"""A network card that is one cell of a spreadsheet.

It holds two operands. A packet replaces one of them: x says which, and y is the new value. Once it
has both, and whenever it gets another, it sends its result to every card that depends on it.
"""

from aoclib.intcode.runtime import read, write

# Each of these has an entry for every address.
OPERATORS = "+*"
OPERANDS = [[5, 0], [-1, 2]]  # -1 is a value that is yet to arrive
TAGS = [7, 11]  # x is the tag for the first operand, and twice the tag for the second
LISTENERS = [[1, 11], [255, 7]]  # an address, then an x, for each packet to send

UNKNOWN = -1
NOTHING = -1


def publish(address: int) -> None:
    left, right = OPERANDS[address][0], OPERANDS[address][1]
    if left == UNKNOWN or right == UNKNOWN:
        return
    if OPERATORS[address] == "+":
        result = left + right
    elif OPERATORS[address] == "*":
        result = left * right
    else:
        result = left // right
    listeners = LISTENERS[address]
    for at in range(0, len(listeners), 2):
        write(listeners[at])
        write(listeners[at + 1])
        write(result)


def main() -> None:
    address = read()
    started = False
    while True:
        x = read()
        if x != NOTHING:
            OPERANDS[address][0 if x == TAGS[address] else 1] = read()
        if x != NOTHING or not started:
            publish(address)
            started = True


if __name__ == "__main__":
    main()
