"""The drone. It reads x and y, and says whether that cell lies between the beam's two edges."""

from aoclib.intcode.runtime import read, write

# Each edge runs from the emitter through a far cell.
LEFT_X = 2
LEFT_Y = 3
RIGHT_X = 1
RIGHT_Y = 1


def is_pulled(x: int, y: int) -> bool:
    if x < 0 or y < 0:
        return False
    return x * LEFT_Y >= y * LEFT_X and x * RIGHT_Y <= y * RIGHT_X


def main() -> None:
    x = read()
    y = read()
    write(is_pulled(x, y))


if __name__ == "__main__":
    main()
