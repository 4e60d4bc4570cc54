"""Seeded programs in the compiler's subset, which always end and never raise on CPython.

They are thick with calls that change globals and lists, so that any slip in the order of
evaluation shows in the output.
"""

HEADER = """\
from aoclib.intcode.runtime import read, write, write_text

K = 3
TEXT = "intcode"
A = [3, 1, 4, 1, 5]
B = [0] * 5
ROWS = [A, B, [2, 7, 1, 8, 2], B, A]
g = 1
h = -2
current = A

def poke(n: int) -> int:
    global g, h, current
    write(n)
    g, h = h + 1, g - 2
    A[g % 5] += 1
    B[n % 5] -= 1
    current = ROWS[h % 5]
    return n % 7 - 3

def depth(n: int, items: list[int]) -> int:
    if n <= 0:
        return items[0] % 9
    return n + depth(n - 1, items) - poke(n)
"""
COMPARISONS = ["<", "<=", ">", ">=", "==", "!="]


class Writer:
    def __init__(self, rng):
        self.rng = rng
        self.functions = []
        self.names = ["g", "h", "x", "y"]
        self.lists = ["A", "B", "current", "items"]
        self.counters = 0

    def program(self):
        text = HEADER
        for name in ("first", "second"):
            text += f"def {name}(x: int, items: list[int], y: int) -> int:\n    global g, h\n"
            text += self.block(1, 2, returns=True) + f"    return {self.small(2)}\n"
            self.functions.append(name)
        text += "x, y = read(), read()\nitems = B\n"
        for name in self.functions:
            text += self.block(0, 2) + f"write({name}(read(), A, y) + {name}(x, current, read()))\n"
        return text + "for row in ROWS:\n    for x in row:\n        write(x + g * h - y)\n"

    def block(self, indent, depth, **context):
        count = self.rng.randint(1, 4)
        return "".join(self.statement(indent, depth, **context) for _ in range(count))

    def statement(self, indent, depth, looping=False, returns=False):
        choice, pad, e = self.rng.choice, "    " * indent, lambda: self.expression(2)

        def body(looping=looping):
            return self.block(indent + 1, depth - 1, looping=looping, returns=returns)

        def bound():
            return choice([f"{e()} % 4", str(self.rng.randint(-2, 3)), "min(max(x, -2), 2)"])

        def while_loop():
            self.counters += 1
            n = f"n{self.counters}"
            return f"{n} = 0\n{pad}while {n} < 3 and {e()}:\n{pad}    {n} += 1\n{body(True)}"

        kinds = [
            lambda: f"write({self.expression(3)})\n",
            lambda: f"write({self.expression(3)})\n",
            lambda: f"{self.place(1)} = {self.small(2)}\n",
            lambda: f"{self.place(1)} = {self.expression(1)}\n",
            lambda: f"{self.place(1)} = {self.place(1)} = {self.small(1)}\n",
            lambda: f"{self.place(1)}, {self.place(1)} = {self.place(1)}, {self.small(1)}\n",
            lambda: f"{self.place(1)}, {self.place(1)} = divmod({e()}, {self.divisor(1)})\n",
            lambda: f"{self.place(1)} {choice(['+=', '-='])} {self.small(1)}\n",
            lambda: f"{self.place(1)} {choice(['//=', '%=', '*='])} {choice(['-3', '2', 'K'])}\n",
            lambda: f"{self.place(1)} %= {self.divisor(1)}\n",
            lambda: f"items = {self.list(1)}\n",
            lambda: f"write_text({choice(['TEXT', repr('ab'), f'TEXT[{self.index(1)}]'])})\n",
        ]
        if depth:
            kinds += 2 * [
                lambda: f"if {e()}:\n{body()}",
                lambda: f"if {e()}:\n{body()}{pad}elif {e()}:\n{body()}{pad}else:\n{body()}",
                lambda: f"for {choice(self.names)} in range({bound()}):\n{body(True)}",
                lambda: (
                    f"for {choice(self.names)} in "
                    f"range({bound()}, {bound()}, {choice([1, 2, -1, -2])}):\n{body(True)}"
                ),
            ]
            kinds += [while_loop, lambda: f"for y in {self.list(1)}:\n{body(True)}"]
        if looping:
            kinds += 2 * [lambda: f"if {e()}:\n{pad}    {choice(['break', 'continue'])}\n"]
        if returns:
            kinds.append(lambda: f"if {e()}:\n{pad}    return {self.small(1)}\n")
        return pad + choice(kinds)()

    def expression(self, depth):
        choice, e = self.rng.choice, lambda: self.expression(depth - 1)
        if depth <= 0:
            return choice([*self.names, *self.names, "K", "0", "1", "-1", "7", "True", "A[2]"])
        kinds = [
            lambda: self.expression(0),
            lambda: self.place(depth),
            lambda: f"({e()} {choice('+-')} {e()})",
            lambda: f"({e()} * {choice([self.small(depth - 1), '1', '0', '-2'])})",
            lambda: f"({e()} {choice(['//', '%'])} {self.divisor(depth - 1)})",
            lambda: f"({e()} {choice(COMPARISONS)} {e()})",
            lambda: f"({e()} {choice(COMPARISONS)} {e()} {choice(COMPARISONS)} {e()})",
            lambda: f"({e()} {choice(['and', 'or'])} {e()} {choice(['and', 'or'])} {e()})",
            lambda: f"({e()} {choice(['in', 'not in'])} ({e()}, {e()}))",
            lambda: f"({choice(['not ', '-', '+'])}{e()})",
            lambda: f"({e()} if {e()} else {e()})",
            lambda: f"{choice(['abs', 'bool', 'int', 'poke', 'poke', 'poke'])}({e()})",
            lambda: f"{choice(['min', 'max'])}({e()}, {e()}, {e()})",
            lambda: f"depth({e()} % 3, {self.list(depth - 1)})",
            lambda: f"len({self.list(depth - 1)})",
            lambda: f"ord(TEXT[{self.index(depth - 1)}])",
            lambda: f"(TEXT[{self.index(depth - 1)}] {choice(COMPARISONS)} 'n')",
            lambda: "read()",
            lambda: f"poke({e()})",
        ]
        if self.functions and self.rng.random() < 0.3:
            kinds.append(lambda: f"{choice(self.functions)}({e()}, {self.list(depth - 1)}, {e()})")
        return choice(kinds)()

    def small(self, depth):
        return f"({self.expression(depth)} % 23 - 11)"

    def divisor(self, depth):
        return self.rng.choice(["2", "-3", "K", f"({self.expression(depth)} or 5)"])

    def index(self, depth):
        e = self.expression(depth)
        return self.rng.choice(["0", "K", "-1", "-K", f"{e} % 5", f"{e} % 4 + 1", f"bool({e})"])

    def list(self, depth):
        return self.rng.choice([*self.lists, f"ROWS[{self.index(depth)}]"])

    def place(self, depth):
        item = f"{self.list(depth - 1)}[{self.index(depth - 1)}]"
        return self.rng.choice([self.rng.choice(self.names), item])
