FAULTS = {
    "input ignores relative mode": (
        1,
        "memory[first] = self.inputs",
        "memory[memory[self.ip + 1]] = self.inputs",
    ),
    "results ignore relative mode": (1, "self.address(instruction, 3)", "memory[self.ip + 3]"),
    "opcode 9 replaces the base": (1, "self.base += memory[first]", "self.base = memory[first]"),
    "opcode 9 ignores its mode": (
        1,
        "self.base += memory[first]",
        "self.base += memory[self.ip + 1]",
    ),
    "numbers wrap at 32 bits": (
        1,
        "int(OPERATIONS[opcode](a, b))",
        "(OPERATIONS[opcode](a, b) + 2**31) % 2**32 - 2**31",
    ),
    "memory does not grow": (1, "defaultdict(int, enumerate(program))", "list(program)"),
}
