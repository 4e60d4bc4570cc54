"""Day 2's checkpoints and usual mistakes."""

from aoclib.coach.mistakes import Checkpoints, mistake
from aoclib.days import day02
from aoclib.intcode import Machine, Program
from aoclib.intcode.instructions import ADD, MULTIPLY


def checkpoints(program: Program) -> Checkpoints:
    machine = day02.patched(Machine(program), 12, 2)
    for ordinal, count in (("first", 1), ("second", 2), ("tenth", 10)):
        machine.run(steps=count - 1 - machine.executed)
        address = machine[machine.ip + 3]
        machine.run(steps=1)
        if not machine.halted:
            label = f"With noun 12 and verb 2, what the {ordinal} instruction writes"
            yield label, f"{machine[address]} at address {address}"
    machine.run()
    yield "Instructions run in all, counting the halt", machine.executed
    yield "Address 0 at the end, with noun 50 and verb 50", day02.part1(program, 50, 50)


@mistake(
    1,
    "The program was run as it came",
    "Before running it, put 12 at address 1 and 2 at address 2. The examples skip this step, but "
    "your own program needs it.",
)
def not_patched(program: Program) -> int:
    machine = Machine(program)
    machine.run()
    return machine[0]


@mistake(
    1,
    "The wrong addresses were patched",
    "Addresses count from 0, and address 0 is the first opcode, which stays as it is. The 12 goes "
    "in `memory[1]` and the 2 in `memory[2]`.",
)
def patched_one_early(program: Program) -> int:
    return day02.part1(program, noun=12, verb=Machine(program)[2])


@mistake(
    1,
    "The 12 and the 2 changed places",
    "The 12 goes at address 1, and the 2 at address 2.",
)
def patches_swapped(program: Program) -> int:
    return day02.part1(program, noun=2, verb=12)


@mistake(
    1,
    "Parameters were used as values",
    "The two numbers after an opcode are addresses. Add or multiply what is stored there: "
    "`memory[memory[ip + 1]]`, not `memory[ip + 1]`.",
)
def not_looked_up(program: Program) -> int:
    memory = day02.patched(Machine(program), 12, 2)
    for ip in range(0, len(program), 4):
        opcode, a, b, target = (memory[ip + offset] for offset in range(4))
        if opcode not in (ADD, MULTIPLY) or (a * b).bit_length() > memory.limits.number_bits:
            break
        memory[target] = a + b if opcode == ADD else a * b
    return memory[0]


@mistake(
    2,
    "The noun and the verb changed places",
    "The noun is the value at address 1, and it is the one that is multiplied by 100.",
)
def swapped(program: Program) -> int:
    noun, verb = divmod(day02.part2(program), 100)
    return 100 * verb + noun


@mistake(
    2,
    "The verb was multiplied in",
    "Your noun and verb are right. Combine them as `100 * noun + verb`, with a plus.",
)
def multiplied(program: Program) -> int:
    noun, verb = divmod(day02.part2(program), 100)
    return 100 * noun * verb


@mistake(
    2,
    "The noun and the verb were only added",
    "Your noun and verb are right. The noun counts in hundreds: `100 * noun + verb`.",
)
def added(program: Program) -> int:
    return sum(divmod(day02.part2(program), 100))
