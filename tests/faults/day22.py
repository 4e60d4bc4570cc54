FAULTS = {
    "a cut loses its minus sign": (1, "(x - int(words[-1]))", "(x - abs(int(words[-1])))"),
    "a new stack is one place out": (1, "x = size - 1 - x", "x = size - x"),
    "the shuffle is run forwards": (
        2,
        "(2020 - b) * pow(a, -1, SIZE) % SIZE",
        "(a * 2020 + b) % SIZE",
    ),
    "composing forgets to scale the offset": (2, "(c * b + d) % size", "(b + d) % size"),
    "halving stops before the last bit": (2, "while times > 0:", "while times > 1:"),
}
