"""An Intcode computer that shares no code with aoclib's, and can be given any of many faults."""

from collections import defaultdict

SIZES = {1: 4, 2: 4, 3: 2, 4: 2, 5: 3, 6: 3, 7: 4, 8: 4, 9: 2}


class CrashError(Exception):
    """A fault has sent the program somewhere meaningless. `args[0]` is its output so far."""


def run(program, inputs, fault=None, last_opcode=9, last_mode=2):
    """The outputs. A fault is a name, or (opcode, place, mode): one mode that is misread."""
    memory, inputs, outputs = defaultdict(int, enumerate(program)), list(inputs), []
    ip = base = 0
    for _ in range(500_000 if fault is None else 5_000):
        opcode, digits = memory[ip] % 100, f"{memory[ip] // 100:03}"
        if opcode == 99:
            return outputs
        if not 1 <= opcode <= last_opcode or int(max(digits)) > last_mode:
            break
        if fault == "modes left to right":
            digits = digits[::-1]
        cells = []
        for place in range(1, SIZES[opcode]):
            mode = int(digits[-place])
            if fault == (opcode, place, mode):
                mode = 0 if mode else 1
            if fault == "comparisons by position" and opcode in (7, 8):
                mode = 0
            if (fault, place) == ("results by position", 3):
                mode = 0
            if (fault, opcode) == ("base by number", 9):
                mode = 1
            cells.append([memory[ip + place], ip + place, base + memory[ip + place]][mode])
        if min(cells) < 0 or (fault == "fixed padding" and max(cells) > len(program) + 1000):
            break
        a, b = memory[cells[0]], memory[cells[min(1, len(cells) - 1)]]
        ip += SIZES[opcode]
        if opcode == 3:
            memory[cells[0]] = inputs.pop(0) if inputs else 0
        elif opcode == 4:
            outputs.append(a)
        elif opcode == 9:
            base = a if fault == "base replaced" else base + a
        elif opcode in (5, 6):
            if (a > 0 if fault == "only positives are true" else a != 0) == (opcode == 5):
                ip = b + 3 if fault == "step after jumping" else b
        elif opcode in (1, 2):
            memory[cells[2]] = a + b if opcode == 1 else a * b
            if fault == "32 bits":
                memory[cells[2]] = (memory[cells[2]] + 2**31) % 2**32 - 2**31
            if fault == "floats":
                memory[cells[2]] = int(float(memory[cells[2]]))
        else:
            less = {"less or equal": a <= b, "greater": a > b}.get(fault, a < b)
            holds = less if opcode == 7 else a == b
            if holds or fault != "false is not stored":
                memory[cells[2]] = int(holds)
    raise CrashError(outputs)
