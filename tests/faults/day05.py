FAULTS = {
    "output ignores its mode": (1, "outputs.append(a)", "outputs.append(memory[memory[ip + 1]])"),
    "reads the modes from the left": (1, "10 ** (n + 1)", "10 ** (5 - n)"),
    "less than or equal": (2, "7: lt", "7: lambda a, b: a <= b"),
    "jumps only on 1": (2, "if a != 0", "if a == 1"),
    "takes a jump's destination as it stands": (
        2,
        "memory[address(memory, ip, 2)] if a == 0",
        "memory[ip + 2] if a == 0",
    ),
}
