"""`aoclib test --where`."""

import ast
import json
import re
import sys
from functools import partial
from pathlib import Path

import pytest

from aoclib.cli import main
from aoclib.cli.where import WORKER, Worker, worker_command
from aoclib.coach.tester import Run, examine, trials, where
from aoclib.coach.tester.where import bench, repairs
from aoclib.coach.tester.where.borrowing import Stock
from aoclib.coach.tester.where.changes import KINDS
from aoclib.coach.tester.where.running import Job
from aoclib.coach.tester.where.source import Source
from aoclib.coach.tester.workplace import Workplace
from book.faults import plain

PYTHON = [sys.executable, "-S"]
MAIN = """import sys
from lib import rocket
masses = [int(word) for word in sys.stdin]
print("Part 1:", sum(mass // 3 - 2 for mass in masses))
print("Part 2:", sum(map(rocket.fuel, masses)))
"""
ROCKET = """def fuel(mass):
    total = 0
    while mass > 8:
        mass = mass // 3 - 2
        total += mass
    return total
"""


@pytest.fixture(autouse=True)
def folder(monkeypatch, tmp_path):
    monkeypatch.setattr(trials, "RANDOM_CASES", 4)
    monkeypatch.setattr(trials, "FULL_SIZE_CASES", 1)
    monkeypatch.setattr(repairs, "MOST", 1)
    monkeypatch.setattr(bench, "A_HANG", 0.1)
    monkeypatch.setenv("AOC_INPUTS", str(tmp_path / "none"))
    (tmp_path / "work" / "lib").mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "work")


@pytest.fixture
def without_changes(monkeypatch):
    monkeypatch.setattr(repairs, "candidates", lambda _: ())


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def told(capsys, rocket, *options, command=("day.py",)):
    Path("day.py").write_text(MAIN)
    Path("lib/rocket.py").write_text(rocket)
    before = files()
    main(["test", "1", *options, "--", *PYTHON, *command])
    assert files() == before
    return capsys.readouterr().out


@pytest.mark.parametrize("command", [["day.py"], ["-m", "day"], ["-c", "import day"]])
def test_the_line_is_found_in_a_module_of_the_program(capsys, command):
    printed = told(capsys, ROCKET.replace("+=", "="), "--where", "--json", command=command)
    first, second = map(json.loads, printed.splitlines())
    assert first["lines"] == []
    assert second["lines"] == [{"file": str(Path("lib/rocket.py")), "line": 5}]


def test_the_change_is_shown_only_on_request(capsys):
    printed = told(capsys, ROCKET.replace("+=", "="), "--where")
    assert "makes every case pass.\n    total = mass\n" in printed
    assert "+=" not in printed
    assert "+         total += mass" in told(capsys, ROCKET.replace("+=", "="), "--show-change")


def test_a_change_that_mends_only_some_cases_is_not_reported(capsys, monkeypatch):
    monkeypatch.setattr(where, "find", partial(where.find, seconds=0.5))
    two_faults = ROCKET.replace("+=", "=").replace("> 8", "> 9")
    assert "One small change" not in told(capsys, two_faults, "--where")


def test_a_slip_that_is_repeated_is_mended_in_every_place(capsys):
    rocket = "def fuel(mass):\n    total = 0\n    while mass // 3 - 1 > 0:\n"
    rocket += "        total += mass // 3 - 1\n        mass = mass // 3 - 1\n    return total\n"
    printed = told(capsys, rocket, "--where")
    assert "repeated in 2 more places, makes every case pass." in printed
    assert sorted(re.findall(r"line (\d) of", printed)) == ["3", "4", "5"]


def test_a_crash_is_followed_back_through_a_call(capsys, without_changes):
    rocket = "def burn(mass):\n    left = None\n    return left\n"
    rocket += "def fuel(mass):\n    left = 0\n    return burn(mass) + 1\n"
    printed = told(capsys, rocket, "--where")
    assert re.findall(r"line (\d) of", printed) == ["6", "3", "2"]
    assert 'Line 6 calls "burn", which returns on line 3' in printed


def test_a_right_program_has_no_line(capsys):
    assert "No case fails" in told(capsys, ROCKET, "--where")


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("return total", "return totl", "crashed on line 6 of"),
        ("mass = mass // 3 - 2", "mass = mass + 0", 'Line 3 uses "mass", which is set on line 4'),
        ("return total", "return total[0]", 'Line 6 uses "total", which is set on line 5 of'),
        ("    total = 0", "    while mass:\n        pass", "round the loop on line 2 of"),
        ("return total", "return total + 1", "No line was found."),
        ("return total", "raise ValueError", "No line was found."),
    ],
)
def test_other_evidence_is_named_for_what_it_is(capsys, without_changes, old, new, said):
    assert said in told(capsys, ROCKET.replace(old, new), "--where", "--timeout", "0.5")


def test_the_lines_of_a_faulty_instruction_are_run_by_failing_cases_only(capsys, without_changes):
    source = plain(9)
    lines = source["computer.py"].splitlines()
    [number] = (n for n, line in enumerate(lines, 1) if "self.base +=" in line)
    source["computer.py"] = source["computer.py"].replace("self.base +=", "self.base = 1 + ")
    for name, text in source.items():
        Path(name).write_text(text)
    main(["test", "9", "--part", "1", "--where", "--", *PYTHON, "day09.py", "{}"])
    assert f"only failing ones run line {number} of computer.py" in capsys.readouterr().out


COMPUTER = """import sys
m = dict(enumerate(map(int, sys.stdin.read().split(","))))
ip = base = 0
def at(n):
    return [m.get(ip + n), ip + n, base + m.get(ip + n, 0)][m[ip] // 10 ** (n + 1) % 10]
while (code := m[ip] % 100) != 99:
    a, b = m.get(at(1), 0), m.get(at(2), 0)
    if code in (1, 2, 7, 8):
        to = at(3)
        m[to] = int({1: a + b, 2: a * b, 7: a < b, 8: a == b}[code])
    if code == 3:
        m[900], m[901] = 0, 0
        m[902] = 1
        m[at(1)] = 1
    if code == 4:
        print(a)
    base += a * (code == 9)
    ip = b if code == (5 if a else 6) else ip + [0, 4, 4, 2, 2, 3, 3, 4, 4, 2][code]
"""


@pytest.mark.parametrize(
    ("old", "new", "lines", "said"),
    [
        ("to = at(3)", "to = m[ip + 3]", [10, 9], "stores 355 at address 3, not at 11."),
        ("m[to] = int(", "to = m[ip + 3]\n        if m: m[to] = int(", [11, 10], "stores 355 at"),
        ("m[at(1)] = 1", "m[ip + 1] = 1", [14], "stores 1 at address 1, not at "),
        ("a * b", "a * b + 1", [], "No line was found."),
    ],
)
def test_a_store_at_the_wrong_address_is_seen(capsys, without_changes, old, new, lines, said):
    Path("day.py").write_text(COMPUTER.replace(old, new))
    main(["test", "9", "--part", "1", "--where", "--", *PYTHON, "day.py"])
    printed = capsys.readouterr().out
    assert said in printed
    assert list(map(int, re.findall(r"line (\d+) of day.py", printed))) == lines


def test_later_cases_that_pass_clear_the_lines_of_sound_instructions(capsys, without_changes):
    Path("day.py").write_text(
        COMPUTER.replace(
            "    if code in (1,",
            "    if m[ip] // 100 % 10 == 2 and code == 1:\n        a = 0\n    if code in (1,",
        ).replace(
            "    base += a * (code == 9)",
            "    if code == 9:\n        base += a" + "\n        pass" * 3,
        )
    )
    main(["test", "9", "--part", "1", "--where", "--", *PYTHON, "day.py"])
    assert re.findall(r"only failing ones run line (\d+)", capsys.readouterr().out) == ["9"]


DAY_5 = """import sys
m = list(map(int, sys.stdin.read().split(",")))
ip = 0
while (code := m[ip] % 100) != 99:
    if code < 3:
        a = m[ip + 1] if m[ip] // 100 % 10 else m[m[ip + 1]]
        b = m[ip + 2] if m[ip] // 1000 else m[m[ip + 2]]
        m[m[ip + 3]] = a + b if code == 1 else a * b
        ip += 4
    elif code == 3:
        m[m[ip + 1]] = 1
        ip += 2
    elif code == 4:
        print("Output:", m[m[ip + 1]])
        ip += 2
    else:
        print("Unknown:", code)
        ip += 1
"""


def on_day_5(capsys):
    Path("day.py").write_text(DAY_5)
    main(["test", "5", "--part", "1", "--show-change", "--", *PYTHON, "day.py"])
    return capsys.readouterr().out


def test_an_output_that_ignores_its_mode_is_pinned_down(capsys, without_changes):
    printed = on_day_5(capsys)
    assert "Apart from 104, every instruction in part 1's failing case" in printed
    assert "The output instruction runs line 14 of day.py." in printed
    assert re.findall(r"line (\d+) of day.py", printed) == ["14"]


def test_a_failed_self_test_is_mended_and_not_merely_hidden(capsys):
    assert 'print("Output:", m[ip + 1] if m[ip] // 100 % 10 else' in on_day_5(capsys)


def test_lines_that_only_lead_up_to_a_fault_are_not_named(capsys, without_changes):
    rocket = ROCKET.replace("total = 0", "total = 0\n    if mass > 1000:\n        total = 0.0")
    rocket = rocket.replace("return total", "return total + isinstance(total, float)")
    assert "No line was found." in told(capsys, rocket, "--where")


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("python3 -u day.py in.txt", "python3 -u WORKER day.py in.txt"),
        ("uv run day.py", "uv run WORKER day.py"),
        ("poetry run python -m days.one", "poetry run python WORKER -m days.one"),
        ("node day.js", None),
        ("sh wrapper.sh day.py", None),
    ],
)
def test_the_worker_takes_the_place_of_the_script(command, expected):
    wanted = expected and [WORKER if word == "WORKER" else word for word in expected.split()]
    assert worker_command(command.split()) == wanted


@pytest.fixture
def run(tmp_path):
    """Runs any text in place of an empty program, always with the same worker."""
    Path("day.py").write_text("")
    place = Workplace(tmp_path / "root", 1, [*PYTHON, "day.py"], None)
    with Worker(place, worker_command(place.command)) as worker:
        yield lambda text, seconds=5: worker.execute(
            Job("12\n", seconds, {place.command[-1]: text})
        )


@pytest.mark.parametrize(
    "reads",
    [
        "open(0).read()",
        "__import__('os').read(0, 99)",
        "next(__import__('fileinput').input())",
        "open(__import__('sys').stdin.fileno()).read()",
    ],
)
def test_every_run_reads_its_input_afresh(run, reads):
    assert [run(f"print(int({reads}))").output for _ in range(2)] == ["12\n"] * 2


@pytest.mark.parametrize(
    "text",
    [
        "while True: pass",
        "import itertools; sum(itertools.repeat(0))",
        "import os; os._exit(0)",
        "import threading; threading.Thread(target=threading.Event().wait).start()",
    ],
)
def test_a_run_that_goes_badly_does_not_spoil_the_next(run, text):
    assert run(text, 0.02).ending != "finished"
    assert run("print(input())").output == "12\n"


@pytest.mark.parametrize("deed", ["open({!r}, 'w')", "import os; os.remove({!r})"])
def test_an_altered_copy_cannot_touch_the_readers_files(run, deed):
    Path("notes.txt").write_text("kept")
    assert run(deed.format(str(Path("notes.txt").resolve()))).ending == "crashed"
    assert Path("notes.txt").read_text() == "kept"
    assert run("open('scratch.txt', 'w').close()").ending == "finished"


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("é = 'é'; a = (b) < c", "é = 'é'; a = (b) <= c"),
        ("a = 2 * b", "a = 2 * (b + 1)"),
        ("n = 3\na = (a + 1) % 7", "n = 3\na = (a + n) % 7"),
        ("a = min(b)", "a = max(b)"),
        ("a = b - c", "a = abs(b - c)"),
        ("a = b", "a = b.copy()"),
        ("a = dx + dx\nb = dy", "a = dx + dy\nb = dy"),
        ("a = grid[x][y]", "a = grid[y][x]"),
        ("a = get(1)\nb = m[p + 2]", "a = get(1)\nb = get(2)"),
        ("if a < b: c()\nelse: d()", "if a < b: c()\nelif a != b: d()"),
        ("if not a: pass", "if a is None: pass"),
        ("for a in b:\n    c()\n    d()", "for a in b:\n    c()\nd()"),
        ("n = 0\nd()\nfor a in b:\n    c()", "n = 0\nd()\nfor a in b:\n    n = 0\n    c()"),
        ("while a:\n    n += 1", "n = 0\nwhile a:\n    n += 1"),
        ("a = map(int, b)", "a = list(map(int, b))"),
        ("a = b.count(0)", 'a = b.count("0")'),
        ("if a < best:\n    b = c\n", "if a < best:\n    b = c\n    best = a\n"),
        ("for a in b:\n\tif a:\n\t\tc()  # d", "for a in b:\n\tif a:\n\t\tc()  # d\n\t\tbreak"),
        ("a = x + y", "a = abs(x) + abs(y)"),
        ("a = degrees(b)", "a = degrees(b) % 360"),
        ("a = m[p + 1]\nb = base + p + 1", "a = m[p + 1]\nb = base + m[p + 1]"),
    ],
)
def test_a_usual_slip_is_one_change_away(wrong, right):
    source = Source(wrong)
    kinds = [partial(kind, source) for kind in KINDS] + [Stock(source, []).changes]
    changes = (it for node in ast.walk(source.tree) for kind in kinds for it in kind(node))
    assert right in map(source.changed, changes)


def test_a_printed_label_is_not_changed_to_get_past_the_judge():
    source = Source('if code == "04":\n    print("OUTPUT", value)')
    changes = (it for node in ast.walk(source.tree) for it in Stock(source, []).changes(node))
    changed = [source.changed(it) for it in changes]
    assert changed and all('"OUTPUT"' in text for text in changed)


def test_an_answer_that_is_printed_as_a_pair_counts_for_a_changed_copy_too():
    [report] = examine(10, lambda *_: Run("Part 2: (0, 0)"), parts=[2])
    trial = report.tried[0][0]._replace(answers={2: 704})
    watching = bench.Bench([report], execute=None)
    assert watching.is_right(trial, Run("Part 2: (7, 4)"))
    assert not watching.is_right(trial, Run("Part 2: (4, 7)"))


@pytest.mark.parametrize(
    ("output", "is_sure", "until"),
    [
        ("Part 1: 7\nPart 2: 7\n", False, "Part :"),
        ("7\n9\n", False, ""),
        ("Fuel: 7\n", True, "Fuel:"),
        ("Task 7\nFuel: 9\n", False, None),
        ("params [7]\n7\n", True, None),
    ],
)
def test_a_run_is_ended_early_only_at_a_line_that_is_surely_the_answer(output, is_sure, until):
    assert bench.answer_line(output, "7", is_sure) == until
